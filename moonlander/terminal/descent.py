"""The engine of both games: one flight, a second at a time, with no input or output."""

from __future__ import annotations

from decimal import Decimal
from typing import NamedTuple

from moonlander.terminal.games import LANDING_SPEED, LONGEST_FLIGHT, Rules

NO_BURN = Decimal(0)


class Descent(NamedTuple):
    """A craft that moves straight up and down, between two turns."""

    rules: Rules
    time: int
    altitude: Decimal
    falling_speed: Decimal
    fuel: Decimal
    last_burn: Decimal

    @classmethod
    def start(cls, rules: Rules) -> Descent:
        """The craft before its first turn."""
        return cls(rules, 0, rules.altitude, rules.falling_speed, rules.fuel, NO_BURN)

    def largest_burn(self) -> Decimal:
        """The most that the coming turn can burn."""
        if self.time < self.rules.first_prompt:
            return NO_BURN
        return min(self.rules.max_burn, self.fuel)

    def after(self, wanted_burn: Decimal) -> Descent:
        """The craft a second later, with the nearest burn that the engine and the tank allow."""
        burn = max(NO_BURN, min(wanted_burn, self.largest_burn()))
        speed = self.falling_speed + (self.rules.gravity - self._braking(burn))
        altitude = self.altitude - (self.falling_speed if self.rules.moves_first else speed)
        return Descent(self.rules, self.time + 1, altitude, speed, self.fuel - burn, burn)

    def is_over(self) -> bool:
        """Whether it is down or has escaped."""
        return self.is_down() or self.is_too_high() or self.time >= LONGEST_FLIGHT

    def is_down(self) -> bool:
        """Whether it has reached the ground."""
        return self.altitude <= 0

    def is_too_high(self) -> bool:
        """Whether it has risen far enough to escape."""
        factor = self.rules.escape_factor
        return factor is not None and self.altitude > factor * self.rules.altitude

    def is_too_fast(self) -> bool:
        """Whether arriving at this speed is a crash."""
        return self.falling_speed > LANDING_SPEED

    def is_too_deep(self) -> bool:
        """Whether the last turn ended too far below the ground for a landing."""
        depth = self.rules.deepest_landing
        return depth is not None and self.altitude < -depth

    def _braking(self, burn: Decimal) -> Decimal:
        braking = burn * self.rules.braking
        dry_mass = self.rules.dry_mass
        if dry_mass is None:
            return braking
        # The games' only division. Rounding it keeps every later sum exact.
        return round(braking * (dry_mass + self.rules.fuel) / (dry_mass + self.fuel), 9)

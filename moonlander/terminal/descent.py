"""The engine of both games: one flight, a second at a time, with no input or output."""

from decimal import Decimal

from moonlander.terminal.games import LANDING_SPEED, LONGEST_FLIGHT, Rules

NO_BURN = Decimal(0)


class Descent:
    """A craft that moves straight up and down."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.time = 0
        self.altitude = rules.altitude
        self.falling_speed = rules.falling_speed
        self.fuel = rules.fuel
        self.last_burn = NO_BURN

    def largest_burn(self) -> Decimal:
        """The most that the coming turn can burn."""
        if self.time < self.rules.first_prompt:
            return NO_BURN
        return min(self.rules.max_burn, self.fuel)

    def take_turn(self, wanted_burn: Decimal) -> None:
        """Fly one second, with the nearest burn that the engine and the tank allow."""
        self.last_burn = max(NO_BURN, min(wanted_burn, self.largest_burn()))
        old_speed = self.falling_speed
        self.falling_speed += self.rules.gravity - self._braking(self.last_burn)
        self.altitude -= old_speed if self.rules.moves_first else self.falling_speed
        self.fuel -= self.last_burn
        self.time += 1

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

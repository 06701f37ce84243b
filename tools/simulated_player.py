"""A simulated player of the course game and the missions, with a person's delays and errors.

It sees 267 ms late, decides three times a second, and holds a key for at least 170 ms. It knows
what its own keys have done since, roughly. It never uses the autopilot, the guides or a prompt.
"""

from collections import deque
from math import ceil, copysign, sqrt
from random import Random
from typing import NamedTuple

from moonlander import Thrusters
from moonlander.flight.flight import Flight
from moonlander.model import rules

LAG = round(0.267 * rules.FRAMES_PER_SECOND)
DECISION = rules.FRAMES_PER_SECOND // 3
SHORTEST_TAP = ceil(0.170 * rules.FRAMES_PER_SECOND)
LONGEST_FLIGHT = 120 * rules.FRAMES_PER_SECOND

# Standard deviations of its errors
PLACE_ERROR = 4.0  # pixels
SPEED_ERROR = 0.3  # pixels a frame, from the instruments
TAP_ERROR = 2.0  # frames
BY_EYE = 2  # with dead instruments, its errors in speed are this many times as large
IN_THE_DARK = 2  # and at night, so are its errors in place

CRUISE = 2.5  # the sideways speed that it likes
BRAKING = 0.25  # the share of the engine's full braking that it plans on
HILL_MARGIN = 25


class Motion(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float

    def after(self, keys):
        dx = self.dx + keys.getAcceleration().getDx()
        dy = self.dy + keys.getAcceleration().getDy() - rules.GRAVITY
        return Motion(self.x + dx, self.y + dy, dx, dy)


def fly(mode, seed, chance: Random):
    """One flight, with errors drawn from `chance`."""
    flight = Flight(mode, seed)
    player = Player(flight, chance)
    seen = deque([flight.status], maxlen=LAG + 1)
    for _ in range(LAG + chance.randrange(DECISION)):  # until its first decision
        flight.step(Thrusters())
        seen.append(flight.status)
    while not flight.is_over and len(flight.keys) < LONGEST_FLIGHT:
        for keys in player.decide(seen[0], flight.keys[-LAG:]):
            flight.step(keys)
            seen.append(flight.status)
    return flight


class Player:
    """It crosses above the hills, stops over the platform, and brakes on the way down."""

    def __init__(self, flight, chance):
        deck = flight.game().getGround().getPlatformPosition()
        self._deck_x, self._deck_y = deck.getX(), deck.getY()
        self._surface = flight.status.surface
        self._chance = chance
        self._place_error = PLACE_ERROR * (IN_THE_DARK if flight.mode.night else 1)
        self._speed_error = SPEED_ERROR * (1 if flight.mode.instruments else BY_EYE)
        self._boldness = chance.uniform(0.7, 1.3)  # no two flights are flown alike

    def decide(self, seen, keys_since):
        """The keys up to its next decision."""
        now = self._estimate(seen, keys_since)
        sideways = (self._wanted_dx(now) - now.dx) / rules.SIDE_THRUST
        lift = self._wanted_dy(now) - now.dy + rules.GRAVITY * DECISION
        side, main = self._tap(abs(sideways)), self._tap(lift / rules.BOTTOM_THRUST)
        return [
            Thrusters(
                left=frame < side and sideways > 0,
                right=frame < side and sideways < 0,
                bottom=frame < main,
            )
            for frame in range(DECISION)
        ]

    def _estimate(self, seen, keys_since):
        blur = self._chance.gauss
        now = Motion(
            blur(seen.x, self._place_error),
            blur(seen.y, self._place_error),
            blur(seen.dx, self._speed_error),
            blur(seen.dy, self._speed_error),
        )
        for keys in keys_since:
            now = now.after(keys)
        return now

    def _wanted_dx(self, now):
        gap = self._deck_x - now.x - now.dx * DECISION / 2
        cruise = max(CRUISE * self._boldness, abs(gap) / 100)
        return copysign(min(abs(gap) / 22, sqrt(rules.SIDE_THRUST * abs(gap)), cruise), gap)

    def _wanted_dy(self, now):
        """The speed for the end of this decision, from the room that there will be by then."""
        room = now.y + now.dy * DECISION - self._lowest_safe_height(now)
        is_lined_up = self._is_lined_up(now)
        if room < 0 and not is_lined_up:
            return min(-room / 20, 2.0)
        braking = (rules.BOTTOM_THRUST - rules.GRAVITY) * BRAKING * self._boldness
        touchdown = 1.7 * self._boldness if is_lined_up else 0.5
        return -sqrt(touchdown**2 + 2 * braking * max(room, 0))

    def _lowest_safe_height(self, now):
        if self._is_lined_up(now):
            return self._deck_y + 10
        xs = now.x, now.x + now.dx * 2 * DECISION, self._deck_x
        reach = rules.FOOT_REACH + 2
        return self._surface.highest_between(min(xs) - reach, max(xs) + reach)[1] + HILL_MARGIN

    def _is_lined_up(self, now):
        soon = now.x + now.dx * DECISION
        return max(abs(now.x - self._deck_x), abs(soon - self._deck_x)) < rules.PLATFORM_WIDTH / 2

    def _tap(self, frames):
        """How long a key is really held, when it means to hold it for `frames`."""
        if frames < SHORTEST_TAP / 2:
            return 0
        return max(round(self._chance.gauss(frames, TAP_ERROR)), SHORTEST_TAP)

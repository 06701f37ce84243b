"""What the guides show: where coasting leads, and the last moment to start braking."""

from math import ceil, floor, sqrt
from typing import NamedTuple

from moonlander.flight.axis import GRAVITY, LIFT, SAFE_SPEED, axes, carry, tenths
from moonlander.flight.descent import height_after, last_safe_frame
from moonlander.geometry.point import Point
from moonlander.geometry.surface import XY
from moonlander.model.game import Game
from moonlander.model.rules import BOTTOM_COST, LANDING_HEIGHT
from moonlander.model.thrusters import NO_THRUST
from moonlander.modes.mode import World


class Cue(NamedTuple):
    """How many more frames the lander can coast before Down must be held, and where it is then."""

    frames: int
    x: float
    y: float


def coasting_path(world: World, most_ticks: int) -> tuple[list[XY], bool]:
    """The craft's place now and after each tick with no keys, and whether that ends in contact."""
    future, now = world.copy(), world.status()
    level, path = now.level, [(now.x, now.y)]
    while now.outcome == "flying" and len(path) <= most_ticks:
        future.step(NO_THRUST)
        now = future.status()
        if now.level != level:  # it landed, and is already at the next level's start
            return path, True
        path.append((now.x, now.y))
    return path, now.outcome != "flying"


def braking_cue(game: Game) -> Cue | None:
    """The last moment from which holding Down slows the fall to a safe speed before any contact.

    None means that coasting is slow enough, or that braking cannot help: it is too late, the fuel
    is too low, or the lander will reach a side edge first.
    """
    if not game.getLander().isFlying():
        return None
    fall = _Fall(game)
    impact = fall.impact()
    if impact is None or fall.is_down_in_time(coast=impact, burns=0):
        return None
    coast = next(filter(fall.slows_in_time, reversed(range(impact))), None)
    if coast is None or not fall.has_fuel_after(coast):
        return None
    place = fall.place(coast, coast)
    return Cue(coast, place.getX(), place.getY())


class _Fall:
    """The flights that coast for a while and then hold Down, worked out without flying them."""

    def __init__(self, game: Game) -> None:
        lander = game.getLander()
        self._ground = game.getGround()
        self._across, self._up = axes(lander, Point(0, 0))
        self._burns = lander.getFuel() // BOTTOM_COST

    def place(self, frame: int, coast: int, burns: int | None = None) -> Point:
        """Where it is after `frame` frames, if `burns` burns (or endless ones) follow the coast."""
        since = max(frame - coast, 0)
        lift = LIFT * carry(since if burns is None else min(since, burns), since)
        x = self._across.place + self._across.speed * frame
        return Point(x / 10, (height_after(self._up, 0, frame) + lift) / 10)

    def impact(self) -> int | None:
        """The frame on which coasting meets the ground, or None if it meets an edge."""
        frame = self._frames_above_peaks()
        start, contact = self.place(frame, frame), None
        while contact is None:
            frame += 1
            end = self.place(frame, frame)
            start, contact = end, self._ground.findContact(start, end)
        left, right = self._ground.getCorners()
        return frame if left.getX() < contact.getX() < right.getX() else None

    def slows_in_time(self, coast: int) -> bool:
        """Whether braking after `coast` frames touches nothing while it is still too fast."""
        too_fast = range(coast + 1, coast + self._burns_to_slow(coast))
        return not any(self._touches(frame, coast) for frame in reversed(too_fast))

    def has_fuel_after(self, coast: int) -> bool:
        """Whether the tank lasts until the lander has stopped falling or is safely down."""
        needed = self._burns_to_slow(coast)
        can_stop = self._burns >= needed + SAFE_SPEED / (LIFT - GRAVITY)
        return can_stop or (self._burns >= needed and self.is_down_in_time(coast, self._burns))

    def is_down_in_time(self, coast: int, burns: int) -> bool:
        """Whether it is down before it has used these burns and then grown too fast again."""
        last = last_safe_frame(self._up, burns)
        if burns == 0 and last >= coast:
            return True
        end = self.place(last, coast, burns)
        if last > 0 and self._ground.isOverPlatform(end):
            return self._ground.getAltitude(end) <= LANDING_HEIGHT
        return any(self._touches(frame, coast, burns) for frame in range(coast + 1, last + 1))

    def _burns_to_slow(self, coast: int) -> int:
        excess = GRAVITY * coast - self._up.speed - SAFE_SPEED
        return ceil(excess / (LIFT - GRAVITY))

    def _touches(self, frame: int, coast: int, burns: int | None = None) -> bool:
        start, end = self.place(frame - 1, coast, burns), self.place(frame, coast, burns)
        return self._ground.findContact(start, end) is not None

    def _frames_above_peaks(self) -> int:
        """How long coasting is sure to stay above the highest peak."""
        drop = self._up.place - tenths(self._ground.getPeakHeight())
        if drop <= 0:
            return 0
        speed = self._up.speed - GRAVITY / 2  # gravity acts before each move
        return max(floor((speed + sqrt(speed * speed + 2 * GRAVITY * drop)) / GRAVITY) - 1, 0)

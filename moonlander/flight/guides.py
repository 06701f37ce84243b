"""What the guides show: where coasting leads, and the last moment to start braking."""

from math import ceil, floor, sqrt
from typing import NamedTuple

from moonlander.flight.route.axis import GRAVITY, LIFT, SAFE_SPEED, Axis, axes, carry, tenths
from moonlander.flight.route.descent import height_after, last_safe_frame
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


def coasting_path(world: World, most_ticks: int, every: int = 1) -> tuple[list[XY], bool]:
    """The craft's place now and `every` so many ticks with no keys, and whether it hits."""
    future, now = world.copy(), world.status()
    level, path = now.level, [(now.x, now.y)]
    while now.outcome == "flying" and len(path) * every <= most_ticks:
        for _ in range(every):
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
    lander = game.getLander()
    if not lander.isFlying():
        return None
    fall = _Fall(game)
    longest = fall.longest_coast()
    if longest is None or fall.ends_gently(longest, burns=0):
        return None
    coast = next(filter(fall.slows_in_time, range(longest, -1, -1)), None)
    if coast is None or not fall.can_afford(coast, lander.getFuel() // BOTTOM_COST):
        return None
    place = fall.place(coast)
    return Cue(coast, place.getX(), place.getY())


class _Fall:
    """The flights that coast for a while and then hold Down, worked out without flying them."""

    def __init__(self, game: Game) -> None:
        self._ground = game.getGround()
        self._across: Axis
        self._up: Axis
        self._across, self._up = axes(game.getLander(), Point(0, 0))

    def place(self, frame: int, coast: int = 0, burns: int = 0) -> Point:
        """Where the lander is after `frame` frames, if `burns` burns follow `coast` frames."""
        since = max(frame - coast, 0)
        y = height_after(self._up, 0, frame) + LIFT * carry(min(since, burns), since)
        return Point((self._across.place + self._across.speed * frame) / 10, y / 10)

    def longest_coast(self) -> int | None:
        """How many frames it can coast clear of the ground, or None if it meets an edge first."""
        frames = self._frames_above_peaks()
        start, end = self.place(frames), self.place(frames + 1)
        while (contact := self._ground.findContact(start, end)) is None:
            frames += 1
            start, end = end, self.place(frames + 1)
        left, right = self._ground.getCorners()
        return frames if left.getX() < contact.getX() < right.getX() else None

    def slows_in_time(self, coast: int) -> bool:
        """Whether braking after `coast` frames touches nothing while it is still too fast."""
        burns = self._burns_to_slow(coast)
        too_fast = range(coast + 1, coast + burns)
        return not any(self._touches(frame, coast, burns) for frame in reversed(too_fast))

    def can_afford(self, coast: int, burns: int) -> bool:
        """Whether `burns` burns last until the lander has stopped falling or is safely down."""
        spare = burns - self._burns_to_slow(coast)
        can_stop = spare * (LIFT - GRAVITY) >= SAFE_SPEED
        return can_stop or (spare >= 0 and self.ends_gently(coast, burns))

    def ends_gently(self, coast: int, burns: int) -> bool:
        """Whether it is down by the last frame on which these burns keep it slow enough."""
        last = last_safe_frame(self._up, burns)
        end = self.place(last, coast, burns)
        is_on_deck = (
            last > 0
            and abs(self._across.speed) <= SAFE_SPEED
            and self._ground.isOverPlatform(end)
            and self._ground.getAltitude(end) <= LANDING_HEIGHT
        )
        frames = range(coast + 1, last + 1)
        return is_on_deck or any(self._touches(frame, coast, burns) for frame in frames)

    def _burns_to_slow(self, coast: int) -> int:
        excess = GRAVITY * coast - self._up.speed - SAFE_SPEED
        return ceil(excess / (LIFT - GRAVITY))

    def _touches(self, frame: int, coast: int, burns: int) -> bool:
        start, end = self.place(frame - 1, coast, burns), self.place(frame, coast, burns)
        return self._ground.findContact(start, end) is not None

    def _frames_above_peaks(self) -> int:
        """How long coasting is sure to stay above the highest peak."""
        drop = self._up.place - tenths(self._ground.getPeakHeight())
        if drop <= 0:
            return 0
        speed = self._up.speed - GRAVITY / 2  # gravity acts before each move
        return max(floor((speed + sqrt(speed * speed + 2 * GRAVITY * drop)) / GRAVITY) - 1, 0)

"""What the guides show: where coasting leads, the last moment to brake, and the word BRAKE."""

from math import ceil, floor, sqrt
from typing import NamedTuple

from moonlander.flight.route.axes import (
    CAN_PLAN,
    GRAVITY,
    LIFT,
    SAFE_HEIGHT,
    SAFE_SPEED,
    axes_of,
    burns_in,
    carry,
    height_after,
    last_safe_frame,
    tenths,
)
from moonlander.geometry.point import Point
from moonlander.geometry.surface import XY
from moonlander.geometry.velocity import Velocity
from moonlander.model.game import Game
from moonlander.model.thrusters import NO_THRUST
from moonlander.modes.games.course import REACTION_FRAMES
from moonlander.modes.mode import World

_STEADYING_FRAMES = 8  # the word stays until there is this much more time, so it does not flicker


class Cue(NamedTuple):
    """How many more frames the lander can coast before Down must be held, and where it is then."""

    frames: int
    x: float
    y: float


class BrakeWarning:
    """Decides when the word BRAKE shows, early enough for a slow reaction.

    While the word is off, the lander can coast for a whole reaction time and still brake. So it
    is safe to hold Down only while it shows, however the delays in pressing and letting go vary.
    """

    def __init__(self) -> None:
        self._is_showing = False

    def shows(self, game: Game) -> bool:
        """Whether the word shows now. Call it once a tick."""
        cue = braking_cue(game)
        lead = REACTION_FRAMES + _STEADYING_FRAMES * self._is_showing
        self._is_showing = cue is not None and cue.frames <= lead
        return self._is_showing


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
    is too low, the engine is no match for gravity, or the lander will reach a side edge first.
    """
    lander = game.getLander()
    if not (lander.isFlying() and CAN_PLAN and LIFT > GRAVITY):
        return None
    fall = _Fall(game)
    longest = fall.frames_before_hard_impact()
    if longest is None:
        return None
    coast = next(filter(fall.slows_in_time, range(longest, -1, -1)), None)
    if coast is None or not fall.can_afford(coast, burns_in(lander.getFuel())):
        return None
    place = fall.place(coast)
    return Cue(coast, place.getX(), place.getY())


class _Fall:
    """The flights that coast for a while and then hold Down, worked out without flying them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._ground = game.getGround()
        self._across, self._up = axes_of(game.getLander(), Point(0, 0))

    def place(self, frame: int, coast: int = 0, burns: int = 0) -> Point:
        """Where the lander is after `frame` frames, if `burns` burns follow `coast` frames."""
        since = max(frame - coast, 0)
        y = height_after(self._up, 0, frame) + LIFT * carry(min(since, burns), since)
        return Point((self._across.place + self._across.speed * frame) / 10, y / 10)

    def frames_before_hard_impact(self) -> int | None:
        """How long it can coast. None if it lands, comes down gently, or meets an edge first."""
        frame = self._frames_above_peaks() + 1
        while (contact := self._contact(frame)) is None:
            if self._lands(frame):
                return None
            frame += 1
        left, right = self._ground.getCorners()
        is_hard = frame > last_safe_frame(self._up, 0)
        return frame - 1 if is_hard and left.getX() < contact.getX() < right.getX() else None

    def slows_in_time(self, coast: int) -> bool:
        """Whether braking after `coast` frames touches nothing while it is still too fast."""
        burns = self._burns_to_slow(coast)
        too_fast = range(coast + 1, coast + burns)
        return not any(self._contact(frame, coast, burns) for frame in reversed(too_fast))

    def can_afford(self, coast: int, burns: int) -> bool:
        """Whether `burns` burns last until the lander has stopped falling or is safely down."""
        spare = burns - self._burns_to_slow(coast)
        if spare * (LIFT - GRAVITY) >= SAFE_SPEED:
            return True
        return spare >= 0 and any(
            self._contact(frame, coast, burns) or self._lands(frame, coast, burns)
            for frame in range(coast + 1, last_safe_frame(self._up, burns) + 1)
        )

    def _burns_to_slow(self, coast: int) -> int:
        excess = GRAVITY * coast - self._up.speed - SAFE_SPEED
        return ceil(round(excess / (LIFT - GRAVITY), 8))

    def _contact(self, frame: int, coast: int = 0, burns: int = 0) -> Point | None:
        start, end = self.place(frame - 1, coast, burns), self.place(frame, coast, burns)
        return self._ground.findContact(start, end)

    def _lands(self, frame: int, coast: int = 0, burns: int = 0) -> bool:
        rise = self._up.speed - GRAVITY * frame + LIFT * min(frame - coast, burns)
        velocity = Velocity(self._across.speed / 10, round(rise, 8) / 10)
        return self._game.canLandAt(self.place(frame, coast, burns), velocity)

    def _frames_above_peaks(self) -> int:
        """How long coasting is sure to stay too high to touch or land on anything."""
        drop = self._up.place - tenths(self._ground.getPeakHeight()) - SAFE_HEIGHT
        if drop <= 0:
            return 0
        speed = self._up.speed - GRAVITY / 2  # gravity acts before each move
        return max(floor((speed + sqrt(speed * speed + 2 * GRAVITY * drop)) / GRAVITY) - 1, 0)

"""One flight, from the top of the world to a landing or a crash."""

from __future__ import annotations

from copy import copy
from math import ceil, floor
from typing import cast

from moonlander.drawing.helpers import HEADLINE, drawFuel, drawLanderFlames, drawText
from moonlander.geometry.checks import require_type
from moonlander.geometry.point import Point
from moonlander.geometry.relief import whole_between
from moonlander.geometry.velocity import Velocity
from moonlander.model.ground import Ground
from moonlander.model.lander import Lander
from moonlander.model.rules import (
    CRASHED_MESSAGE,
    FOOT_REACH,
    GRAVITY,
    LANDED_MESSAGE,
    LANDING_HEIGHT,
    LANDING_SPEED,
    START_BELOW_TOP,
    WORLD_EDGE,
)
from moonlander.model.seeds import choose_seed, random_stream
from moonlander.model.thrusters import NO_THRUST, Thrusters

_TOP_LEFT = Point(-WORLD_EDGE, WORLD_EDGE)
_BOTTOM_RIGHT = Point(WORLD_EDGE, -WORLD_EDGE)
MESSAGE_DROP = 40  # below the top of the world


class Game:
    """The rules that join a Lander and a Ground.

    The lander starts at rest at a random place along the top. A frame is `handleInput`
    (optional), then `advance`. The flight ends in a landing if the lander comes down slowly
    over the platform, and in a crash at any other contact.
    """

    __slots__ = ("_contact", "_firing", "_flames", "_ground", "_lander", "_seed")

    def __init__(
        self,
        topLeft: Point = _TOP_LEFT,
        bottomRight: Point = _BOTTOM_RIGHT,
        *,
        seed: int | None = None,
        lander: Lander | None = None,
    ) -> None:
        self._seed: int = choose_seed(seed)
        self._ground: Ground = Ground(topLeft, bottomRight, seed=self._seed)
        if lander is None:
            lander = Lander(self._chooseStart(topLeft, bottomRight))
        require_type(lander, Lander, "lander")
        self._lander: Lander = lander.copy()
        self._firing: Thrusters = NO_THRUST  # for the frame about to be flown
        self._flames: Thrusters = NO_THRUST  # as drawn: they last until the next frame begins
        self._contact: Point | None = None

    def handleInput(self, thrusters: Thrusters) -> None:
        """Fire the thrusters that are asked for and that the fuel allows, each once a frame."""
        require_type(thrusters, Thrusters, "thrusters")
        if self._lander.canThrust():
            fired = thrusters.without(self._firing).limitedTo(self._lander.getFuel())
            if fired.isBottom():
                self._lander.applyThrustBottom()
            if fired.isLeft():
                self._lander.applyThrustLeft()
            if fired.isRight():
                self._lander.applyThrustRight()
            self._firing = fired.plus(self._firing)
        self._flames = self._firing

    def advance(self) -> None:
        """Fly one frame: gravity, move, judge."""
        self._flames, self._firing = self._firing, NO_THRUST
        if self._lander.isFlying():
            start = self._lander.getPoint()
            self._lander.applyGravity(GRAVITY)
            self._lander.advance()
            self._judge(start, self._lander.getPoint())

    def draw(self) -> None:
        """Draw the ground, the lander, its flames and fuel, and any message."""
        topLeft, bottomRight = self._ground.getCorners()
        self._ground.draw()
        self._lander.draw()
        self._drawFlames()
        drawFuel(Point(topLeft.getX(), bottomRight.getY()), self._lander.getFuel())
        if not self._lander.isFlying():
            middle = (topLeft.getX() + bottomRight.getX()) / 2
            drawText(Point(middle, topLeft.getY() - MESSAGE_DROP), self.getMessage(), HEADLINE)

    def canLandAt(self, place: Point, velocity: Velocity) -> bool:
        """Whether a lander there would land: over the platform, close above it, and slow."""
        require_type(place, Point, "place")
        require_type(velocity, Velocity, "velocity")
        return (
            self._ground.isOverPlatform(place)
            and 0 <= self._ground.getAltitude(place) <= LANDING_HEIGHT
            and abs(velocity.getDx()) <= LANDING_SPEED
            and abs(velocity.getDy()) <= LANDING_SPEED
        )

    def getLander(self) -> Lander:
        """A copy of the lander."""
        return self._lander.copy()

    def getGround(self) -> Ground:
        """A copy of the ground."""
        return self._ground.copy()

    def getSeed(self) -> int:
        """The seed that made this terrain."""
        return self._seed

    def getFlames(self) -> Thrusters:
        """The thrusters that fired in the latest frame, or none once the flight is over."""
        return self._flames if self._lander.isFlying() else NO_THRUST

    def getMessage(self) -> str:
        """How the flight ended, or "" while it goes on."""
        if self._lander.isFlying():
            return ""
        return LANDED_MESSAGE if self._lander.isLanded() else CRASHED_MESSAGE

    def getContact(self) -> Point | None:
        """The point of the lander's base that hit, or None unless this game saw it crash."""
        return None if self._contact is None else self._contact.copy()

    def getClearance(self) -> float:
        """The smallest gap under the lander's base: 0 once any part of it touches the ground."""
        point = self._lander.getPoint()
        left, right = point.getX() - FOOT_REACH, point.getX() + FOOT_REACH
        return max(self._ground.getSurface().clearance(left, right, point.getY()), 0.0)

    def copy(self) -> Game:
        """An independent Game in the same state."""
        return copy(self)

    def __getstate__(self) -> tuple[object, dict[str, object]]:
        """What copy.copy puts in a copy. Only the Lander changes in place, so only it is copied."""
        extras, members = cast(tuple[object, dict[str, object]], super().__getstate__())
        return extras, members | {"_lander": self._lander.copy()}

    def _chooseStart(self, topLeft: Point, bottomRight: Point) -> Point:
        leftmost = ceil(topLeft.getX() + FOOT_REACH)
        rightmost = floor(bottomRight.getX() - FOOT_REACH)
        x = whole_between(random_stream(self._seed, 0), leftmost, rightmost)
        return Point(x, topLeft.getY() - START_BELOW_TOP)

    def _judge(self, start: Point, end: Point) -> None:
        """End the flight if the move from `start` to `end` lands or crashes."""
        if self._ground.isOpenSky(start, end):
            return
        # A fast lander could pass through a peak, so judge it where it first touches, if it does.
        stop = self._ground.findContact(start, end)
        place = end if stop is None else stop
        point = end if stop is None else self._ground.findTouchingPoint(stop)
        if self.canLandAt(place, self._lander.getVelocity()):
            self._lander.land(self._ground.getGround(place))
        elif not self._ground.isAboveGround(point) or self._ground.isOnPlatform(point):
            self._lander.crash(place)
            self._contact = point

    def _drawFlames(self) -> None:
        point, lit = self._lander.getPoint(), self.getFlames()
        drawLanderFlames(point, lit.isBottom(), lit.isLeft(), lit.isRight(), 2 * FOOT_REACH)

"""One flight, from the top of the world to a landing or a crash."""

from __future__ import annotations

from copy import copy
from math import ceil, floor

from moonlander.drawing.helpers import drawLanderFlames, drawMessage, drawNumber, drawText
from moonlander.geometry.checks import require_type
from moonlander.geometry.point import Point
from moonlander.geometry.relief import whole_between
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

# Where text goes, measured inward from the world's edges.
_FUEL_INDENT = 8
_FUEL_LABEL_RISE = 17
_FUEL_NUMBER_RISE = 4
_MESSAGE_DROP = 40


class Game:
    """The rules that join a Lander and a Ground.

    The lander starts at rest at a random place along the top. A frame is `handleInput`
    (optional), then `advance`. The flight ends in a landing if the lander comes down slowly
    over the platform, and in a crash at any other contact.
    """

    __slots__ = ("_firing", "_flames", "_ground", "_lander", "_seed")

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

    def handleInput(self, thrusters: Thrusters) -> None:
        """Fire the thrusters, as far as the fuel allows."""
        self._flames = self._firing = self._lander.applyThrust(thrusters)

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
        self._ground.draw()
        self._lander.draw()
        self._drawFlames()
        self._drawFuel()
        if not self._lander.isFlying():
            self._drawMessage()

    def copy(self) -> Game:
        """An independent Game in the same state. It shares the Ground, which no Game changes."""
        twin = copy(self)
        twin._lander = self._lander.copy()
        return twin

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

    def _chooseStart(self, topLeft: Point, bottomRight: Point) -> Point:
        leftmost = ceil(topLeft.getX() + FOOT_REACH)
        rightmost = floor(bottomRight.getX() - FOOT_REACH)
        x = whole_between(random_stream(self._seed, 0), leftmost, rightmost)
        return Point(x, topLeft.getY() - START_BELOW_TOP)

    def _judge(self, start: Point, end: Point) -> None:
        """End the flight if the move from `start` to `end` lands or crashes."""
        if self._ground.isOpenSky(start, end):
            return
        contact = self._ground.findContact(start, end)
        place = end if contact is None else contact
        if self._canLandAt(place):
            self._lander.land(self._ground.getGround(place))
        elif contact is not None:
            self._lander.crash(contact)

    def _canLandAt(self, place: Point) -> bool:
        velocity = self._lander.getVelocity()
        return (
            self._ground.isOverPlatform(place)
            and 0 <= self._ground.getAltitude(place) <= LANDING_HEIGHT
            and abs(velocity.getDx()) <= LANDING_SPEED
            and abs(velocity.getDy()) <= LANDING_SPEED
        )

    def _drawFlames(self) -> None:
        lit = self.getFlames()
        drawLanderFlames(self._lander.getPoint(), lit.isBottom(), lit.isLeft(), lit.isRight())

    def _drawFuel(self) -> None:
        topLeft, bottomRight = self._ground.getCorners()
        x, bottom = topLeft.getX() + _FUEL_INDENT, bottomRight.getY()
        drawText(Point(x, bottom + _FUEL_LABEL_RISE), "FUEL")
        drawNumber(Point(x, bottom + _FUEL_NUMBER_RISE), self._lander.getFuel())

    def _drawMessage(self) -> None:
        topLeft, bottomRight = self._ground.getCorners()
        middle = (topLeft.getX() + bottomRight.getX()) / 2
        drawMessage(Point(middle, topLeft.getY() - _MESSAGE_DROP), self.getMessage())

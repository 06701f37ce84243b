"""The craft that the player flies."""

from __future__ import annotations

from moonlander.drawing.helpers import drawLander
from moonlander.geometry.checks import require_count, require_size, require_type
from moonlander.geometry.point import Point
from moonlander.geometry.velocity import Velocity
from moonlander.model.rules import (
    BOTTOM_COST,
    BOTTOM_THRUST,
    FOOT_REACH,
    SIDE_COST,
    SIDE_THRUST,
    STARTING_FUEL,
)
from moonlander.model.thrusters import NO_THRUST, Thrusters


class Lander:
    """A position, a velocity and a tank of fuel. Its point is the middle of its base.

    It flies until it is told to land or to crash. After that, nothing changes it.
    """

    __slots__ = ("_flying", "_fuel", "_landed", "_point", "_velocity")

    def __init__(
        self, point: Point, velocity: Velocity | None = None, fuel: int = STARTING_FUEL
    ) -> None:
        if velocity is None:
            velocity = Velocity()
        require_type(point, Point, "point")
        require_type(velocity, Velocity, "velocity")
        self._point: Point = point.copy()
        self._velocity: Velocity = velocity.copy()
        self._fuel: int = require_count(fuel, "fuel")
        self._flying: bool = True
        self._landed: bool = False

    def getPoint(self) -> Point:
        """Where it is."""
        return self._point.copy()

    def getVelocity(self) -> Velocity:
        """How fast it moves or, once the flight is over, how fast it arrived."""
        return self._velocity.copy()

    def getFuel(self) -> int:
        """The fuel left."""
        return self._fuel

    def isFlying(self) -> bool:
        """Whether it has neither landed nor crashed."""
        return self._flying

    def isLanded(self) -> bool:
        """Whether it has landed safely."""
        return self._landed

    def isAlive(self) -> bool:
        """Whether it has not crashed."""
        return self._flying or self._landed

    def canThrust(self) -> bool:
        """Whether it is flying and has fuel."""
        return self._flying and self._fuel > 0

    def applyGravity(self, amount: float) -> None:
        """Pull it down by `amount`, which cannot be negative."""
        pull = require_size(amount, "amount")
        if self._flying:
            self._velocity.addDy(-pull)

    def applyThrustLeft(self) -> None:
        """Fire the left thruster, which pushes to the right."""
        if self._burn(SIDE_COST):
            self._velocity.addDx(SIDE_THRUST)

    def applyThrustRight(self) -> None:
        """Fire the right thruster, which pushes to the left."""
        if self._burn(SIDE_COST):
            self._velocity.addDx(-SIDE_THRUST)

    def applyThrustBottom(self) -> None:
        """Fire the bottom thruster, which pushes up."""
        if self._burn(BOTTOM_COST):
            self._velocity.addDy(BOTTOM_THRUST)

    def applyThrust(self, thrusters: Thrusters) -> Thrusters:
        """Fire those of `thrusters` that the tank can pay for, and return them."""
        require_type(thrusters, Thrusters, "thrusters")
        fired = thrusters.limitedTo(self._fuel) if self.canThrust() else NO_THRUST
        if fired.isBottom():
            self.applyThrustBottom()
        if fired.isLeft():
            self.applyThrustLeft()
        if fired.isRight():
            self.applyThrustRight()
        return fired

    def advance(self) -> None:
        """Move by one frame of its velocity."""
        if self._flying:
            self._point.add(self._velocity)

    def land(self, place: Point | None = None) -> None:
        """End the flight safely, at `place` or where it is."""
        self._stop(place, landed=True)

    def crash(self, place: Point | None = None) -> None:
        """End the flight in a crash, at `place` or where it is."""
        self._stop(place, landed=False)

    def draw(self) -> None:
        """Draw it where it is."""
        drawLander(self._point, 2 * FOOT_REACH)

    def copy(self) -> Lander:
        """An independent Lander in the same state."""
        twin = Lander(self._point, self._velocity, self._fuel)
        twin._flying = self._flying
        twin._landed = self._landed
        return twin

    def __copy__(self) -> Lander:
        return self.copy()

    def _burn(self, cost: int) -> bool:
        """Take `cost` from the tank if all of it is there, and say whether it was."""
        if not self.canThrust() or self._fuel < cost:
            return False
        self._fuel -= cost
        return True

    def _stop(self, place: Point | None, landed: bool) -> None:
        if place is None:
            place = self._point
        require_type(place, Point, "place")
        if self._flying:
            self._point = place.copy()
            self._flying = False
            self._landed = landed

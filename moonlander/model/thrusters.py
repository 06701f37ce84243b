"""The thrusters that are on for one frame."""

from __future__ import annotations

from functools import cache

from moonlander.geometry.checks import require_count, require_type
from moonlander.geometry.velocity import Velocity
from moonlander.model.rules import BOTTOM_COST, BOTTOM_THRUST, SIDE_COST, SIDE_THRUST


class Thrusters:
    """An immutable choice of thrusters, which knows their push and their cost.

    The keyboard, the autopilot and a replay all hand the game this same value. Each thruster
    pushes away from its own side, so the left one pushes the lander to the right.
    """

    __slots__ = ("_acceleration", "_bottom", "_fuelCost", "_left", "_right")

    def __init__(self, *, left: bool = False, right: bool = False, bottom: bool = False) -> None:
        require_type(left, bool, "left")
        require_type(right, bool, "right")
        require_type(bottom, bool, "bottom")
        self._left: bool = left
        self._right: bool = right
        self._bottom: bool = bottom
        self._fuelCost: int = SIDE_COST * (left + right) + BOTTOM_COST * bottom
        self._acceleration: Velocity = Velocity(
            SIDE_THRUST * (left - right), BOTTOM_THRUST * bottom
        )

    def isLeft(self) -> bool:
        """Whether the left thruster is on."""
        return self._left

    def isRight(self) -> bool:
        """Whether the right thruster is on."""
        return self._right

    def isBottom(self) -> bool:
        """Whether the bottom thruster is on."""
        return self._bottom

    def getAcceleration(self) -> Velocity:
        """What one frame of these thrusters adds to the velocity."""
        return self._acceleration.copy()

    def getFuelCost(self) -> int:
        """What one frame of these thrusters burns."""
        return self._fuelCost

    def limitedTo(
        self, fuel: int, bottomCost: int = BOTTOM_COST, sideCost: int = SIDE_COST
    ) -> Thrusters:
        """Those that `fuel` can pay for in full, served bottom, left, right."""
        if require_count(fuel, "fuel") >= bottomCost + 2 * sideCost:
            return self
        bottom = self._bottom and fuel >= bottomCost
        fuel -= bottomCost * bottom
        left = self._left and fuel >= sideCost
        fuel -= sideCost * left
        right = self._right and fuel >= sideCost
        return _choice(left, right, bottom)

    def plus(self, other: Thrusters) -> Thrusters:
        """Those that are on here or in `other`."""
        if other is NO_THRUST:
            return self
        require_type(other, Thrusters, "other")
        return _choice(
            self._left or other._left, self._right or other._right, self._bottom or other._bottom
        )

    def without(self, other: Thrusters) -> Thrusters:
        """Those that are on here and off in `other`."""
        if other is NO_THRUST:
            return self
        require_type(other, Thrusters, "other")
        return _choice(
            self._left and not other._left,
            self._right and not other._right,
            self._bottom and not other._bottom,
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Thrusters):
            return NotImplemented
        return (self._left, self._right, self._bottom) == (other._left, other._right, other._bottom)

    def __hash__(self) -> int:
        return hash((self._left, self._right, self._bottom))

    def __repr__(self) -> str:
        return f"Thrusters(left={self._left}, right={self._right}, bottom={self._bottom})"


@cache
def _choice(left: bool, right: bool, bottom: bool) -> Thrusters:
    """There are only eight choices and none ever changes, so each is built once."""
    return Thrusters(left=left, right=right, bottom=bottom)


NO_THRUST = Thrusters()

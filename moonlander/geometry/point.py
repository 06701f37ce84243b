"""A place in the world."""

from __future__ import annotations

from moonlander.geometry.checks import require_number, require_type
from moonlander.geometry.exact import exact_sum
from moonlander.geometry.velocity import Velocity


class Point:
    """A position in world pixels, with y pointing up.

    >>> point = Point(0.1, 5)
    >>> point.addX(0.2)
    >>> point
    Point(0.3, 5.0)
    """

    __slots__ = ("_x", "_y")

    def __init__(self, x: float = 0.0, y: float = 0.0) -> None:
        self._x: float = require_number(x, "x")
        self._y: float = require_number(y, "y")

    def getX(self) -> float:
        """The horizontal position."""
        return self._x

    def getY(self) -> float:
        """The vertical position."""
        return self._y

    def setX(self, x: float) -> None:
        """Replace the horizontal position."""
        self._x = require_number(x, "x")

    def setY(self, y: float) -> None:
        """Replace the vertical position."""
        self._y = require_number(y, "y")

    def addX(self, dx: float) -> None:
        """Move to the right."""
        self._x = exact_sum(self._x, dx, "dx")

    def addY(self, dy: float) -> None:
        """Move upward."""
        self._y = exact_sum(self._y, dy, "dy")

    def add(self, velocity: Velocity) -> None:
        """Move by one frame of `velocity`."""
        require_type(velocity, Velocity, "velocity")
        self._x, self._y = (
            exact_sum(self._x, velocity.getDx(), "velocity"),
            exact_sum(self._y, velocity.getDy(), "velocity"),
        )

    def copy(self) -> Point:
        """An independent Point with the same value."""
        return Point(self._x, self._y)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Point):
            return NotImplemented
        return self._x == other._x and self._y == other._y

    def __repr__(self) -> str:
        return f"Point({self._x}, {self._y})"

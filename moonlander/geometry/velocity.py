"""How fast something moves."""

from __future__ import annotations

from moonlander.geometry.checks import require_number, require_type
from moonlander.geometry.exact import exact_sum


class Velocity:
    """Pixels per frame along each axis, with y pointing up.

    >>> velocity = Velocity(1, 0)
    >>> velocity.addDy(-0.1)
    >>> velocity
    Velocity(1.0, -0.1)
    """

    __slots__ = ("_dx", "_dy")

    def __init__(self, dx: float = 0.0, dy: float = 0.0) -> None:
        self._dx: float = require_number(dx, "dx")
        self._dy: float = require_number(dy, "dy")

    def getDx(self) -> float:
        """The speed to the right."""
        return self._dx

    def getDy(self) -> float:
        """The speed upward."""
        return self._dy

    def setDx(self, dx: float) -> None:
        """Replace the speed to the right."""
        self._dx = require_number(dx, "dx")

    def setDy(self, dy: float) -> None:
        """Replace the speed upward."""
        self._dy = require_number(dy, "dy")

    def addDx(self, dx: float) -> None:
        """Speed up to the right."""
        self._dx = exact_sum(self._dx, dx, "dx")

    def addDy(self, dy: float) -> None:
        """Speed up upward."""
        self._dy = exact_sum(self._dy, dy, "dy")

    def add(self, change: Velocity) -> None:
        """Speed up along both axes."""
        require_type(change, Velocity, "change")
        self._dx, self._dy = (
            exact_sum(self._dx, change._dx, "change"),
            exact_sum(self._dy, change._dy, "change"),
        )

    def copy(self) -> Velocity:
        """An independent Velocity with the same value."""
        return Velocity(self._dx, self._dy)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Velocity):
            return NotImplemented
        return self._dx == other._dx and self._dy == other._dy

    def __repr__(self) -> str:
        return f"Velocity({self._dx}, {self._dy})"

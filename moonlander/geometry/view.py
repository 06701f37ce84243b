"""A rectangle of the world."""

from typing import NamedTuple


class View(NamedTuple):
    """An upright rectangle, such as the part of the world that is on screen."""

    left: float
    bottom: float
    width: float
    height: float

    @property
    def right(self) -> float:
        """The x of its right side."""
        return self.left + self.width

    @property
    def top(self) -> float:
        """The y of its upper side."""
        return self.bottom + self.height

    def contains(self, x: float, y: float) -> bool:
        """Whether a point is inside it or on its border."""
        return self.left <= x <= self.right and self.bottom <= y <= self.top

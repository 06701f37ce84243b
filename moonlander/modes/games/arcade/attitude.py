"""Which way a turning craft points."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from moonlander.geometry.surface import XY
from moonlander.model.rules import FOOT_REACH
from moonlander.modes.site import Edge
from moonlander.modes.trigonometry import circle

NOTCHES = 250  # in a whole turn
_CORNERS = ((-FOOT_REACH, 0), (FOOT_REACH, 0), (3, 16), (-3, 16))  # the feet, and the cabin's roof


class Attitude(NamedTuple):
    """Notches anticlockwise from upright. Whole turns count, so the angle never jumps."""

    notch: int = 0

    @property
    def degrees(self) -> float:
        """The angle, with its whole turns."""
        return self.notch * 360 / NOTCHES

    @property
    def tilt(self) -> float:
        """Degrees anticlockwise from the nearest upright, from -180 to 180."""
        return self.degrees - self.upright().degrees

    def upright(self) -> Attitude:
        """The nearest attitude with no tilt."""
        return Attitude(NOTCHES * round(self.notch / NOTCHES))

    def turned(self, x: float, y: float) -> XY:
        """Where a point on the upright craft has got to."""
        cosine, sine = circle(NOTCHES)[self.notch % NOTCHES]
        return x * cosine - y * sine, x * sine + y * cosine


@lru_cache(maxsize=NOTCHES)
def hull_at(attitude: Attitude) -> tuple[Edge, ...]:
    """The craft's outline."""
    corners = [attitude.turned(x, y) for x, y in _CORNERS]
    return tuple(zip(corners, [*corners[1:], corners[0]], strict=True))

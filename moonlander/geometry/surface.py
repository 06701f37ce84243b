"""The skyline of a world, and where a moving craft first touches it."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import pairwise

from moonlander.geometry.exact import exact_sum

XY = tuple[float, float]

# Wider than float error and narrower than a step of `exact_sum`, so a graze always counts.
_GRAZE = 1e-10


class Surface:
    """An immutable line from left to right, solid underneath. Two vertices at one x make a wall."""

    __slots__ = ("_packed", "_top", "_vertices", "_xs", "_ys")

    def __init__(self, vertices: Iterable[XY]) -> None:
        self._vertices: tuple[XY, ...] = tuple(vertices)
        self._xs: tuple[float, ...] = tuple(x for x, _ in self._vertices)
        self._ys: tuple[float, ...] = tuple(y for _, y in self._vertices)
        self._top: float = max(self._ys)
        # Each frame looks up the surface's artwork, and bytes are quick to hash and compare.
        self._packed: bytes = array("d", self._xs + self._ys).tobytes()

    @property
    def vertices(self) -> tuple[XY, ...]:
        """The corners of the line, from left to right."""
        return self._vertices

    @property
    def top(self) -> float:
        """The height of the highest peak."""
        return self._top

    def height_at(self, x: float) -> float | None:
        """The height at `x`: the top of a wall there, or None beyond either end."""
        first, beyond = bisect_left(self._xs, x), bisect_right(self._xs, x)
        if first < beyond:
            return max(self._ys[first:beyond])
        if first in (0, len(self._xs)):
            return None
        (x0, y0), (x1, y1) = self._vertices[first - 1], self._vertices[first]
        return y0 + (y1 - y0) * (x - x0) / (x1 - x0)

    def highest_between(self, left_x: float, right_x: float) -> XY:
        """The highest point from `left_x` to `right_x`; of equals, the one nearest the middle."""
        middle = (left_x + right_x) / 2
        ends_and_middle = (
            min(max(x, self._xs[0]), self._xs[-1]) for x in (left_x, middle, right_x)
        )
        points = [(x, self.height_at(x) or 0.0) for x in ends_and_middle]
        points += self._vertices[bisect_left(self._xs, left_x) : bisect_right(self._xs, right_x)]
        return max(points, key=lambda point: (point[1], -abs(point[0] - middle)))

    def clearance(self, left_x: float, right_x: float, y: float) -> float:
        """The smallest gap under a level base at height `y`. It is negative inside the ground."""
        return exact_sum(y, -self.highest_between(left_x, right_x)[1])

    def with_pad(self, x: float, y: float, width: float) -> Surface:
        """This surface with a solid pad standing on it, whose deck is centred on (x, y)."""
        left, right = x - width / 2, x + width / 2
        left_foot, right_foot = self.height_at(left), self.height_at(right)
        if left_foot is None or right_foot is None:
            missing = left if left_foot is None else right
            raise ValueError(f"pads must stand on the ground, but there is none at x = {missing}")
        return Surface(
            [vertex for vertex in self._vertices if vertex[0] < left]
            + [(left, left_foot), (left, y), (right, y), (right, right_foot)]
            + [vertex for vertex in self._vertices if vertex[0] > right]
        )

    def sweep(self, foot: XY, other_foot: XY, dx: float, dy: float) -> float | None:
        """How far (0 to 1) the base between two feet gets along a move before it touches.

        None means that the whole move is clear. The base may be at any angle, or a single point.
        """
        left, right = (foot, other_foot) if foot <= other_foot else (other_foot, foot)
        first = max(bisect_left(self._xs, left[0] + min(dx, 0.0)) - 1, 0)
        beyond = bisect_right(self._xs, right[0] + max(dx, 0.0)) + 1
        lowest = min(left[1], right[1]) + min(dy, 0.0) - _GRAZE
        if lowest > max(self._ys[first:beyond]):
            return None
        nearby = self._vertices[first:beyond]
        if self._touches(left, right, nearby):
            return 0.0
        # Two lines first meet where an end of one reaches the other: a foot on a slope, or a
        # peak on the base (which is the peak moving backwards, as the craft sees it).
        hits = [_crossing(peak, -dx, -dy, left, right) for peak in nearby if peak[1] >= lowest]
        for start, end in pairwise(nearby):
            if start[1] >= lowest or end[1] >= lowest:
                hits += _crossing(left, dx, dy, start, end), _crossing(right, dx, dy, start, end)
        return min((hit for hit in hits if hit is not None), default=None)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Surface):
            return NotImplemented
        return self._packed == other._packed

    def __hash__(self) -> int:
        return hash(self._packed)

    def _touches(self, left: XY, right: XY, nearby: tuple[XY, ...]) -> bool:
        """Whether a base at rest is already on or in the surface."""
        for x, y in (left, right):
            height = self.height_at(x)
            if height is not None and y <= height + _GRAZE:
                return True
        (x0, y0), (x1, y1) = left, right
        return any(x0 < x < x1 and y >= y0 + (y1 - y0) * (x - x0) / (x1 - x0) for x, y in nearby)


def _crossing(point: XY, dx: float, dy: float, start: XY, end: XY) -> float | None:
    """How far (0 to 1) a point gets along a move before it crosses a segment, if it does."""
    run, rise = end[0] - start[0], end[1] - start[1]
    divisor = dx * rise - dy * run
    if divisor == 0:
        return None
    gap_x, gap_y = start[0] - point[0], start[1] - point[1]
    along_move = (gap_x * rise - gap_y * run) / divisor
    along_segment = (gap_x * dy - gap_y * dx) / divisor
    if 0 <= along_move <= 1 + _GRAZE and -_GRAZE <= along_segment <= 1 + _GRAZE:
        return min(along_move, 1.0)
    return None

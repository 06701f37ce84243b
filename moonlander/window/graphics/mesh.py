"""Shapes as triangles, packed for the shader."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from math import hypot
from struct import Struct, pack
from typing import NamedTuple

from moonlander.drawing.shapes import Fill, Shape, Stroke
from moonlander.geometry.surface import XY

# position; outward direction, side (-1 or 1) and half width of a line; place in a font; colour
VERTEX = Struct("2f4f2f4B")

NOT_A_LINE = (0.0, 0.0, 0.0, 0.0)
_NOT_A_GLYPH = (-1.0, -1.0)
# The middle of every fill's vertex is the same, so it is packed once.
_PLAIN = pack("4f2f", *NOT_A_LINE, *_NOT_A_GLYPH)
_FILL_VERTEX = Struct(f"2f{len(_PLAIN)}s4B")
_SHARPEST_MITRE = 0.5  # a sharper turn would make a long spike, so its corner is cut off


class Mesh(NamedTuple):
    """Triangles around an origin."""

    vertices: bytes
    texture: int = 0  # of the font that they need, if any
    is_plain: bool = False  # only fills, and worth a draw call of their own


class ShapeMeshes(NamedTuple):
    """A shape's triangles, whole, and also cut after its opening fills, which may be large."""

    whole: tuple[Mesh]
    cut: tuple[Mesh, ...]
    area: float  # of the box around those fills


@lru_cache(maxsize=256)
def meshes_of(shape: Shape) -> ShapeMeshes:
    """A shape's triangles."""
    fills = list(takewhile(lambda part: isinstance(part, Fill), shape.parts))
    opening, rest = _vertices(fills), _vertices(shape.parts[len(fills) :])
    xs, ys = zip(*[point for fill in fills for point in fill.points] or [(0, 0)], strict=True)
    area = (max(xs) - min(xs)) * (max(ys) - min(ys))
    cut = (Mesh(opening, is_plain=True), Mesh(rest)) if rest else (Mesh(opening, is_plain=True),)
    return ShapeMeshes((Mesh(opening + rest),), cut, area)


def _vertices(parts: Sequence[Stroke | Fill]) -> bytes:
    return b"".join(
        [
            _fill_vertices(part) if isinstance(part, Fill) else _stroke_vertices(part)
            for part in parts
        ]
    )


def _fill_vertices(fill: Fill) -> bytes:
    colours = fill.colours * len(fill.points) if len(fill.colours) == 1 else fill.colours
    corners = [
        _FILL_VERTEX.pack(x, y, _PLAIN, *colour)
        for (x, y), colour in zip(fill.points, colours, strict=True)
    ]
    if len(corners) == 3:
        return b"".join(corners)
    return b"".join([corners[0] + second + third for second, third in pairwise(corners[1:])])


def _stroke_vertices(stroke: Stroke) -> bytes:
    """A ribbon with no width, which the shader widens and smooths to suit the pixels."""
    normals = [_normal(start, end) for start, end in pairwise(stroke.points)]
    if not normals:
        return b""
    is_closed = stroke.points[0] == stroke.points[-1]
    before, after = (normals[-1], normals[0]) if is_closed else (normals[0], normals[-1])
    look = (stroke.width / 2, *_NOT_A_GLYPH, *stroke.colour)
    ribs = [
        (VERTEX.pack(*point, x, y, 1, *look), VERTEX.pack(*point, x, y, -1, *look))
        for point, first, second in zip(
            stroke.points, [before, *normals], [*normals, after], strict=True
        )
        for x, y in _join(first, second)
    ]
    return b"".join([a + b + c + b + d + c for (a, b), (c, d) in pairwise(ribs)])


def _normal(start: XY, end: XY) -> XY:
    run, rise = end[0] - start[0], end[1] - start[1]
    length = hypot(run, rise) or 1.0
    return -rise / length, run / length


def _join(first: XY, second: XY) -> tuple[XY, ...]:
    """The outward directions where two lines meet, which keep both at full width."""
    spread = 1 + first[0] * second[0] + first[1] * second[1]
    if spread < _SHARPEST_MITRE:
        return first, second
    return (((first[0] + second[0]) / spread, (first[1] + second[1]) / spread),)

"""Shapes as triangles, packed for the shader."""

from itertools import pairwise
from math import hypot
from struct import Struct
from typing import NamedTuple
from weakref import WeakKeyDictionary

from moonlander.drawing.shapes import Fill, Shape, Stroke
from moonlander.geometry.surface import XY

# position; outward direction, side (-1 or 1) and half width of a line; place in a font; colour
VERTEX = Struct("2f4f2f4B")

NOT_A_LINE = (0.0, 0.0, 0.0, 0.0)
_NOT_A_GLYPH = (-1.0, -1.0)
_SHARPEST_JOIN = 0.5  # limits the spike where a line turns back on itself


class Mesh(NamedTuple):
    """Triangles around an origin, and the font texture that they need (0 for none)."""

    vertices: bytes
    texture: int = 0


_meshes: WeakKeyDictionary[Shape, Mesh] = WeakKeyDictionary()


def mesh_of(shape: Shape) -> Mesh:
    """A shape's triangles, which are kept for as long as the shape is."""
    mesh = _meshes.get(shape)
    if mesh is None:
        parts = [
            _stroke_vertices(part) if isinstance(part, Stroke) else _fill_vertices(part)
            for part in shape.parts
        ]
        mesh = _meshes[shape] = Mesh(b"".join(parts))
    return mesh


def _fill_vertices(fill: Fill) -> bytes:
    colours = fill.colours * len(fill.points) if len(fill.colours) == 1 else fill.colours
    first, *others = (
        VERTEX.pack(*point, *NOT_A_LINE, *_NOT_A_GLYPH, *colour)
        for point, colour in zip(fill.points, colours, strict=True)
    )
    return b"".join([first + second + third for second, third in pairwise(others)])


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
        for point, (x, y) in zip(
            stroke.points, map(_mitre, [before, *normals], [*normals, after]), strict=True
        )
    ]
    return b"".join([a + b + c + b + d + c for (a, b), (c, d) in pairwise(ribs)])


def _normal(start: XY, end: XY) -> XY:
    run, rise = end[0] - start[0], end[1] - start[1]
    length = hypot(run, rise) or 1.0
    return -rise / length, run / length


def _mitre(first: XY, second: XY) -> XY:
    """The outward direction at a join, long enough to keep both lines at full width."""
    spread = max(1 + first[0] * second[0] + first[1] * second[1], _SHARPEST_JOIN)
    return (first[0] + second[0]) / spread, (first[1] + second[1]) / spread

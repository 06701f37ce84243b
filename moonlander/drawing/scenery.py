"""Artwork for the landers beside the course game. Each shape is built once and then reused."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from moonlander.drawing import palette
from moonlander.drawing.landscape import side_glow
from moonlander.drawing.module import PAINTED, Livery
from moonlander.drawing.shapes import Fill, Shape, Stroke, blend, mirrored, rectangle
from moonlander.geometry.relief import moonscape
from moonlander.geometry.surface import Surface

_HILL_SEGMENTS = 90
_HILL_RANGES = ((0.16, 0.14), (0.08, 0.3))  # far to near: height for each unit of width, and light
_WALL_HEIGHT = 50_000  # more than a full tank can climb
_WALL_GLOW = 10


@lru_cache(maxsize=8)
def traced_ground_shape(surface: Surface) -> Shape:
    """The surface as one white line."""
    return Shape((Stroke(surface.vertices, palette.WHITE, 0.9),))


@lru_cache(maxsize=8)
def traced_pad_shape(width: float) -> Shape:
    """A heavy white deck with an arrow under it, and the origin at the deck's centre."""
    barb = ((0.0, -6.0), (3.5, -11.0))
    arrow = barb, mirrored(barb), ((0.0, -6.0), (0.0, -17.0))
    deck = rectangle(-width / 2, -2.5, width / 2, 0.4, palette.WHITE)
    return Shape((deck, *[Stroke(line, palette.WHITE, 0.9) for line in arrow]))


@lru_cache(maxsize=8)
def far_hills_shape(width: float) -> Shape:
    """Ranges behind a floor at y = 0, too hazy to be taken for solid ground."""
    chance = Random(width)
    parts = []
    for height, light in _HILL_RANGES:
        crest = blend(palette.HORIZON, palette.SHADED_ROCK, light)
        ys = moonscape(chance, _HILL_SEGMENTS, width * height / 5, width * height)
        ridge = [(width * index / _HILL_SEGMENTS, y) for index, y in enumerate(ys)]
        parts += [
            Fill(((x0, y0), (x1, y1), (x1, 0), (x0, 0)), (crest,))
            for (x0, y0), (x1, y1) in pairwise(ridge)
        ]
    return Shape(tuple(parts))


@lru_cache(maxsize=8)
def walls_shape(width: float) -> Shape:
    """A blue glow up each side: unlike the course's red edges, these do no harm."""
    sides = (0, _WALL_GLOW), (width, width - _WALL_GLOW)
    return Shape(tuple(side_glow(x, to, 0, _WALL_HEIGHT, palette.GUIDE) for x, to in sides))


def _taller(shape: Shape) -> Shape:
    """A piece of the module, stretched from 16 tall to 20."""
    return Shape(
        tuple(
            part._replace(points=tuple((x, y * 20 / 16) for x, y in part.points))
            for part in shape.parts
        )
    )


TALL = Livery(
    _taller(PAINTED.body), tuple(tuple(map(_taller, flickers)) for flickers in PAINTED.flames)
)

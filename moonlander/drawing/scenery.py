"""Artwork for the landers beside the course game. Each shape is built once and then reused."""

from functools import lru_cache
from random import Random

from moonlander.drawing import palette
from moonlander.drawing.landscape import hazy_range, side_glow
from moonlander.drawing.module import PAINTED, Livery
from moonlander.drawing.shapes import Fill, Shape, Stroke, mirrored, rectangle, reshaped
from moonlander.geometry.relief import moonscape
from moonlander.geometry.surface import Surface

_HILL_SEGMENTS = 120
_HILL_RANGES = ((0.2, 0.25), (0.1, 0.5))  # far to near: height for each unit of width, and light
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
    """Ranges behind a floor at y = 0. They go on past both sides, and sink away there."""
    chance = Random(width)
    parts: list[Stroke | Fill] = []
    for height, light in _HILL_RANGES:
        ys = moonscape(chance, _HILL_SEGMENTS, width * height / 5, width * height)
        ridge = []
        for index, y in enumerate(ys):
            place = 3 * index / _HILL_SEGMENTS - 1  # from -1 to 2 widths
            ridge.append((place * width, y * min(1, 3 * (place + 1), 3 * (2 - place))))
        parts += hazy_range(ridge, 0, light)
    return Shape(tuple(parts))


@lru_cache(maxsize=8)
def walls_shape(width: float) -> Shape:
    """A blue glow up each side: unlike the course's red edges, these do no harm."""
    sides = (0, _WALL_GLOW), (width, width - _WALL_GLOW)
    return Shape(tuple(side_glow(x, to, 0, _WALL_HEIGHT, palette.GUIDE) for x, to in sides))


def _taller(shape: Shape) -> Shape:
    """A piece of the module, stretched from 16 tall to 20."""
    return reshaped(shape, lambda x, y: (x, y * 20 / 16))


TALL = Livery(
    _taller(PAINTED.body), tuple(tuple(map(_taller, flickers)) for flickers in PAINTED.flames)
)

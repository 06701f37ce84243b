"""Artwork for terrain, platforms and edges. Each is built once and then reused."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from moonlander.drawing import palette
from moonlander.drawing.shapes import (
    Colour,
    Fill,
    Shape,
    Stroke,
    blend,
    ellipse,
    faded,
    outline,
    rectangle,
)
from moonlander.geometry.surface import XY, Surface

_LIT_DEPTH = 34  # sunlight fades into bedrock this far below the surface
_WIDTH_PER_POCK = 22
_GLOW_WIDTH = 7


@lru_cache(maxsize=8)
def terrain_shape(surface: Surface, floor: float) -> Shape:
    """Rock from the surface down to `floor`, lit from the left."""
    vertices = surface.vertices
    lights = [_sunlight(surface, x) for x, _ in vertices]
    parts: list[Stroke | Fill] = []
    for ((x0, y0), (x1, y1)), (light0, light1) in zip(
        pairwise(vertices), pairwise(lights), strict=True
    ):
        deep0, deep1 = (x0, max(y0 - _LIT_DEPTH, floor)), (x1, max(y1 - _LIT_DEPTH, floor))
        dark = palette.BEDROCK
        parts.append(Fill(((x0, y0), (x1, y1), deep1, deep0), (light0, light1, dark, dark)))
        parts.append(Fill((deep0, deep1, (x1, floor), (x0, floor)), (dark,)))
    return Shape((*parts, *_pocks(surface, floor), Stroke(vertices, palette.RIDGE, 1.0)))


@lru_cache(maxsize=16)
def platform_shape(width: float, depth: float = 5.0) -> Shape:
    """A bright deck under a soft beacon, with the origin at the deck's centre."""
    half = width / 2
    glow, clear = faded(palette.GOOD, 0.26), faded(palette.GOOD, 0)
    posts = (-half + 0.5, -half / 3, half / 3, half - 0.5)
    return Shape(
        (
            Fill(((-half, 0), (half, 0), (half, 22), (-half, 22)), (glow, glow, clear, clear)),
            rectangle(-half, -depth, half, 0, palette.PANEL),
            *[Stroke(((x, 0), (x, -depth)), palette.DIM) for x in posts],
            rectangle(-half, -2, half, 0.5, palette.GOOD),
        )
    )


@lru_cache(maxsize=8)
def edges_shape(left: float, bottom: float, right: float, top: float) -> Shape:
    """A red glow down each side of the world."""
    parts: list[Stroke | Fill] = []
    for edge, inner in ((left, left + _GLOW_WIDTH), (right, right - _GLOW_WIDTH)):
        parts.append(side_glow(edge, inner, bottom, top, palette.DANGER))
        parts.append(Stroke(((edge, bottom), (edge, top)), faded(palette.DANGER, 0.8), 2.0))
    return Shape(tuple(parts))


def side_glow(edge: float, inner: float, bottom: float, top: float, colour: Colour) -> Fill:
    """An upright band that fades from x = `edge` to nothing at x = `inner`."""
    glow, clear = faded(colour, 0.3), faded(colour, 0)
    corners = (edge, bottom), (edge, top), (inner, top), (inner, bottom)
    return Fill(corners, (glow, glow, clear, clear))


def _sunlight(surface: Surface, x: float) -> Colour:
    """Slopes that face left are bright, and those that face right are dark."""
    before, after = surface.height_at(x - 9), surface.height_at(x + 9)
    slope = 0.0 if before is None or after is None else (after - before) / 18
    return blend(palette.SHADED_ROCK, palette.SUNLIT_ROCK, 0.5 + 0.5 * slope / (0.6 + abs(slope)))


def _pocks(surface: Surface, floor: float) -> list[Stroke | Fill]:
    """Small craters on the face of the rock."""
    chance = Random(surface.top)
    left, right = surface.vertices[0][0], surface.vertices[-1][0]
    parts: list[Stroke | Fill] = []
    for slot in range(1, int((right - left) / _WIDTH_PER_POCK)):
        x, radius = left + slot * _WIDTH_PER_POCK + chance.uniform(-4, 4), chance.uniform(2.5, 7)
        roof = min(surface.height_at(x + side * radius) or 0.0 for side in (-1, 0, 1)) - 16
        if roof > floor + radius:
            rim: tuple[XY, ...] = ellipse(
                x, chance.uniform(floor + radius, roof), radius, radius / 2.4
            )
            shadow = faded(palette.SPACE, 0.2)
            parts += Fill(rim, (shadow,)), outline(rim, faded(shadow, 0.5), 0.6)
            parts.append(Stroke(rim[9:], faded(palette.RIDGE, 0.16), 0.8))
    return parts

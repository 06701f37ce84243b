"""The sky: stars in a darkness that pales toward the horizon, and the Earth."""

from functools import cache
from itertools import pairwise
from math import cos, floor, pi, sin
from random import Random

from moonlander.drawing import palette
from moonlander.drawing.frame import Role, Sprite
from moonlander.drawing.shapes import (
    Colour,
    Fill,
    Shape,
    Stroke,
    ellipse,
    faded,
    glow,
    outline,
    smooth,
)
from moonlander.drawing.symbols import block
from moonlander.geometry.surface import XY
from moonlander.geometry.view import View

_TILE = 400  # the side of a square of stars
_STARS_PER_TILE = 110
_MOST_TILES = 6  # to each side, which is enough for any window but a thin strip
_SLIVER = 0.05  # a tile that would show less than this share of itself is left out
_STAR_COLOURS = (palette.INK, palette.INK, palette.GUIDE, palette.FLAME_CORE)
_HAZE = Shape(
    (Fill(((0, 0), (1, 0), (1, 1), (0, 1)), (*[palette.HORIZON] * 2, *[palette.SPACE] * 2)),)
)

_EARTH_RADIUS = 20
# Each outline is in sight of its first corner.
_LANDS = (
    ((-3, 2), (-10, 3), (-11, 7), (-8, 11), (-3, 11), (1, 9), (4, 8), (6, 3), (3, -2), (3, -7)),
    ((-3, 2), (3, -7), (0, -13), (-2, -12), (-4, -5), (-4, 0), (-6, 2)),
    ((6, 13), (1, 13), (-4, 14), (-2, 17), (6, 18), (12, 15), (15, 10), (10, 6), (7, 8)),
    ((-16, -4), (-19, 1), (-15, -1), (-12, -4), (-13, -9), (-15, -12), (-18, -6)),
)
_CLOUDS = (  # the middle of each, and its two radii
    *((-11, 12.5, 5, 2.4), (-6, 14, 6, 2), (-15, 5, 4.5, 2.2), (-10, 0, 7, 2), (-1, 1, 7, 1.8)),
    *((-9, -8, 4, 3), (-7, -12, 6, 2.4), (1, -14, 7, 2), (-1, -18, 8, 2.4), (-1, 18, 7, 2)),
)


def sky_items(home: View, area: View) -> tuple[Sprite, ...]:
    """A sky that fills `area`. The stars are sized to suit `home`, whose bottom is the horizon."""
    haze_top = home.bottom + home.height * 0.8
    low, high = min(area.bottom, home.bottom), max(area.top, haze_top)
    items = (
        block("sky", area.left, low, area.width, home.bottom - low, palette.HORIZON),
        Sprite("sky", _HAZE, area.left, home.bottom, 0, (area.width, haze_top - home.bottom)),
        block("sky", area.left, haze_top, area.width, high - haze_top, palette.SPACE),
        *_stars(home, area),
    )
    return tuple(item._replace(role=Role.BACKDROP) for item in items)


def earth(x: float, y: float, size: float = 1.0) -> Sprite:
    """The Earth, lit from the left like the ground."""
    return Sprite("earth", _earth_shape(), x, y, -20, (size, size), role=Role.BACKDROP)


def _stars(home: View, area: View) -> list[Sprite]:
    """One square of stars, repeated, and turned so that the repeats do not show."""
    side = home.width
    stretch = (side / _TILE, side / _TILE)

    def tiles(start: float, end: float) -> range:
        first, last = floor(start / side + _SLIVER), floor(end / side - _SLIVER)
        return range(max(first, -_MOST_TILES), min(last, _MOST_TILES) + 1)

    return [
        Sprite(
            "stars",
            _star_tile(),
            home.left + (column + 0.5) * side,
            home.bottom + (row + 0.5) * side,
            90 * (column + 2 * row),
            stretch,
        )
        for column in tiles(area.left - home.left, area.right - home.left)
        for row in tiles(max(area.bottom - home.bottom, 0), area.top - home.bottom)
    ]


@cache
def _star_tile() -> Shape:
    chance = Random(1969)
    parts: list[Stroke | Fill] = []
    for _ in range(_STARS_PER_TILE):
        x, y = (chance.uniform(-_TILE / 2, _TILE / 2) for _ in "xy")
        brightness, colour = chance.random() ** 3, chance.choice(_STAR_COLOURS)
        size = 0.6 + 0.5 * brightness
        dot = (x - size / 2, y), (x + size / 2, y)
        parts.append(Stroke(dot, faded(colour, 0.3 + 0.7 * brightness), size))
        if brightness > 0.6:
            parts.append(glow(ellipse(x, y, 2.6, 2.6, 6), faded(colour, 0.3), (x, y)))
    return Shape(tuple(parts))


@cache
def _earth_shape() -> Shape:
    disc = ellipse(0, 0, _EARTH_RADIUS, _EARTH_RADIUS, 40)
    halo = glow(ellipse(-2, 0, 30, 30, 24), faded(palette.GUIDE, 0.4), (-6, 0))
    lands = [part for land in _LANDS for part in smooth(land, palette.LAND)]
    clouds = [
        glow(ellipse(x, y, across, up, 8), faded(palette.WHITE, 0.9), (x, y))
        for x, y, across, up in _CLOUDS
    ]
    air = outline(disc, faded(palette.GUIDE, 0.5), 0.8)
    night = ((-0.6, 0.0), (0.1, 0.25), (0.5, 0.9), (1.0, 0.94))
    shadows = [
        fill
        for (near, dusk), (far, dark) in pairwise(night)
        for fill in _between_meridians(
            near, far, faded(palette.SPACE, dusk), faded(palette.SPACE, dark)
        )
    ]
    return Shape((halo, *smooth(disc, palette.OCEAN), *lands, *clouds, air, *shadows))


def _between_meridians(near: float, far: float, start: Colour, end: Colour) -> list[Fill]:
    """A slice of the Earth from pole to pole. A meridian of -1 is its left rim, and 1 its right."""
    radius = _EARTH_RADIUS + 0.6

    def meridian(share: float) -> list[XY]:
        return [(radius * share * sin(pi * n / 16), radius * cos(pi * n / 16)) for n in range(17)]

    return [
        Fill((a, b, d, c), (start, start, end, end))
        for (a, b), (c, d) in zip(pairwise(meridian(near)), pairwise(meridian(far)), strict=True)
    ]

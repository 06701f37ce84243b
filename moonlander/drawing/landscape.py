"""Artwork for terrain, platforms and edges. Each is built once and then reused."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, hypot
from random import Random
from typing import NamedTuple

from moonlander.drawing import palette
from moonlander.drawing.shapes import Colour, Fill, Shape, Stroke, blend, ellipse, faded, rectangle
from moonlander.geometry.surface import XY, Surface

_LONGEST_FACET = 12
_STRATA = ((3, 7), (2, 14), (2, 24))  # for each row of corners: its spacing in corners, and depth
_GLOOM = (0.0, 0.4, 0.72, 1.0)  # how far each row has faded into the bedrock
_SHADES = 16
_ROCK = tuple(
    tuple(
        blend(blend(palette.SHADED_ROCK, palette.SUNLIT_ROCK, n / _SHADES), palette.BEDROCK, gloom)
        for n in range(_SHADES + 1)
    )
    for gloom in _GLOOM
)
_WIDTH_PER_CRATER = 34
_GLOW_WIDTH = 9


class _Facet(NamedTuple):
    """A triangle of rock."""

    points: tuple[XY, XY, XY]
    rows: tuple[int, int, int]  # of each corner, from 0 at the surface
    shade: int  # from 0, facing away from the sun, to _SHADES


@lru_cache(maxsize=8)
def terrain_shape(surface: Surface, floor: float) -> Shape:
    """Faceted rock from the surface down to `floor`, lit from the left."""
    facets, lowest = _facets(surface, floor)
    rock = [
        Fill(points, (_ROCK[a][shade], _ROCK[b][shade], _ROCK[c][shade]))
        for points, (a, b, c), shade in facets
    ]
    bedrock = _down_to(floor, lowest, palette.BEDROCK, palette.BEDROCK)
    ridge = Stroke(surface.vertices, palette.RIDGE, 0.9)
    return Shape((*rock, *bedrock, *_craters(surface, floor), ridge))


def lamplight(surface: Surface, floor: float, lamp: XY, reach: float) -> Shape:
    """The rock within `reach` of a lamp, in white that fades with the distance."""
    x, y = lamp

    def distance(point: XY) -> float:
        return hypot(point[0] - x, point[1] - y) / reach

    parts: list[Stroke | Fill] = []
    for points, rows, shade in _facets(surface, floor)[0]:
        if min(rows) < 2 and abs(points[0][0] - x) < reach + _LONGEST_FACET:
            lights = [
                max(1 - distance(point), 0) * max(1 - row / 2, 0) * (130 + 7 * shade)
                for point, row in zip(points, rows, strict=True)
            ]
            if any(lights):
                parts.append(Fill(points, tuple([(255, 255, 255, int(n)) for n in lights])))
    for first in range(0, len(surface.vertices) - 1, 3):
        ridge = surface.vertices[first : first + 4]
        if (light := 1 - distance(ridge[len(ridge) // 2])) > 0:
            parts.append(Stroke(ridge, faded(palette.WHITE, min(1.6 * light, 1)), 0.9))
    return Shape(tuple(parts))


def hazy_range(ridge: Sequence[XY], floor: float, light: float) -> list[Stroke | Fill]:
    """Distant hills, too dim to be taken for solid ground. `light` runs from 0 to 1."""
    crest = blend(palette.HORIZON, palette.SHADED_ROCK, light)
    return [*_down_to(floor, ridge, crest, palette.HORIZON), Stroke(tuple(ridge), crest, 0.8)]


@lru_cache(maxsize=16)
def platform_shape(width: float, depth: float = 5.0) -> Shape:
    """A bright deck on a truss, under a soft beacon, with the origin at the deck's centre."""
    half, bays = width / 2, 2 * ceil(width / max(2 * depth, 10))
    glow, clear = faded(palette.GOOD, 0.24), faded(palette.GOOD, 0)
    truss = tuple((width * n / bays - half, -depth if n % 2 else -1.5) for n in range(bays + 1))
    posts = [((x, 0), (x, -depth)) for x in (0.5 - half, half - 0.5)]
    return Shape(
        (
            Fill(((-half, 0), (half, 0), (half, 24), (-half, 24)), (glow, glow, clear, clear)),
            rectangle(-half, -depth, half, 0, palette.PANEL),
            Stroke(truss, palette.DIM, 0.6),
            *[Stroke(post, palette.DIM) for post in posts],
            rectangle(-half, -1.7, half, 0.5, palette.GOOD),
        )
    )


@lru_cache(maxsize=8)
def edges_shape(left: float, bottom: float, right: float, top: float) -> Shape:
    """A red glow down each side of the world."""
    parts: list[Stroke | Fill] = []
    for edge, inner in ((left, left + _GLOW_WIDTH), (right, right - _GLOW_WIDTH)):
        parts.append(side_glow(edge, inner, bottom, top, palette.DANGER))
        parts.append(Stroke(((edge, bottom), (edge, top)), faded(palette.DANGER, 0.55), 1.2))
    return Shape(tuple(parts))


def side_glow(edge: float, inner: float, bottom: float, top: float, colour: Colour) -> Fill:
    """An upright band that fades from x = `edge` to nothing at x = `inner`."""
    glow, clear = faded(colour, 0.24), faded(colour, 0)
    corners = (edge, bottom), (edge, top), (inner, top), (inner, bottom)
    return Fill(corners, (glow, glow, clear, clear))


@lru_cache(maxsize=8)
def _facets(surface: Surface, floor: float) -> tuple[list[_Facet], list[XY]]:
    """Triangles between ever coarser rows of corners, and the lowest of those rows."""
    chance = Random(surface.top)
    facets: list[_Facet] = []

    def add(a: XY, b: XY, tip: XY, rows: tuple[int, int, int]) -> None:
        slope = (b[1] - a[1]) / (b[0] - a[0] or 1)
        light = 0.5 + 0.42 * slope / (0.7 + abs(slope)) + chance.uniform(-0.08, 0.08)
        facets.append(_Facet((a, b, tip), rows, round(light * _SHADES)))

    upper = list(_subdivided(surface.vertices))
    for row, (spacing, depth) in enumerate(_STRATA):
        last, lower = len(upper) - 1, list[XY]()
        walls = [n for n in range(last) if upper[n][0] == upper[n + 1][0]]
        picks = sorted({*range(0, last, spacing), *walls, last})
        bounds = [0, *[(a + b + 1) // 2 for a, b in pairwise(picks)], last]
        for pick, (first, final) in zip(picks, pairwise(bounds), strict=True):
            fan, x = upper[first : final + 1], upper[pick][0]
            corner = x, max(_ceiling(fan, x) - depth * chance.uniform(0.5, 1.5), floor)
            if lower:
                add(lower[-1], corner, fan[0], (row + 1, row + 1, row))
            for a, b in pairwise(fan):
                add(a, b, corner, (row, row, row + 1))
            lower.append(corner)
        upper = lower
    return facets, upper


def _subdivided(line: Sequence[XY]) -> Iterator[XY]:
    for (x0, y0), (x1, y1) in pairwise(line):
        steps = ceil((x1 - x0) / _LONGEST_FACET) or 1
        yield from ((x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(steps))
    yield line[-1]


def _ceiling(line: Sequence[XY], x: float) -> float:
    """The highest place at `x` that sees all of a line from below, so no facet sticks out of it."""
    slopes = [
        y0 + (y1 - y0) * (x - x0) / (x1 - x0) for (x0, y0), (x1, y1) in pairwise(line) if x1 > x0
    ]
    return min(slopes + [y for _, y in line])


def _down_to(floor: float, line: Sequence[XY], top: Colour, bottom: Colour) -> list[Fill]:
    return [
        Fill((start, end, (end[0], floor), (start[0], floor)), (top, top, bottom, bottom))
        for start, end in pairwise(line)
    ]


def _craters(surface: Surface, floor: float) -> list[Stroke | Fill]:
    """Small craters on the face of the rock."""
    chance = Random(surface.top)
    left, right = surface.vertices[0][0], surface.vertices[-1][0]
    parts: list[Stroke | Fill] = []
    for slot in range(1, int((right - left) / _WIDTH_PER_CRATER)):
        x, radius = left + slot * _WIDTH_PER_CRATER + chance.uniform(-9, 9), chance.uniform(3, 9)
        roof = min(surface.height_at(x + side * radius) or 0.0 for side in (-1, 0, 1)) - 40
        if roof > floor + radius:
            rim = ellipse(x, chance.uniform(floor + radius, roof), radius, radius / 2.8, 12)
            parts.append(Fill(rim, (faded(palette.SPACE, 0.25),)))
            parts.append(Stroke(rim[:7], faded(palette.SPACE, 0.25), 0.7))
            parts.append(Stroke((*rim[6:], rim[0]), faded(palette.RIDGE, 0.13), 0.7))
    return parts

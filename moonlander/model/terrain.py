"""How a random stream becomes terrain with one platform, in a world of any size."""

from math import ceil, floor
from random import Random

from moonlander.geometry.point import Point
from moonlander.geometry.relief import between, limit_steps, moonscape, whole_between
from moonlander.geometry.surface import XY, Surface
from moonlander.model.rules import PLATFORM_WIDTH

# Shares of the world's height, measured from its floor
_VALLEY_FLOOR = (0.09, 0.14)
_PEAK = (0.42, 0.6)
_HIGHEST_DECK = 0.55
_LEAST_RELIEF = 0.2

_SEGMENT_WIDTH = 4
_STEEPEST = 2.5
_APRON = 26  # the ground this near the platform's centre is lower than the deck
_DECK_RISE = 5


def generate_terrain(
    chance: Random, top_left: Point, bottom_right: Point, width: float
) -> tuple[Surface, Point]:
    """Return the surface, with the platform built in, and the centre of the deck."""
    left, bottom = top_left.getX(), bottom_right.getY()
    height = top_left.getY() - bottom
    segments = ceil(width / _SEGMENT_WIDTH)
    spacing = width / segments
    xs = [left + index * spacing for index in range(segments)] + [bottom_right.getX()]
    # A narrow world has little room for hills beside the apron.
    least_relief = min(_LEAST_RELIEF * height, (width - 2 * _APRON - 2 * spacing) / 4)

    while True:  # levelling the apron now and then leaves too flat a world, so draw again
        low = bottom + height * between(chance, *_VALLEY_FLOOR)
        ys = moonscape(chance, segments, low, bottom + height * between(chance, *_PEAK))
        deck_x = whole_between(chance, ceil(left + width / 4), floor(left + width * 3 / 4))
        site = round((deck_x - left) / spacing)
        deck_y = floor(min(ys[site] + _DECK_RISE, bottom + height * _HIGHEST_DECK))
        apron_y = deck_y - _DECK_RISE
        ys = [
            apron_y if abs(x - deck_x) < _APRON + spacing else y
            for x, y in zip(xs, ys, strict=True)
        ]
        limit_steps(ys, site, _STEEPEST * spacing)
        ground = [(x, round(y, 2)) for x, y in zip(xs, ys, strict=True)]
        if max(ys) - min(ys) > least_relief + 1:
            return _with_platform(ground, deck_x, deck_y), Point(deck_x, deck_y)


def _with_platform(ground: list[XY], deck_x: int, deck_y: int) -> Surface:
    """Stand a solid platform on the level apron."""
    left, right = deck_x - PLATFORM_WIDTH / 2, deck_x + PLATFORM_WIDTH / 2
    foot = deck_y - _DECK_RISE
    return Surface(
        [(x, y) for x, y in ground if x < left]
        + [(left, foot), (left, deck_y), (right, deck_y), (right, foot)]
        + [(x, y) for x, y in ground if x > right]
    )

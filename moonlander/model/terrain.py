"""How a random stream becomes terrain with one platform, in a world of any size."""

from math import ceil, floor
from random import Random

from moonlander.geometry.point import Point
from moonlander.geometry.relief import between, limit_steps, moonscape, whole_between
from moonlander.geometry.surface import Surface
from moonlander.model.rules import FOOT_REACH, PLATFORM_WIDTH

# Shares of the world's height, measured from its floor
_VALLEY_FLOOR = (0.09, 0.14)
_PEAK = (0.42, 0.6)
_HIGHEST_DECK = 0.55
_LEAST_RELIEF = 0.2

_SEGMENT_WIDTH = 4
_STEEPEST = 2.5
_DECK_RISE = 5
# The ground this near the platform's centre is lower than the deck, so a foot can hang over.
_APRON = PLATFORM_WIDTH / 2 + FOOT_REACH + 0.5

SMALLEST_WORLD = ceil(2 * _APRON) + 28  # each way: room for the apron, and for a hill beside it


def count_samples(top_left: Point, bottom_right: Point) -> int:
    """How many evenly spaced heights describe the ground of this world."""
    return ceil((bottom_right.getX() - top_left.getX()) / _SEGMENT_WIDTH) + 1


def generate_terrain(
    chance: Random, top_left: Point, bottom_right: Point, samples: int
) -> tuple[tuple[float, ...], Point]:
    """Return the ground's heights from left to right, and the centre of the deck."""
    left, bottom = top_left.getX(), bottom_right.getY()
    width, height = bottom_right.getX() - left, top_left.getY() - bottom
    xs = _sample_places(top_left, bottom_right, samples)
    spacing = width / (samples - 1)
    # A narrow world has little room for hills beside the apron.
    least_relief = min(_LEAST_RELIEF * height, (width - 2 * _APRON - 2 * spacing) / 4)
    # The deck stands in the middle half of the world, and wholly inside it.
    leftmost = ceil(left + max(width / 4, PLATFORM_WIDTH / 2))
    rightmost = floor(left + min(width * 3 / 4, width - PLATFORM_WIDTH / 2))

    while True:  # levelling the apron now and then leaves too flat a world, so draw again
        low = bottom + height * between(chance, *_VALLEY_FLOOR)
        ys = moonscape(chance, samples - 1, low, bottom + height * between(chance, *_PEAK))
        deck_x = whole_between(chance, leftmost, rightmost)
        site = round((deck_x - left) / spacing)
        deck_y = floor(min(ys[site] + _DECK_RISE, bottom + height * _HIGHEST_DECK))
        apron_y = deck_y - _DECK_RISE
        ys = [
            apron_y if abs(x - deck_x) < _APRON + spacing else y
            for x, y in zip(xs, ys, strict=True)
        ]
        limit_steps(ys, site, _STEEPEST * spacing)
        if max(ys) - min(ys) > least_relief + 1:
            return tuple(float(round(y, 2)) for y in ys), Point(deck_x, deck_y)


def build_surface(
    heights: tuple[float, ...], deck: Point, top_left: Point, bottom_right: Point
) -> Surface:
    """Join the heights into a line, and stand the platform on it."""
    xs = _sample_places(top_left, bottom_right, len(heights))
    return Surface(zip(xs, heights, strict=True)).with_pad(deck.getX(), deck.getY(), PLATFORM_WIDTH)


def _sample_places(top_left: Point, bottom_right: Point, samples: int) -> list[float]:
    left, right = top_left.getX(), bottom_right.getX()
    spacing = (right - left) / (samples - 1)
    return [left + index * spacing for index in range(samples - 1)] + [right]

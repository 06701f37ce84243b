"""Random lunar relief, as evenly spaced heights.

Only `Random.random()` and plain arithmetic appear here. They give the same bits on every platform
and Python version; `uniform`, `sin`, `**` and `sum` make no such promise.
"""

from random import Random

# (hills across the whole width, their height) from mountain ranges down to boulders
_HILL_SIZES = ((2, 1.0), (5, 0.62), (11, 0.24), (26, 0.07))
_ROUGHNESS = 0.014
_CRATERS = 3
_CRATER_RADIUS = (0.045, 0.1)  # as a share of the width
_CRATER_DEPTH = 1.9  # for each unit of radius


def between(chance: Random, low: float, high: float) -> float:
    """A random number from `low` up to `high`."""
    return low + (high - low) * chance.random()


def whole_between(chance: Random, low: int, high: int) -> int:
    """A random whole number from `low` to `high`, both included."""
    return low + int((high - low + 1) * chance.random())


def moonscape(chance: Random, segments: int, low: float, high: float) -> list[float]:
    """`segments + 1` heights that span `low` to `high`: peaks, valleys, craters and roughness."""
    places = [index / segments for index in range(segments + 1)]
    heights = [_ROUGHNESS * chance.random() for _ in places]
    for count, size in _HILL_SIZES:
        _add_hills(heights, places, [size * chance.random() for _ in range(count + 2)], chance)
    for _ in range(_CRATERS):
        _dig_crater(heights, places, chance.random(), between(chance, *_CRATER_RADIUS))
    lowest, highest = min(heights), max(heights)
    return [low + (high - low) * (height - lowest) / (highest - lowest) for height in heights]


def limit_steps(heights: list[float], anchor: int, most: float) -> None:
    """Working outward from `anchor`, keep each height within `most` of its inner neighbour."""
    for indices, inward in ((range(anchor + 1, len(heights)), -1), (range(anchor)[::-1], 1)):
        for index in indices:
            neighbour = heights[index + inward]
            heights[index] = min(max(heights[index], neighbour - most), neighbour + most)


def _add_hills(
    heights: list[float], places: list[float], knots: list[float], chance: Random
) -> None:
    """Add straight slopes between evenly spaced knots, slid sideways so that no two sizes align."""
    slide = chance.random()
    for index, place in enumerate(places):
        knot, share = divmod(place * (len(knots) - 2) + slide, 1)
        before, after = knots[int(knot)], knots[int(knot) + 1]
        heights[index] += before + (after - before) * share


def _dig_crater(heights: list[float], places: list[float], centre: float, radius: float) -> None:
    """Sink a bowl, and throw up a rim that fades out over another radius."""
    depth = _CRATER_DEPTH * radius
    rim = depth / 2
    for index, place in enumerate(places):
        distance = abs(place - centre) / radius
        if distance < 1:
            heights[index] += rim - (depth + rim) * (1 - distance * distance)
        elif distance < 2:
            heights[index] += rim * (2 - distance) * (2 - distance)

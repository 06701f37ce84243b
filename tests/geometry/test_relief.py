"""Random numbers in a range, and the hills made from them."""

from random import Random
from types import SimpleNamespace

import pytest

from moonlander.geometry.relief import between, limit_steps, moonscape, whole_between


@pytest.mark.parametrize(
    ("draw", "number", "whole"), [(0.0, -2, -2), (0.5, 0.5, 1), (1 - 2**-53, 3, 3)]
)
def test_a_draw_covers_its_range_and_no_more(draw, number, whole):
    chance = SimpleNamespace(random=lambda: draw)
    assert between(chance, -2, 3) == pytest.approx(number)
    assert whole_between(chance, -2, 3) == whole


@pytest.mark.parametrize("segments", [1, 20, 333])
def test_a_moonscape_spans_the_heights_asked_for(segments):
    heights = moonscape(Random(1), segments, -30, 50)
    assert len(heights) == segments + 1
    assert (min(heights), max(heights)) == pytest.approx((-30, 50))


def test_a_moonscape_needs_nothing_of_a_generator_but_random():
    only_random = SimpleNamespace(random=Random(1).random)
    assert moonscape(only_random, 50, 0, 1) == moonscape(Random(1), 50, 0, 1)


def test_steps_are_limited_outward_from_the_anchor():
    heights = [9, -9, 0, 9, 3, 9, -9]
    limit_steps(heights, anchor=2, most=2)
    assert heights == [0, -2, 0, 2, 3, 5, 3]

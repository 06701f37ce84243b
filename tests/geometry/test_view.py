"""A rectangle of the world."""

import pytest

from moonlander.geometry.view import View

VIEW = View(left=10, bottom=20, width=30, height=70)


def test_its_far_sides():
    assert (VIEW.right, VIEW.top) == (40, 90)


@pytest.mark.parametrize("x", [9, 10, 25, 40, 41])
@pytest.mark.parametrize("y", [19, 20, 50, 90, 91])
def test_it_contains_its_inside_and_its_border(x, y):
    assert VIEW.contains(x, y) is (x not in (9, 41) and y not in (19, 91))

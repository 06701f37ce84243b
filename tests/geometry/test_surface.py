"""The surface, and the sweep of a base at any angle."""

from itertools import pairwise
from random import Random

import pytest

from moonlander.geometry.surface import Surface

# A plain at 10, a spike up to 30 at x = 25, and a block from x = 50 to 60 whose top is at 20.
LAND = Surface(
    [(0, 10), (20, 10), (25, 30), (30, 10), (50, 10), (50, 20), (60, 20), (60, 10), (80, 12)]
)


def test_it_keeps_its_own_vertices():
    vertices = [(0, 1), (5, 3), (9, 2)]
    surface = Surface(vertices)
    vertices.clear()
    assert (surface.vertices, surface.top) == (((0, 1), (5, 3), (9, 2)), 3)


def test_surfaces_are_equal_and_hash_alike_by_their_vertices():
    twin, lower, higher = Surface(LAND.vertices), Surface([(0, 1)]), Surface([(0, 99)])
    assert (twin, hash(twin)) == (LAND, hash(LAND))
    assert all(other != LAND for other in (lower, higher, LAND.vertices))
    assert lower != higher != lower


@pytest.mark.parametrize(
    ("x", "height"),
    [(-0.01, None), (0, 10), (21, 14), (29, 14), (50, 20), (60, 20), (75, 11.5), (80.01, None)],
)
def test_the_height_follows_the_line_and_a_wall_counts_by_its_top(x, height):
    assert LAND.height_at(x) == height


@pytest.mark.parametrize(
    ("foot", "other_foot", "dx", "dy", "share"),
    [
        pytest.param((5, 14), (5, 14), 0, -8, 0.5, id="a point falls on the plain"),
        pytest.param((40, 15), (40, 15), 40, 0, 0.25, id="a point flies into a wall"),
        pytest.param((5, 14), (5, 14), 0, 0, None, id="at rest in the air"),
        pytest.param((5, 10), (5, 10), 0, 9, 0, id="at rest on the ground"),
        pytest.param((5, 12), (9, 15), 0, -8, 0.25, id="the left foot is lower"),
        pytest.param((5, 15), (9, 12), 0, -8, 0.25, id="the right foot is lower"),
        pytest.param((35, 15), (39, 12), 0, -2.5, 0.8, id="only the right foot gets down"),
        pytest.param((35, 12), (39, 15), 0, -2.5, 0.8, id="only the left foot gets down"),
        pytest.param((5, 15), (5, 12), 0, -8, 0.25, id="the base is upright"),
        pytest.param((21, 30), (29, 34), 0, -8, 0.25, id="the spike meets a tilted base"),
        pytest.param((22, 27), (28, 33), 0, 9, 0, id="a tilted base rests on the spike"),
        pytest.param((22, 27.1), (28, 33.1), 0, 9, None, id="a tilted base lifts off the spike"),
        pytest.param((-9, 5), (-5, 5), 0, -50, None, id="left of everything"),
        pytest.param((85, 5), (89, 5), 0, -50, None, id="right of everything"),
        pytest.param((78, 14), (88, 14), 0, -4, 0.5, id="half over the end"),
    ],
)
def test_a_sweep_stops_at_first_contact(foot, other_foot, dx, dy, share):
    assert LAND.sweep(foot, other_foot, dx, dy) == pytest.approx(share)
    assert LAND.sweep(other_foot, foot, dx, dy) == pytest.approx(share)


@pytest.mark.parametrize(
    ("left", "right", "point"),
    [
        pytest.param(2, 8, (5, 10), id="level: the middle"),
        pytest.param(12, 21, (21, 14), id="rising"),
        pytest.param(29, 40, (29, 14), id="falling"),
        pytest.param(21, 40, (25, 30), id="a spike"),
        pytest.param(40, 50, (50, 20), id="just reaching a wall"),
        pytest.param(38, 54, (50, 20), id="partly on the block"),
        pytest.param(57, 69, (60, 20), id="partly off the block"),
        pytest.param(-9, -5, (0, 10), id="left of everything"),
        pytest.param(75, 95, (80, 12), id="over the right end"),
    ],
)
def test_the_highest_point_of_a_stretch_decides_the_clearance(left, right, point):
    assert LAND.highest_between(left, right) == point
    assert LAND.clearance(left, right, 15) == 15 - point[1]


def test_a_pad_stands_on_the_ground_and_replaces_what_it_covers():
    slope = Surface([(0, 0), (4, 2), (5, 3), (6, 2), (10, 4)])
    walls = ((4, 2), (4, 9), (6, 9), (6, 2))
    assert slope.with_pad(5, 9, 2).vertices == ((0, 0), *walls, (10, 4))
    assert slope.with_pad(2, 9, 2).vertices[1:5] == ((1, 0.5), (1, 9), (3, 9), (3, 1.5))


@pytest.mark.parametrize(("x", "missing"), [(1, -1), (79, 81)])
def test_a_pad_cannot_hang_over_an_end(x, missing):
    with pytest.raises(ValueError, match=f"none at x = {missing}"):
        LAND.with_pad(x, 50, 4)


def gap(surface, foot, other_foot, dx, dy):
    """The least height of a moved base over the surface: under a foot, or over a vertex."""
    (x0, y0), (x1, y1) = sorted((x + dx, y + dy) for x, y in (foot, other_foot))
    xs = [x0, x1, *(x for x, _ in surface.vertices if x0 < x < x1)]
    return min(y0 + (y1 - y0) * (x - x0) / (x1 - x0) - surface.height_at(x) for x in xs)


def test_any_sweep_is_clear_up_to_its_contact_and_touches_there():
    chance = Random(2)
    surface = Surface((x, chance.uniform(-15, 15)) for x in range(-98, 99, 7))
    shares = []
    for _ in range(300):
        x, y, dx, dy = (chance.uniform(-30, 30) for _ in range(4))
        base = (x, y + 10), (x + chance.uniform(-20, 20), y + chance.uniform(0, 20))
        share = surface.sweep(*base, dx, dy)
        shares.append(share)
        assert (share == 0) == (gap(surface, *base, 0, 0) <= 0)
        if share != 0:
            path = [step / 8 * (share or 1) for step in range(9)]
            *before, last = [gap(surface, *base, dx * part, dy * part) for part in path]
            assert min(before) > 0
            assert last > 0 if share is None else last == pytest.approx(0, abs=1e-9)
    assert min(shares.count(None), shares.count(0), len(set(shares))) > 30


def test_a_long_surface_is_solid_all_along():
    surface = Surface((x, x % 2) for x in range(600))
    for x, next_x in pairwise(range(0, 600, 37)):
        assert surface.sweep((x, 3), (x + 2, 3), next_x - x, -4) == pytest.approx(0.5)


def test_a_move_that_ends_exactly_on_the_surface_is_never_more_than_whole():
    shares = {LAND.sweep((5, 10 + n / 10), (9, 10 + n / 10), 0, -n / 10) for n in range(1, 30)}
    assert 1 - 1e-9 < min(shares) <= max(shares) == 1


@pytest.mark.parametrize("side", [-1, 1])
def test_rounding_never_hides_a_point_that_clips_either_end_of_the_surface(side):
    valley = Surface([(-0.7, 0.9), (0, 0), (0.7, 0.9)])
    for run in (tenths / 10 for tenths in range(1, 30)):
        point = side * (0.7 - run), 0.9 + run
        assert valley.sweep(point, point, side * 2 * run, -2 * run) == pytest.approx(0.5)

"""The world, its terrain and its platform."""

from itertools import pairwise

import pytest

from moonlander import Game, Point
from moonlander.flight.autopilot import plan_landing
from moonlander.flight.search import finish
from tests.acceptance.scenario import (
    PEAK_DECK_SEED,
    SEEDS,
    at,
    deck_of,
    heights_of,
    near_deck,
    new_game,
    new_ground,
    xy,
)


@pytest.mark.rule("world")
def test_the_world_runs_from_minus_200_to_200():
    assert Game().getGround().getCorners() == (Point(-200, 200), Point(200, -200))


@pytest.mark.rule("world", "edges")
@pytest.mark.parametrize("side", [-1, 1])
def test_the_sides_of_the_world_are_at_200(side):
    ground = new_ground()
    assert ground.isAboveGround(Point(side * 199.999, 100))
    assert not ground.isAboveGround(Point(side * 200, 100))
    assert not ground.isAboveGround(Point(side * 201, 100))


@pytest.mark.rule("terrain")
def test_games_with_no_seed_differ():
    assert len({xy(Game().getGround().getPlatformPosition()) for _ in range(8)}) > 1


@pytest.mark.rule("terrain")
def test_the_terrain_differs_visibly_from_seed_to_seed():
    for one, other in pairwise(map(heights_of, SEEDS)):
        assert max(abs(one[x] - other[x]) for x in one) > 30


@pytest.mark.rule("terrain")
def test_one_platform_is_drawn_where_the_deck_is():
    (platform,) = new_game().screen.named("platform")
    assert (platform.x, platform.y) == (-51, -46)


@pytest.mark.rule("terrain")
def test_a_gentle_descent_lands_on_one_stretch_only():
    heights = heights_of(7)
    landings = [
        x for x in range(-190, 191, 5) if at(x, heights[x] + 3, 0, -1).fly().outcome == "landed"
    ]
    assert landings == [-65, -60, -55, -50, -45, -40]


@pytest.mark.rule("terrain-shape")
def test_the_surface_stays_between_minus_200_and_40_and_spans_at_least_80():
    for seed in SEEDS:
        heights = heights_of(seed).values()
        assert min(heights) >= -200, seed
        assert max(heights) <= 40, seed
        assert max(heights) - min(heights) >= 80, seed


@pytest.mark.rule("terrain-shape", "terrain")
def test_the_slope_is_at_most_3_except_at_the_two_sides_of_the_platform():
    for seed in SEEDS:
        heights, (deck_x, _) = heights_of(seed), deck_of(seed)
        walls = [x + 0.5 for x in range(-200, 200) if abs(heights[x + 1] - heights[x]) > 3]
        assert walls == [deck_x - 15.5, deck_x + 15.5], seed


@pytest.mark.rule("terrain-shape", "known-faults")
@pytest.mark.parametrize("seed", [*range(4), 62, 139, 526, 963, 3522])  # the last five are extremes
def test_every_start_can_be_won(seed):
    scene = new_game(seed)
    for thrusters in finish(plan_landing(scene.game.copy())):
        scene.game.handleInput(thrusters)
        scene.game.advance()
    assert scene.outcome == "landed"


@pytest.mark.rule("platform")
def test_the_deck_is_flat_and_31_wide():
    for seed in SEEDS:
        ground, (deck_x, deck_y) = new_ground(seed), deck_of(seed)
        assert ground.getPlatformWidth() == 31
        for offset in (-15.5, -7, 0, 7, 15.5):
            assert ground.getGround(Point(deck_x + offset, 0)).getY() == deck_y, seed
        for offset in (-15.501, 15.501):
            assert ground.getGround(Point(deck_x + offset, 0)).getY() < deck_y, seed


@pytest.mark.rule("platform")
def test_the_centre_of_the_deck_keeps_to_its_range():
    xs, ys = zip(*map(deck_of, SEEDS), strict=True)
    assert (min(xs), max(xs)) == (-100, 100)
    assert min(ys) >= -170
    assert max(ys) == 20


@pytest.mark.rule("platform", "known-faults")
def test_the_ground_within_26_of_the_centre_is_lower_than_the_deck():
    for seed in SEEDS:
        heights, (deck_x, deck_y) = heights_of(seed), deck_of(seed)
        assert all(heights[x] < deck_y for x in heights if 15.5 < abs(x - deck_x) <= 26), seed


@pytest.mark.rule("platform")
@pytest.mark.parametrize("side", [-1, 1])
def test_the_platform_is_solid_from_the_side(side):
    scene = near_deck(side * 26, -0.5, dx=-side, dy=0.1, seed=PEAK_DECK_SEED).fly()
    assert (scene.outcome, scene.place) == ("crashed", (side * 25.5, -0.5))


@pytest.mark.rule("platform")
@pytest.mark.parametrize("y", [-46.001, -50, -199])
def test_the_platform_is_solid_all_the_way_down(y):
    assert not new_ground().isAboveGround(Point(-51, y))


@pytest.mark.rule("elevation")
@pytest.mark.parametrize(
    ("x", "height"),
    [(40, 7.25), (42, 6.77), (-51, -46), (-200, -94.52), (-199, -92.94), (200, -66.1)],
)
def test_get_ground_is_the_surface_point_and_get_altitude_the_height_above_it(x, height):
    ground = new_ground()
    assert xy(ground.getGround(Point(x, 123))) == pytest.approx((x, height))
    assert ground.getAltitude(Point(x, height + 12.5)) == 12.5
    assert ground.getAltitude(Point(x, height - 2)) == -2


@pytest.mark.rule("elevation", "world")
@pytest.mark.parametrize("x", [-1e6, -200.001, 200.001, 1e6])
def test_outside_the_world_the_ground_is_its_floor(x):
    assert new_ground().getGround(Point(x, 0)) == Point(x, -200)


@pytest.mark.rule("elevation")
@pytest.mark.parametrize(
    ("x", "y", "is_above"),
    [
        (40, 7.251, True),
        (40, 7.25, False),
        (40, 7.249, False),
        (-51, -45.999, True),
        (-51, -46, True),
        (-35.5, -46, True),
        (-35.499, -51, False),
        (0, 5000, True),
    ],
)
def test_above_ground_means_over_the_terrain_or_on_or_over_the_deck(x, y, is_above):
    assert new_ground().isAboveGround(Point(x, y)) is is_above

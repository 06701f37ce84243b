"""What holds for any seed, any keys and any size of world."""

from decimal import Decimal
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from moonlander import Game, Point
from moonlander.geometry.exact import exact_sum
from tests.acceptance.scenario import Scene, at, clearance, keys, new_game, survey, xy

seeds = st.integers(0, 2**63 - 1)
letters = st.sampled_from(["", "L", "R", "D", "LR", "LD", "RD", "LRD"])
presses = st.lists(st.tuples(letters, st.integers(1, 25)), max_size=10).map(
    lambda runs: [held for held, frames in runs for _ in range(frames)]
)


@given(st.integers(0, 60), presses)
def test_fuel_is_never_negative_and_pays_for_exactly_what_fired(fuel, presses):
    scene = at(y=5000, fuel=fuel)
    for held in presses[:40]:
        fuel -= scene.fly(held).game.getFlames().getFuelCost()
        assert scene.fuel == fuel >= 0


@given(st.integers(0, 9), letters)
def test_limited_thrusters_are_affordable_and_were_all_asked_for(fuel, held):
    fired = keys(held).limitedTo(fuel)
    assert fired.getFuelCost() <= fuel
    lit = zip("LRD", (fired.isLeft(), fired.isRight(), fired.isBottom()), strict=True)
    assert {letter for letter, is_lit in lit if is_lit} <= set(held)


@given(seeds, st.floats(-190, 190), st.floats(-40, 40), st.floats(-40, 0), presses)
def test_a_flying_lander_is_never_inside_the_ground(seed, x, dx, dy, presses):
    scene = at(x, 41, dx, dy, seed=seed)
    ground = scene.game.getGround()
    for held in [*presses[:10], *[""] * 200]:
        if scene.fly(held).outcome != "flying":
            break
        assert ground.isAboveGround(scene.game.getLander().getPoint())
        assert clearance(ground, *scene.place) > 0
    assert scene.outcome != "flying"
    assert clearance(ground, *scene.place) > -1e-6


@given(seeds, presses)
def test_equal_seeds_and_keys_give_equal_flights(seed, presses):
    one, other = new_game(seed), new_game(seed)
    for held in presses:
        assert one.fly(held).state == other.fly(held).state


@given(seeds, letters, presses)
def test_a_finished_flight_never_changes(seed, held, presses):
    scene = new_game(seed).fly(held, frames=20).fly_to_the_end()
    ending = scene.state, scene.game.getMessage()
    for later in presses:
        assert (scene.fly(later).state, scene.game.getMessage()) == ending


@given(seeds, st.integers(-900, 900), st.integers(80, 500), st.integers(80, 3000))
def test_a_world_of_any_size_has_bounded_terrain_and_a_clear_platform(seed, corner, width, height):
    right, top = corner + width, corner + height
    scene = Scene(Game(Point(corner, top), Point(right, corner), seed=seed))
    ground = scene.game.getGround()
    heights = survey(ground, corner, right)
    deck_x, deck_y = xy(ground.getPlatformPosition())
    assert corner < min(heights.values()) < max(heights.values()) < scene.place[1]
    assert corner + 10 <= scene.place[0] <= right - 10
    assert sum(abs(a - b) > 3 for a, b in pairwise(heights.values())) == 2
    assert all(heights[x] < deck_y for x in heights if 15.5 < abs(x - deck_x) <= 26)


@given(st.lists(st.integers(-(10**12), 10**12), max_size=20))
def test_sums_agree_with_decimal_arithmetic(billionths):
    total = 0.0
    for count in billionths:
        total = exact_sum(total, count / 10**9)
    assert total == float(Decimal(sum(billionths)) / 10**9)

"""The autopilot lands from every start, on little fuel, and takes over in mid-flight."""

from statistics import mean, median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moonlander import Game, Lander, Point, Thrusters, Velocity
from moonlander.flight.autopilot import Autopilot, find_par, plan_landing
from moonlander.flight.route import least_fuel
from moonlander.flight.search import finish
from moonlander.modes.games.course import MODE, Course
from moonlander.modes.registry import find_mode
from tests.flight.flying import COAST, DOWN, LEFT, RIGHT, after, flown_by, near_deck

seeds = st.integers(0, 2**63 - 1)
keys = st.builds(Thrusters, left=st.booleans(), right=st.booleans(), bottom=st.booleans())
runs = st.lists(st.tuples(keys, st.integers(1, 25)), max_size=6)


def lands(game):
    """Whether there is a plan. Any plan must land, and on its very last frame."""
    plan = finish(plan_landing(game))
    if plan is not None:
        assert after(game, plan[:-1]).getLander().isFlying()
        assert after(game, plan).getLander().isLanded()
    return plan is not None


@settings(max_examples=30)
@given(seeds)
def test_it_lands_from_any_start_and_its_fuel_is_par(seed):
    lander = flown_by(Autopilot(), Game(seed=seed))
    assert lander.isLanded()
    assert 500 - lander.getFuel() == finish(find_par(seed))


def test_par_is_the_bound_on_most_seeds_and_within_2_percent_on_average():
    ratios = [finish(find_par(seed)) / least_fuel(Game(seed=seed)) for seed in range(150)]
    assert min(ratios) == median(ratios) == 1
    assert mean(ratios) <= 1.02


@pytest.mark.parametrize(
    ("seed", "par"), [(0, 71), (1, 61), (7, 43), (451, 92), (572, 101), (2**63 - 1, 55)]
)
def test_a_seed_keeps_its_par(seed, par):
    assert finish(find_par(seed)) == par


def test_a_mode_has_par_only_if_its_autopilot_lands_and_needs_fuel():
    def par_from(game):
        return finish(find_par(0, MODE._replace(start=lambda seed: Course(game))))

    assert par_from(near_deck(0, 240)) == 45
    assert par_from(near_deck(0, 240, fuel=44)) is None
    assert par_from(near_deck(0, 20)) is None
    assert finish(find_par(7, find_mode("vector"))) is None


def test_planning_changes_nothing_and_gives_the_same_plan_again():
    game = after(Game(seed=7), [LEFT] * 20)
    before = game.getLander()
    assert finish(plan_landing(game)) == finish(plan_landing(game))
    now = game.getLander()
    assert (now.getPoint(), now.getVelocity()) == (before.getPoint(), before.getVelocity())
    assert now.getFuel() == before.getFuel()


@settings(max_examples=40)
@given(seeds, runs)
def test_after_any_keys_the_pilot_lands_exactly_when_there_is_a_plan(seed, flown):
    game = after(Game(seed=seed), [keys for keys, count in flown for _ in range(count)])
    if game.getLander().isFlying():
        assert flown_by(Autopilot(), game).isLanded() == lands(game)


@pytest.mark.parametrize("seed", range(3))
def test_it_can_take_over_anywhere_along_its_own_flight(seed):
    game = Game(seed=seed)
    for thrusters in finish(plan_landing(game)):
        assert lands(game)
        game = after(game, [thrusters])


@settings(max_examples=25)
@given(seeds, st.integers(-185, 185))
def test_it_climbs_out_of_any_valley(seed, x):
    ground = Game(seed=seed).getGround()
    floor = max(ground.getGround(Point(x + foot, 0)).getY() for foot in range(-10, 11))
    assert lands(Game(seed=seed, lander=Lander(Point(x, floor + 4))))


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(near_deck(0, 1500, dy=8), id="far above the screen"),
        pytest.param(near_deck(0, 200, dx=4, dy=1), id="overshooting"),
        pytest.param(near_deck(-21.337, 200.123456, 0.777, -1.01), id="between tenths"),
        pytest.param(near_deck(50, 240, fuel=10**12), id="a huge tank"),
        pytest.param(near_deck(0, 240, fuel=45), id="not a drop to spare"),
        pytest.param(near_deck(14, 3, dx=1, fuel=0), id="skimming the deck with no fuel"),
        pytest.param(near_deck(15.1, 1.7, 0.5, -0.5, fuel=2), id="one nudge from the deck's edge"),
        pytest.param(Game(Point(0, 900), Point(1500, 0), seed=3), id="another world"),
    ],
)
def test_it_takes_over(game):
    assert lands(game)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(near_deck(0, 240, fuel=44), id="too little fuel"),
        pytest.param(near_deck(0, 30, dy=-8), id="too fast"),
        pytest.param(Game(seed=1, lander=Lander(Point(190, 150), Velocity(4, 0))), id="the edge"),
        pytest.param(near_deck(0, -3), id="underground"),
        pytest.param(near_deck(0, 100, 1e12, -1e12), id="absurdly fast"),
        pytest.param(near_deck(0, 1e12), id="absurdly high"),
    ],
)
def test_with_no_way_down_there_is_no_plan_and_it_coasts(game):
    assert not lands(game)
    assert Autopilot()(game) == COAST


def test_it_burns_nothing_when_coasting_lands():
    assert set(finish(plan_landing(near_deck(10, 5, dx=1, dy=-1)))) == {COAST}


def test_a_finished_flight_needs_no_keys_if_it_landed_and_has_no_plan_if_it_crashed():
    assert finish(plan_landing(after(near_deck(0, 1), [COAST]))) == ()
    assert finish(plan_landing(after(near_deck(0, 1, dy=-5), [COAST]))) is None


def test_it_plans_again_when_someone_else_touches_the_keys():
    game, pilot = Game(seed=7), Autopilot()
    for _ in range(10):
        game = after(game, [pilot(game)])
    assert flown_by(pilot, after(game, [DOWN] * 15 + [RIGHT] * 5)).isLanded()


def test_one_pilot_flies_game_after_game():
    pilot = Autopilot()
    assert all(flown_by(pilot, Game(seed=seed)).isLanded() for seed in (1, 1, 2))


def test_a_long_search_pauses_after_every_few_frames_that_it_flies(monkeypatch):
    stretches, advance = [0], Game.advance

    def counted(game):
        stretches[-1] += 1
        advance(game)

    monkeypatch.setattr(Game, "advance", counted)
    for _ in plan_landing(near_deck(0, 1500, dy=8)):
        stretches.append(0)
    assert sum(stretches) > 200
    assert max(stretches) <= 50

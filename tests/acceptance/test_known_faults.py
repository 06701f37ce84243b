"""Faults that players have reported in other landers. test_world.py covers unwinnable terrain."""

import pytest

from moonlander import Game, Lander, Point
from tests.acceptance.scenario import SEEDS, Scene, at, near_deck, new_game

pytestmark = pytest.mark.rule("known-faults")


@pytest.mark.rule("contact")
@pytest.mark.parametrize("speed", [50, 1e3, 1e9, 1e100])
def test_a_fast_lander_does_not_skip_through_the_surface(speed):
    assert near_deck(0, 30, dy=-speed).fly().state[:2] == ("crashed", (0, 0))
    assert at(40, 30, dy=-speed).fly().state[:2] == ("crashed", (40, 7.25))


@pytest.mark.rule("contact")
@pytest.mark.parametrize(("x", "dx", "stop"), [(0, 80, 30), (80, -80, 50)])
def test_a_fast_lander_does_not_skip_through_the_tip_of_a_peak(x, dx, stop):
    assert at(x, 7.25, dx, dy=0.1).fly().state[:2] == ("crashed", (stop, 7.25))
    assert at(x, 7.26, dx, dy=0.1).fly().outcome == "flying"


@pytest.mark.parametrize("dx", [-3.1, 3.1])
def test_sideways_speed_is_judged_too(dx):
    assert near_deck(0, 0.1, dx).fly().outcome == "crashed"


@pytest.mark.parametrize("letters", ["L", "D", "LR", "RD", "LRD"])
def test_holding_the_keys_never_burns_more_than_the_tank_held(letters):
    scene = at(y=1000, fuel=20).fly(letters, frames=25)
    dx, dy = scene.velocity
    assert scene.fuel == (2 if letters == "D" else 0)
    assert scene.fly(letters, frames=10).velocity == pytest.approx((dx, dy - 1))


def test_no_flame_outlasts_the_fuel():
    scene = at(fuel=6)
    assert [scene.fly("D").flames for _ in range(4)] == ["D", "D", "", ""]


@pytest.mark.parametrize(("dy", "outcome"), [(-2, "landed"), (-9, "crashed")])
def test_no_flame_outlasts_the_flight(dy, outcome):
    scene = near_deck(0, 3, dy=dy).fly("LRD")
    assert (scene.outcome, scene.flames) == (outcome, "")
    assert scene.fly("LRD").flames == ""


def test_nothing_survives_into_a_new_game():
    fresh = new_game().state
    assert new_game().fly_to_the_end("L").fuel < 500
    scene = new_game()
    assert (scene.state, scene.flames, scene.game.getMessage()) == (fresh, "", "")


def test_one_lander_starts_many_games_with_the_same_fuel():
    lander = Lander(Point(0, 100))
    assert [Scene(Game(lander=lander)).fly("D").fuel for _ in range(2)] == [497, 497]


@pytest.mark.rule("platform")
@pytest.mark.parametrize("side", [-1, 1])
def test_an_overhanging_foot_does_not_snag_the_slope(side):
    for seed in SEEDS:
        scene = near_deck(side * 15.5, 1, dy=-2.9, seed=seed).fly()
        assert scene.state[:2] == ("landed", (side * 15.5, 0)), seed

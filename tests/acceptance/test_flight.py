"""The start, gravity, the thrusters and their fuel."""

import pytest

from moonlander import Game, Lander, Point
from tests.acceptance.scenario import SEEDS, at, keys, near_deck, new_game


@pytest.mark.rule("start")
def test_the_start_is_anywhere_along_the_top():
    xs = [new_game(seed).place[0] for seed in SEEDS]
    assert {x // 100 for x in xs} == {-2, -1, 0, 1}


@pytest.mark.rule("start")
def test_the_lander_falls_from_the_start():
    scene = new_game().fly(frames=10)
    assert (scene.outcome, scene.place) == ("flying", (-67, 174.5))


@pytest.mark.rule("start-place")
def test_it_starts_at_rest_at_180_with_a_whole_numbered_x():
    for scene in map(new_game, SEEDS):
        x, y = scene.place
        assert (scene.velocity, y) == ((0, 0), 180)
        assert x in range(-190, 191)


@pytest.mark.rule("start-place")
@pytest.mark.parametrize(("seed", "x"), [(139, -190), (526, 190)])
def test_it_can_start_at_either_end_of_the_range(seed, x):
    assert new_game(seed).place == (x, 180)


@pytest.mark.rule("fuel")
def test_the_tank_starts_with_500():
    assert Game().getLander().getFuel() == 500
    assert Lander(Point()).getFuel() == 500


@pytest.mark.rule("fuel")
def test_the_fuel_is_on_screen():
    assert "497" in new_game().fly("D").screen.texts()


@pytest.mark.rule("gravity")
@pytest.mark.parametrize(("before", "after"), [(0, -0.1), (2, 1.9), (0.1, 0), (-50, -50.1)])
def test_gravity_takes_a_tenth_from_the_vertical_velocity(before, after):
    assert at(dy=before).fly().velocity == (0, after)


@pytest.mark.rule("left")
def test_left_pushes_right_by_a_tenth_for_1_unit():
    scene = at().fly("L")
    assert (scene.velocity, scene.fuel, scene.flames) == ((0.1, -0.1), 499, "L")
    assert scene.fly("L", frames=9).state == ("flying", (5.5, 144.5), (1, -1), 490)


@pytest.mark.rule("right")
def test_right_pushes_left_by_a_tenth_for_1_unit():
    scene = at().fly("R")
    assert (scene.velocity, scene.fuel, scene.flames) == ((-0.1, -0.1), 499, "R")
    assert scene.fly("R", frames=9).state == ("flying", (-5.5, 144.5), (-1, -1), 490)


@pytest.mark.rule("down")
def test_down_pushes_up_by_three_tenths_for_3_units():
    scene = at().fly("D")
    assert (scene.velocity, scene.fuel, scene.flames) == ((0, 0.2), 497, "D")
    assert scene.fly("D", frames=9).state == ("flying", (0, 161), (0, 2), 470)


@pytest.mark.rule("inertia")
def test_a_coasting_lander_keeps_its_sideways_speed_and_its_fuel():
    assert at(dx=1.5).fly(frames=40).state == ("flying", (60, 68), (1.5, -4), 500)


@pytest.mark.rule("inertia")
def test_a_push_lasts_after_the_key_is_let_go():
    assert at().fly("L", frames=5).fly(frames=20).velocity == (0.5, -2.5)


@pytest.mark.rule("empty")
@pytest.mark.parametrize("letters", ["L", "R", "D", "LRD"])
def test_with_no_fuel_the_lander_falls_as_if_no_key_were_held(letters):
    scene = at(fuel=0).fly(letters, frames=10)
    assert (scene.state, scene.flames) == (("flying", (0, 144.5), (0, -1), 0), "")


@pytest.mark.rule("empty")
@pytest.mark.parametrize(("fuel", "can_thrust"), [(0, False), (1, True), (500, True)])
def test_a_lander_can_thrust_while_it_has_fuel(fuel, can_thrust):
    assert Lander(Point(), fuel=fuel).canThrust() is can_thrust


@pytest.mark.rule("last-drops")
@pytest.mark.parametrize(
    ("fuel", "held", "fired", "fuel_left", "velocity"),
    [
        (6, "LRD", "LRD", 1, (0, 0.2)),
        (5, "LRD", "LRD", 0, (0, 0.2)),
        (4, "LRD", "LD", 0, (0.1, 0.2)),
        (3, "LRD", "D", 0, (0, 0.2)),
        (2, "LRD", "LR", 0, (0, -0.1)),
        (1, "LRD", "L", 0, (0.1, -0.1)),
        (3, "D", "D", 0, (0, 0.2)),
        (2, "D", "", 2, (0, -0.1)),
        (3, "RD", "D", 0, (0, 0.2)),
        (2, "RD", "R", 1, (-0.1, -0.1)),
        (1, "RD", "R", 0, (-0.1, -0.1)),
        (2, "LD", "L", 1, (0.1, -0.1)),
        (1, "LR", "L", 0, (0.1, -0.1)),
    ],
)
def test_thrusters_are_paid_in_full_bottom_then_left_then_right(
    fuel, held, fired, fuel_left, velocity
):
    scene = at(fuel=fuel).fly(held)
    assert (scene.flames, scene.fuel, scene.velocity) == (fired, fuel_left, velocity)


@pytest.mark.rule("last-drops")
def test_left_and_right_together_cancel_and_cost_2():
    scene = at(dx=1).fly("LR")
    assert (scene.velocity, scene.fuel, scene.flames) == ((1, -0.1), 498, "LR")


@pytest.mark.rule("last-drops")
def test_a_flame_shows_only_for_the_frame_in_which_it_fired():
    scene = at()
    assert [scene.flames, scene.fly("D").flames, scene.fly().flames] == ["", "D", ""]


@pytest.mark.rule("frame-order")
def test_the_move_uses_the_velocity_after_thrust_and_gravity():
    assert at(0, 100, 1, -1).fly("LD").place == (1.1, 99.2)


@pytest.mark.rule("frame-order")
def test_the_judge_sees_this_frames_thrust_gravity_and_move():
    assert near_deck(0, 3, dy=-3.2).fly("D").outcome == "landed"
    assert near_deck(0, 3, dy=-3.3).fly("D").outcome == "crashed"
    assert near_deck(0, 3, dy=2).fly().outcome == "flying"


@pytest.mark.rule("frame-order")
def test_each_thruster_fires_at_most_once_a_frame():
    scene = at()
    for letters in ["D"] * 10 + ["LD", "", "LD"]:
        scene.game.handleInput(keys(letters))
    assert (scene.fly().state, scene.flames) == (at().fly("LD").state, "LD")
    assert scene.fly("D").fuel == 493


@pytest.mark.rule("frame-order")
@pytest.mark.parametrize("first", ["L", "R", "D"])
@pytest.mark.parametrize("second", ["L", "R", "D", "LRD"])
def test_two_inputs_in_a_frame_fire_what_both_together_would(first, second):
    scene, together = at(), at().fly(first + second)
    scene.game.handleInput(keys(first))
    assert (scene.fly(second).state, scene.flames) == (together.state, together.flames)

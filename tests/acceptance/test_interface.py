"""The public interface: what a script of one's own can rely on."""

import subprocess
import sys
from pathlib import Path

import pytest

import moonlander
from moonlander import (
    Game,
    Ground,
    Lander,
    Point,
    Thrusters,
    Velocity,
    drawLander,
    drawLanderFlames,
    drawNumber,
    drawText,
    newFrame,
)
from tests.acceptance.scenario import Scene, at, dxdy, flames_in, keys, new_ground, survey, xy

pytestmark = pytest.mark.rule("interface")

PLAY_WITH_NO_DISPLAY = """
import sys
from moonlander import *
with newFrame():
    Game(seed=1).draw()
print(*sorted({"moonlander", "pyglet", "OpenGL"} & set(sys.modules)))
"""


def test_using_it_loads_neither_pyglet_nor_opengl():
    root = Path(moonlander.__file__).parent.parent
    loaded = subprocess.check_output([sys.executable, "-c", PLAY_WITH_NO_DISPLAY], cwd=root)
    assert loaded.split() == [b"moonlander"]


@pytest.mark.parametrize("kind", [Point, Velocity, Thrusters, Ground, Lander, Game])
def test_methods_are_camel_case_with_no_snake_case_twins(kind):
    assert [name for name in dir(kind) if "_" in name and not name.startswith("_")] == []


@pytest.mark.parametrize(("kind", "axes"), [(Point, ("X", "Y")), (Velocity, ("Dx", "Dy"))])
def test_a_point_or_velocity_gets_sets_and_adds_each_axis_alone(kind, axes):
    pair = kind()
    seen = []
    for verb, amounts in (("add", (0, 0)), ("set", (3, -4)), ("add", (0.5, -2))):
        for axis, amount in zip(axes, amounts, strict=True):
            getattr(pair, verb + axis)(amount)
            seen.append(tuple(getattr(pair, f"get{name}")() for name in axes))
    assert seen == [(0, 0), (0, 0), (3, 0), (3, -4), (3.5, -4), (3.5, -6)]


@pytest.mark.parametrize("kind", [Point, Velocity])
def test_points_and_velocities_are_equal_by_value(kind):
    assert kind(1, 2) == kind(1.0, 2.0)
    for other in (kind(0, 2), kind(2, 2), kind(1, 1), kind(1, 3), (1, 2), None):
        assert kind(1, 2) != other
    assert Point(1, 2) != Velocity(1, 2)


@pytest.mark.parametrize(
    ("letters", "push", "cost"),
    [
        ("", (0, 0), 0),
        ("L", (0.1, 0), 1),
        ("R", (-0.1, 0), 1),
        ("D", (0, 0.3), 3),
        ("LR", (0, 0), 2),
        ("LD", (0.1, 0.3), 4),
        ("RD", (-0.1, 0.3), 4),
        ("LRD", (0, 0.3), 5),
    ],
)
def test_thrusters_know_their_push_and_their_cost(letters, push, cost):
    thrusters = keys(letters)
    lit = [thrusters.isLeft(), thrusters.isRight(), thrusters.isBottom()]
    assert lit == [letter in letters for letter in "LRD"]
    assert (dxdy(thrusters.getAcceleration()), thrusters.getFuelCost()) == (push, cost)
    assert thrusters.limitedTo(cost) == keys(letters)
    assert (thrusters.limitedTo(0) == thrusters) is (letters == "")
    assert (Thrusters() == thrusters) is (thrusters == Thrusters()) is (letters == "")


@pytest.mark.parametrize(
    ("order", "velocity", "fuel"),
    [
        (Lander.applyThrustLeft, (1.1, 2), 9),
        (Lander.applyThrustRight, (0.9, 2), 9),
        (Lander.applyThrustBottom, (1, 2.3), 7),
        (lambda lander: lander.applyGravity(0.5), (1, 1.5), 10),
        (lambda lander: lander.applyGravity(0), (1, 2), 10),
    ],
)
def test_thrust_and_gravity_change_a_landers_velocity_but_not_its_place(order, velocity, fuel):
    lander = Lander(Point(5, 6), Velocity(1, 2), 10)
    order(lander)
    assert (dxdy(lander.getVelocity()), lander.getFuel()) == (velocity, fuel)
    assert lander.getPoint() == Point(5, 6)


def test_a_landers_advance_only_moves_it():
    lander = Lander(Point(199, -199), Velocity(5, -5))
    lander.advance()
    assert (xy(lander.getPoint()), dxdy(lander.getVelocity())) == ((204, -204), (5, -5))
    assert (lander.isAlive(), lander.isLanded()) == (True, False)


@pytest.mark.parametrize(("ending", "is_alive"), [(Lander.land, True), (Lander.crash, False)])
def test_a_landed_lander_is_still_alive_and_a_crashed_one_is_not(ending, is_alive):
    lander = Lander(Point(5, 6))
    ending(lander)
    assert (lander.isAlive(), lander.isLanded()) == (is_alive, is_alive)
    assert lander.getPoint() == Point(5, 6)


def test_handle_input_fires_at_once():
    scene = at()
    scene.game.handleInput(keys("LD"))
    assert (scene.state, scene.flames) == (("flying", (0, 150), (0.1, 0.3), 496), "LD")


def test_a_game_fires_through_the_landers_own_methods(monkeypatch):
    calls = []
    for name in ("canThrust", "applyThrustBottom", "applyThrustLeft", "applyThrustRight"):
        monkeypatch.setattr(Lander, name, lambda lander, name=name: not calls.append(name))
    at().game.handleInput(keys("LRD"))
    assert calls == ["canThrust", "applyThrustBottom", "applyThrustLeft", "applyThrustRight"]


def test_the_helpers_draw_into_the_open_frame():
    with newFrame() as frame:
        drawLander(Point(1, 2))
        drawText(Point(3, 4), "Fuel")
        drawNumber(Point(5, 6), 0)
    drawn = [(item.name, item.x, item.y) for item in frame.items]
    assert drawn == [("lander", 1, 2), ("text", 3, 4), ("number", 5, 6)]
    assert frame.texts() == ["Fuel", "0"]


@pytest.mark.parametrize("letters", ["", "L", "R", "D", "LRD"])
def test_draw_lander_flames_takes_bottom_left_right(letters):
    with newFrame() as frame:
        drawLanderFlames(Point(), "D" in letters, "L" in letters, "R" in letters)
    assert flames_in(frame) == letters


def test_a_game_draws_its_ground_and_its_lander_and_changes_nothing():
    scene = at(12, 34)
    with newFrame() as parts:
        new_ground().draw()
        scene.game.getLander().draw()
    assert [item.name for item in parts.items] == ["edges", "terrain", "platform", "lander"]
    assert [item[2:4] for item in scene.screen.named("lander")] == [(12, 34)]
    assert {item.name for item in scene.screen.items} >= {item.name for item in parts.items}
    assert scene.state == at(12, 34).state


@pytest.mark.parametrize(
    ("left", "top", "right", "bottom"), [(0, 80, 80, 0), (-500, 100, 700, -50), (10, 900, 130, 100)]
)
def test_the_classes_work_in_worlds_of_other_sizes(left, top, right, bottom):
    corners = Point(left, top), Point(right, bottom)
    ground = Ground(*corners, seed=3)
    deck_x, deck_y = xy(ground.getPlatformPosition())
    assert all(bottom < height < top - 20 for height in survey(ground, left, right).values())
    assert left + 15.5 < deck_x < right - 15.5
    assert Scene(Game(*corners, seed=3)).place[1] == top - 20
    lander = Lander(Point(deck_x, deck_y + 10))
    assert Scene(Game(*corners, seed=3, lander=lander)).fly_to_the_end().outcome == "landed"

"""Misuse is refused by name and changes nothing, and no keys can break a game."""

from math import inf, nan
from random import Random

import pytest

import moonlander
from moonlander import Game, Ground, Lander, Point, Thrusters, Velocity, drawLanderFlames, newFrame
from tests.acceptance.scenario import at, new_game, new_ground

pytestmark = pytest.mark.rule("robust")

TOP_LEFT, BOTTOM_RIGHT = Point(-200, 200), Point(200, -200)

# For each kind of argument: values of the wrong type, and values out of range.
NUMBER = ("1", None, True, 1j, [1]), (nan, inf, -inf, 10**400)
SIZE = NUMBER[0], (*NUMBER[1], -5, -0.001)
COLOUR = ("red", (0.5, 0, 0)), ((0, 0), (0, 0, 256), (-1, 0, 0), (0,) * 5)
COUNT = ("1", True, 1.0), (-1,)
FLAG = ("yes", None, 1, 0), ()
OBJECT = ((0, 0), 5, Game), ()

ARGUMENTS = [
    ("x", NUMBER, lambda bad: Point(bad, 0)),
    ("y", NUMBER, lambda bad: Point(0, bad)),
    ("dx", NUMBER, lambda bad: Velocity(bad, 0)),
    ("dy", NUMBER, lambda bad: Velocity(0, bad)),
    ("left", FLAG, lambda bad: Thrusters(left=bad)),
    ("right", FLAG, lambda bad: Thrusters(right=bad)),
    ("bottom", FLAG, lambda bad: Thrusters(bottom=bad)),
    ("fuel", COUNT, lambda bad: Thrusters().limitedTo(bad)),
    ("topLeft", OBJECT, lambda bad: Ground(bad, BOTTOM_RIGHT)),
    ("bottomRight", OBJECT, lambda bad: Ground(TOP_LEFT, bad)),
    ("seed", COUNT, lambda bad: Ground(TOP_LEFT, BOTTOM_RIGHT, seed=bad)),
    ("point", OBJECT, lambda bad: new_ground().getGround(bad)),
    ("point", OBJECT, lambda bad: new_ground().getAltitude(bad)),
    ("point", OBJECT, lambda bad: new_ground().isAboveGround(bad)),
    ("point", OBJECT, lambda bad: Lander(bad)),
    ("velocity", OBJECT, lambda bad: Lander(Point(), bad)),
    ("fuel", COUNT, lambda bad: Lander(Point(), fuel=bad)),
    ("topLeft", OBJECT, lambda bad: Game(bad)),
    ("bottomRight", OBJECT, lambda bad: Game(bottomRight=bad)),
    ("seed", COUNT, lambda bad: Game(seed=bad)),
    ("lander", OBJECT, lambda bad: Game(lander=bad)),
    ("point", OBJECT, lambda bad: moonlander.drawLander(bad)),
    ("point", OBJECT, lambda bad: drawLanderFlames(bad, True, True, True)),
    ("bottom", FLAG, lambda bad: drawLanderFlames(Point(), bad, True, True)),
    ("left", FLAG, lambda bad: drawLanderFlames(Point(), True, bad, True)),
    ("right", FLAG, lambda bad: drawLanderFlames(Point(), True, True, bad)),
    ("text", OBJECT, lambda bad: moonlander.drawText(Point(), bad)),
    ("number", COUNT, lambda bad: moonlander.drawNumber(Point(), bad)),
    ("begin", OBJECT, lambda bad: moonlander.drawLine(bad, Point())),
    ("end", OBJECT, lambda bad: moonlander.drawLine(Point(), bad)),
    ("point", OBJECT, lambda bad: moonlander.drawDot(bad)),
    ("colour", COLOUR, lambda bad: moonlander.drawDot(Point(), bad)),
    ("center", OBJECT, lambda bad: moonlander.drawCircle(bad, 1)),
    ("radius", SIZE, lambda bad: moonlander.drawCircle(Point(), bad)),
    ("width", SIZE, lambda bad: moonlander.drawRect(Point(), bad, 1)),
    ("height", SIZE, lambda bad: moonlander.drawRect(Point(), 1, bad)),
    ("rotation", NUMBER, lambda bad: moonlander.drawRect(Point(), 1, 1, bad)),
    ("radius", SIZE, lambda bad: moonlander.drawPolygon(Point(), bad, 3)),
    ("points", (COUNT[0], (2, 1001)), lambda bad: moonlander.drawPolygon(Point(), 1, bad)),
    ("place", OBJECT, lambda bad: Game().canLandAt(bad, Velocity())),
    ("velocity", OBJECT, lambda bad: Game().canLandAt(Point(), bad)),
    ("other", OBJECT, lambda bad: Thrusters().plus(bad)),
    ("other", OBJECT, lambda bad: Thrusters().without(bad)),
]


def assert_refused(name, kind, call):
    for error, values in zip((TypeError, ValueError), kind, strict=True):
        for value in values:
            with pytest.raises(error, match=rf"^{name} "):
                call(value)


@pytest.mark.parametrize(("name", "kind", "call"), ARGUMENTS, ids=[row[0] for row in ARGUMENTS])
def test_a_bad_argument_is_refused_by_name(name, kind, call):
    with newFrame() as frame:
        assert_refused(name, kind, call)
    assert frame.items == []


@pytest.mark.parametrize(
    ("method", "name"),
    [
        (Point.setX, "x"),
        (Point.setY, "y"),
        (Point.addX, "dx"),
        (Point.addY, "dy"),
        (Velocity.setDx, "dx"),
        (Velocity.setDy, "dy"),
        (Velocity.addDx, "dx"),
        (Velocity.addDy, "dy"),
    ],
)
def test_a_refused_number_leaves_a_point_or_velocity_as_it_was(method, name):
    kind = Point if method in vars(Point).values() else Velocity
    pair = kind(1, 2)
    assert_refused(name, NUMBER, lambda bad: method(pair, bad))
    assert pair == kind(1, 2)


def test_a_refused_order_leaves_a_lander_as_it_was():
    lander = Lander(Point(1, 2), Velocity(3, 4))
    assert_refused("amount", NUMBER, lander.applyGravity)
    assert_refused("amount", SIZE, lander.applyGravity)
    assert_refused("place", OBJECT, lander.land)
    assert_refused("place", OBJECT, lander.crash)
    assert (lander.getPoint(), lander.getVelocity()) == (Point(1, 2), Velocity(3, 4))
    assert lander.canThrust()


def test_refused_input_leaves_a_game_as_it_was():
    scene = at().fly("L")
    assert_refused("thrusters", OBJECT, scene.game.handleInput)
    assert (scene.state, scene.flames) == (at().fly("L").state, "L")


@pytest.mark.parametrize(
    "call",
    [
        lambda: Thrusters(True),
        lambda: Ground(TOP_LEFT, BOTTOM_RIGHT, 7),
        lambda: Game(TOP_LEFT, BOTTOM_RIGHT, 7),
    ],
)
def test_arguments_that_are_easy_to_mix_up_must_be_named(call):
    with pytest.raises(TypeError, match="positional"):
        call()


@pytest.mark.parametrize(
    ("top_left", "bottom_right", "cause"),
    [
        ((200, -200), (-200, 200), "topLeft must be at least 80 to the left of and above"),
        ((200, 200), (-200, -200), "topLeft must be at least 80"),
        ((-200, -200), (200, 200), "topLeft must be at least 80"),
        ((10, 400), (89.999, 10), "topLeft must be at least 80"),
        ((10, 89.999), (400, 10), "topLeft must be at least 80"),
        ((-50_000.001, 200), (200, -200), "topLeft must be within 50000"),
        ((-200, 1e300), (200, -200), "topLeft must be within 50000"),
        ((-200, 200), (1e18, -200), "bottomRight must be within 50000"),
        ((-200, 200), (200, -50_000.001), "bottomRight must be within 50000"),
    ],
)
def test_corners_that_are_swapped_too_close_or_too_far_are_refused(top_left, bottom_right, cause):
    with pytest.raises(ValueError, match=cause):
        Ground(Point(*top_left), Point(*bottom_right))


@pytest.mark.parametrize(
    "corners", [((48.2, 128.2), (128.2, 48.2)), ((49_900, 50_000), (50_000, -50_000))]
)
def test_corners_right_at_the_limits_are_accepted(corners):
    points = tuple(Point(*corner) for corner in corners)
    assert Ground(*points, seed=1).getCorners() == points


def test_drawing_with_no_open_frame_says_what_to_do():
    with pytest.raises(RuntimeError, match="newFrame"):
        Game().draw()


def test_mashing_the_keys_always_ends_in_a_landing_or_a_crash():
    for seed in range(10):
        chance, scene = Random(seed), new_game(seed)
        for _ in range(200):
            scene.fly(chance.choice(["", "", "L", "R", "D", "LR", "LD", "RD", "LRD"]))
            assert 0 <= scene.fuel <= 500
        assert scene.fly_to_the_end().game.getMessage() in scene.screen.texts()

"""All state is private, and nothing that goes in or comes out is shared."""

from copy import copy, deepcopy

import pytest

from moonlander import Game, Ground, Lander, Point, Thrusters, Velocity
from tests.acceptance.scenario import Scene, at, heights_of, new_game, new_ground, survey

pytestmark = pytest.mark.rule("encapsulation")

MAKERS = [Point, Velocity, Thrusters, new_ground, lambda: Lander(Point()), Game]


@pytest.mark.parametrize("make", MAKERS)
def test_only_methods_are_public_and_no_attribute_can_be_added(make):
    thing = make()
    assert all(callable(getattr(thing, name)) for name in dir(thing) if not name.startswith("_"))
    with pytest.raises(AttributeError):
        thing.fuel = 1000


def test_the_private_members_have_the_names_of_the_assignments_uml():
    assert {"_x", "_y"} <= set(dir(Point))
    assert {"_platform", "_xSize", "_ground", "_topLeft", "_bottomRight"} <= set(dir(Ground))


def test_the_private_members_have_the_types_of_the_assignments_uml():
    point, ground = Point(1, 2), new_ground()
    assert {type(number) for number in (point._x, point._y, *ground._ground)} == {float}
    assert (type(ground._xSize), ground._xSize) == (int, len(ground._ground))
    assert {type(it) for it in (ground._platform, ground._topLeft, ground._bottomRight)} == {Point}


def test_a_lander_shares_no_point_or_velocity():
    point, velocity = Point(1, 2), Velocity(3, 4)
    lander = Lander(point, velocity)
    for place in (point, lander.getPoint()):
        place.setX(99)
    for speed in (velocity, lander.getVelocity()):
        speed.setDx(99)
    lander.advance()
    assert (lander.getPoint(), lander.getVelocity()) == (Point(4, 6), Velocity(3, 4))
    assert point == Point(99, 2)


def test_landers_at_rest_share_no_velocity():
    Lander(Point()).applyGravity(5)
    assert Lander(Point()).getVelocity() == Velocity(0, 0)


@pytest.mark.parametrize("ending", [Lander.land, Lander.crash])
def test_a_lander_does_not_keep_the_point_where_it_stops(ending):
    lander, place = Lander(Point()), Point(1, 2)
    ending(lander, place)
    place.setX(99)
    assert lander.getPoint() == Point(1, 2)


def test_thrusters_do_not_share_their_acceleration():
    thrusters = Thrusters(left=True)
    thrusters.getAcceleration().setDx(99)
    assert thrusters.getAcceleration() == Velocity(0.1, 0)


def test_a_ground_shares_no_point():
    corners, probe = (Point(-200, 200), Point(200, -200)), Point(-51, 0)
    ground = Ground(*corners, seed=7)
    handed_out = [*ground.getCorners(), ground.getPlatformPosition(), ground.getGround(probe)]
    for point in (*corners, *handed_out):
        point.setY(99)
    assert ground.getCorners() == (Point(-200, 200), Point(200, -200))
    assert (ground.getPlatformPosition(), probe) == (Point(-51, -46), Point(-51, 0))


def test_a_game_shares_no_lander():
    lander = Lander(Point(0, 150))
    scene = Scene(Game(lander=lander))
    for outsider in (lander, scene.game.getLander()):
        outsider.applyThrustBottom()
        outsider.crash()
    assert scene.fly().state == ("flying", (0, 149.9), (0, -0.1), 500)
    assert lander.getPoint() == Point(0, 150)


def test_a_game_shares_no_ground():
    game = Game(seed=7)
    game.getGround().generateGround()
    assert survey(game.getGround()) == heights_of(7)
    assert game.getGround().getPlatformPosition() == Point(-51, -46)


def test_a_copy_of_a_game_flies_the_same_but_on_its_own():
    scene = new_game().fly("L", frames=5)
    twin, before = Scene(scene.game.copy()), scene.state
    assert (twin.state, twin.flames, twin.game.getSeed()) == (before, "L", 7)
    twin.fly_to_the_end("R")
    assert scene.state == before
    assert scene.fly_to_the_end("R").state == twin.state


def test_a_copy_of_a_finished_game_is_finished():
    scene = at().fly_to_the_end()
    assert Scene(scene.game.copy()).fly("D").state == scene.state


@pytest.mark.parametrize("duplicate", [copy, deepcopy])
def test_pythons_own_copies_share_nothing_either(duplicate):
    scene, lander, ground = at(), Lander(Point(1, 2), Velocity(3, 4)), new_ground()
    Scene(duplicate(scene.game)).fly_to_the_end("L")
    twin = duplicate(lander)
    twin.applyThrustLeft()
    twin.advance()
    duplicate(ground).generateGround()
    assert scene.state == at().state
    assert (lander.getPoint(), lander.getVelocity()) == (Point(1, 2), Velocity(3, 4))
    assert survey(ground) == heights_of(7)


def test_a_game_does_not_share_the_point_that_hit():
    game = at().fly_to_the_end().game
    game.getContact().setX(999)
    assert game.getContact().getX() != 999

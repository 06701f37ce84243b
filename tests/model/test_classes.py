"""What the course's classes offer beyond the rules."""

from itertools import product

import pytest

from moonlander import Game, Lander, Point, Thrusters
from moonlander.model import terrain
from tests.acceptance.scenario import Scene, heights_of, keys, new_ground, survey

CHOICES = ["", "L", "R", "D", "LR", "LD", "RD", "LRD"]


def test_thrusters_are_equal_and_hash_alike_by_value():
    for one, other in product(CHOICES, repeat=2):
        assert (keys(one) == keys(other)) is (one == other)
    assert len({keys(letters) for letters in CHOICES * 2}) == 8
    assert Thrusters() != (False, False, False)


def test_thrusters_print_as_they_are_written():
    assert repr(keys("LD")) == "Thrusters(left=True, right=False, bottom=True)"


def test_apply_thrust_returns_the_thrusters_that_fired():
    lander = Lander(Point(), fuel=4)
    assert [lander.applyThrust(keys("LRD")) for _ in range(2)] == [keys("LD"), keys()]
    assert (lander.getVelocity().getDx(), lander.getFuel()) == (0.1, 0)


def test_apply_thrust_pushes_and_burns_as_the_single_thrusters_do():
    together, singly = Lander(Point(), fuel=4), Lander(Point(), fuel=4)
    together.applyThrust(keys("RD"))
    singly.applyThrustBottom()
    singly.applyThrustRight()
    assert (together.getVelocity(), together.getFuel()) == (singly.getVelocity(), 0)


def test_one_thruster_does_not_fire_on_less_than_its_cost():
    lander = Lander(Point(), fuel=2)
    lander.applyThrustBottom()
    assert (lander.getVelocity().getDy(), lander.getFuel()) == (0, 2)


def test_rationed_thrusters_are_not_built_afresh_each_frame():
    assert keys("LRD").limitedTo(4) is keys("LRD").limitedTo(4)


def test_thrusters_join_and_part_like_sets():
    for one, other in product(CHOICES, repeat=2):
        assert keys(one).plus(keys(other)) == keys(one + other)
        assert keys(one).without(keys(other)) == keys(set(one) - set(other))


@pytest.mark.parametrize(
    ("fuel", "fired"), [(1, ""), (2, "L"), (4, "LR"), (7, "D"), (9, "LD"), (10, "LD"), (11, "LRD")]
)
def test_fuel_is_rationed_at_other_costs_too(fuel, fired):
    assert keys("LRD").limitedTo(fuel, bottomCost=7, sideCost=2) == keys(fired)


@pytest.mark.parametrize(("bottom", "side"), [(0, 5), (1, 3)])
def test_a_tank_just_short_of_all_three_drops_the_right_one(bottom, side):
    assert keys("LRD").limitedTo(bottom + 2 * side - 1, bottom, side) == keys("LD")


def test_a_platform_nearly_as_wide_as_the_world_still_stands_inside_it(monkeypatch):
    monkeypatch.setattr(terrain, "PLATFORM_WIDTH", 397)
    assert {new_ground(seed).getPlatformPosition().getX() for seed in range(12)} == {-1, 0, 1}


def test_the_peak_height_is_that_of_the_highest_point():
    assert new_ground().getPeakHeight() == max(heights_of(7).values())


def test_a_copy_of_a_ground_goes_on_to_the_same_next_terrain():
    ground = new_ground()
    twin = ground.copy()
    ground.generateGround()
    assert survey(twin) == heights_of(7)
    twin.generateGround()
    assert survey(twin) == survey(ground) != heights_of(7)


@pytest.mark.parametrize(
    ("x", "y", "is_open"),
    [
        (0, 11.251, True),
        (0, 11.25, False),
        (0, 11.249, False),
        (-199.9, 50, True),
        (-200, 50, False),
        (200, 50, False),
    ],
)
def test_open_sky_begins_4_above_the_highest_peak_and_ends_at_the_edges(x, y, is_open):
    ground, high = new_ground(), Point(0, 100)
    assert ground.isOpenSky(Point(x, y), high) is is_open
    assert ground.isOpenSky(high, Point(x, y)) is is_open


def test_find_contact_gives_the_place_or_none():
    ground = new_ground()
    assert ground.findContact(Point(-51, 0), Point(-51, -45)) is None
    assert ground.findContact(Point(-51, 0), Point(-41, -92)) == Point(-46, -46)


@pytest.mark.parametrize("method", ["isOpenSky", "findContact"])
def test_a_move_is_between_two_points(method):
    ask = getattr(new_ground(), method)
    with pytest.raises(TypeError, match="start must be a Point, not tuple"):
        ask((0, 0), Point())
    with pytest.raises(TypeError, match="end must be a Point, not NoneType"):
        ask(Point(), None)


def test_an_altitude_too_large_to_compute_blames_the_point():
    with pytest.raises(ValueError, match=r"^point is out of range"):
        new_ground().getAltitude(Point(0, 1e308))


def test_a_seed_chosen_at_random_is_short_enough_to_type():
    assert all(len(str(Game().getSeed())) <= 6 for _ in range(20))


def test_the_fuel_is_in_the_bottom_left_corner_and_the_message_at_the_top_centre():
    scene = Scene(Game(Point(30, 700), Point(335, 100), seed=1)).fly_to_the_end()
    places = {item.name: (item.x, item.y) for item in scene.screen.items}
    assert (places["text"], places["number"]) == ((38, 117), (38, 104))
    assert places["message"] == (182.5, 660)

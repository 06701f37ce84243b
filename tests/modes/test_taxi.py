"""The rules of `taxi`."""

import pytest

from moonlander.modes.games.taxi import MODE, Taxi
from moonlander.modes.handling import Start
from tests.modes.scenario import drawn, fly, keys, reading


def test_it_is_378_wide_at_2_ticks_a_second_and_keeps_the_fewest_ticks():
    assert (Taxi().status().view.width, MODE.tick_rate, MODE.record) == (378, 2, "frames")
    assert (MODE.controls.on_press, MODE.controls.also_bottom) == (True, "UP")


def test_it_starts_10_from_the_top_left_corner_moving_right_and_down():
    now = Taxi().status()
    assert (now.x, now.y, now.dx, now.dy) == (10, 265 - 10, 1, -1)


def test_gravity_adds_1_a_tick():
    now = fly(Taxi(), ticks=2)
    assert (now.x, now.y, now.dy) == (12, 250, -3)


@pytest.mark.parametrize(
    ("key", "dx", "dy", "flame"), [("D", 1, 8, "D"), ("L", -4, -2, "R"), ("R", 6, -2, "L")]
)
def test_a_press_is_one_kick_the_way_that_its_arrow_points(key, dx, dy, flame):
    world = Taxi()
    assert world.flames(keys(key)) == keys(flame)
    now = fly(world, key)
    assert (now.dx, now.dy) == (dx, dy)


def test_there_is_no_fuel_to_run_out_of_or_to_show():
    world = Taxi()
    now = fly(world, "D", ticks=1000)
    assert (now.dy, now.fuel, now.tank, drawn(world).texts()) == (8999, None, None, [])


@pytest.mark.parametrize("x", [0, 10, 189, 377.5])
@pytest.mark.parametrize(
    ("falling", "outcome", "reason"),
    [
        (4, "landed", "Touched down at speed 4; it must be under 5."),
        (5, "crashed", "Hit the pad at speed 5; it must be under 5."),
    ],
)
def test_it_lands_anywhere_at_under_5_on_the_tick_of_contact(x, falling, outcome, reason):
    world = Taxi(Start(x, falling, dy=1 - falling))
    now = fly(world)
    assert (now.outcome, now.y, world.reason()) == (outcome, 0, reason)
    assert reading(world, "VERTICAL").over_limit == (outcome == "crashed")


def test_one_above_the_floor_is_still_flying():
    assert fly(Taxi(Start(100, 5, dy=-3))).outcome == "flying"


@pytest.mark.parametrize(("x", "dx", "then"), [(376, 6, 4), (2, -4, 376), (0, 1000, 244)])
def test_the_sides_wrap(x, dx, then):
    assert fly(Taxi(Start(x, 200, dx))).x == then


def test_a_craft_that_laps_the_world_in_a_tick_lands_where_it_meets_the_floor():
    now = fly(Taxi(Start(0, 3, dx=2000, dy=-3)))
    assert (now.outcome, now.x, now.y) == ("landed", 1500 % 378, 0)


@pytest.mark.parametrize(("x", "shown"), [(189, [189]), (3, [3, 381]), (375, [375, -3])])
def test_a_craft_on_the_join_shows_on_both_sides(x, shown):
    assert [craft.x for craft in drawn(Taxi(Start(x, 200))).named("lander")] == shown


def test_the_display_shows_the_height_both_velocities_and_the_time_flown():
    world = Taxi()
    fly(world, "LD")
    assert [each.value for each in world.readings()] == ["263", "↑8", "←4", "0.5 s"]
    fly(world, "D", ticks=199)
    assert reading(world, "TIME").value == "100 s"


def test_the_quickest_landing_takes_30_ticks():
    def could_land(now, ticks_left):
        lowest = now.y + now.dy * ticks_left - ticks_left * (ticks_left + 1) / 2
        return now.outcome != "crashed" and lowest <= 0

    worlds, ticks = [Taxi()], 0
    while worlds and all(world.status().outcome != "landed" for world in worlds):
        twins = [(world.copy(), key) for world in worlds for key in ("", "D")]
        reached = {fly(twin, key): twin for twin, key in twins}
        worlds = [twin for now, twin in reached.items() if could_land(now, 30 - ticks)]
        ticks += 1
    assert worlds
    assert ticks == 30

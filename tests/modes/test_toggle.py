"""The rules of `toggle`."""

import pytest

from moonlander.flight.flight import Flight
from moonlander.modes.games.toggle import MODE, Toggle
from moonlander.modes.handling import Start
from tests.modes.pilots import fly_toggle
from tests.modes.scenario import coast, drawn, fly, keys, reading


def next_tick(world, pressed=""):
    """What one tick adds to dx and dy, and what it costs."""
    before, after = world.status(), fly(world, pressed)
    return round(after.dx - before.dx, 9), round(after.dy - before.dy, 9), before.fuel - after.fuel


def switches(world):
    return reading(world, "ENGINE").value, reading(world, "SIDE JET").value


def test_it_is_700_by_500_at_100_ticks_a_second():
    view = Toggle().status().view
    assert (view.width, view.bottom + view.height, MODE.tick_rate) == (700, 500, 100)
    assert MODE.controls.on_press


def test_a_craft_20_by_20_starts_at_rest_at_the_top_centre_with_2000_fuel():
    now = Toggle().status()
    assert (now.x, now.y, now.dx, now.dy, now.fuel) == (350, 480, 0, 0, 2000)
    (craft,) = drawn(Toggle()).named("lander")
    xs, ys = zip(*[point for part in craft.shape.parts for point in part.points], strict=True)
    assert (max(xs) - min(xs), round(max(ys))) == (20, 20)


def test_gravity_is_four_thousandths():
    now = fly(Toggle(), ticks=100)
    assert (now.dy, now.y, now.fuel) == (-0.4, 459.8, 2000)


def test_the_engine_stays_on_and_spools_up_to_its_limit():
    world = Toggle()
    ticks = [next_tick(world, "D"), *[next_tick(world) for _ in range(79)]]
    pushes = [min(0.00024 * tick, 0.016) for tick in range(1, 81)]
    assert ticks == [(0, round(push - 0.004, 9), 2) for push in pushes]


@pytest.mark.parametrize(("key", "way"), [("L", 1), ("R", -1)])
def test_a_side_thruster_stays_on_and_spools_up_to_its_limit(key, way):
    world = Toggle()
    ticks = [next_tick(world, key), *[next_tick(world) for _ in range(14)]]
    pushes = [min(0.00008 * tick, 0.0008) for tick in range(1, 16)]
    assert ticks == [(round(way * push, 9), -0.004, 1) for push in pushes]


@pytest.mark.parametrize(("on", "off"), ["DD", "LL", "LR", "RL", "RR"])
def test_a_second_press_drops_the_push_to_nothing_and_a_third_spools_afresh(on, off):
    world = Toggle()
    first = next_tick(world, on)
    fly(world, ticks=30)
    assert next_tick(world, off) == (0, -0.004, 0)
    assert next_tick(world, on) == first


def test_left_and_right_in_one_tick_are_two_presses_in_that_order():
    world = Toggle()
    assert next_tick(world, "LR") == (0, -0.004, 0)
    fly(world, "L")
    assert next_tick(world, "LR") == (-0.00008, -0.004, 1)


def test_a_thruster_that_the_tank_cannot_pay_for_gives_no_push():
    world = Toggle(Start(350, 480, fuel=4))
    assert next_tick(world, "LD") == (0.00008, -0.00376, 3)
    assert switches(world) == ("DRY", "ON →")
    assert next_tick(world) == (0.00016, -0.004, 1)
    assert next_tick(world) == (0, -0.004, 0)
    assert (switches(world), world.flames(keys())) == (("DRY", "DRY"), keys())


def test_the_display_and_the_flames_show_both_switches():
    world = Toggle()
    assert switches(world) == ("OFF", "OFF")
    fly(world, "RD")
    assert (switches(world), world.flames(keys())) == (("ON", "ON ←"), keys("RD"))
    fly(world, "D")
    assert (switches(world), world.flames(keys())) == (("OFF", "ON ←"), keys("R"))


@pytest.mark.parametrize(
    ("x", "falling", "outcome", "reason"),
    [
        (625, 0.5, "landed", "Touched down at speed 0.50; the limit is 0.5."),
        (625, 0.5001, "crashed", "Hit the pad at speed 0.51; the limit is 0.5."),
        (600, 0.3, "landed", "Touched down at speed 0.30; the limit is 0.5."),
        (650, 0.3, "landed", "Touched down at speed 0.30; the limit is 0.5."),
        (599.99, 0.3, "crashed", "Came down a hair left of the pad."),
        (650.01, 0.3, "crashed", "Came down a hair right of the pad."),
    ],
)
def test_it_lands_on_the_platform_at_a_half_or_less(x, falling, outcome, reason):
    world = Toggle(Start(x, 20.1, dy=0.004 - falling, fuel=0))
    now = fly(world)
    assert (now.outcome, now.y, world.reason()) == (outcome, 20, reason)


def test_125_ticks_of_gravity_are_exactly_the_limit():
    now = coast(Toggle(Start(625, 51.5, fuel=0)))
    assert (now.outcome, now.dy) == ("landed", -0.5)


def test_the_gentlest_touch_of_the_floor_is_a_crash():
    world = Toggle(Start(20, 0.001, fuel=0))
    assert fly(world).outcome == "crashed"
    assert world.reason() == "Came down far right of the pad."  # by the shorter way round


@pytest.mark.parametrize(("x", "dx", "stop"), [(500, 300, 590), (5, -300, 660), (5, -3000, 660)])
def test_the_side_of_the_platform_stops_a_foot_even_across_the_wrap(x, dx, stop):
    now = fly(Toggle(Start(x, 10, dx, fuel=0)))
    assert (now.outcome, now.x) == ("crashed", stop)


def test_the_sides_wrap():
    assert fly(Toggle(Start(699.5, 300, dx=1, fuel=0))).x == 0.5


def test_free_fall_crashes_even_over_the_platform():
    assert coast(Toggle(Start(625, 480, fuel=2000))).outcome == "crashed"


def test_a_player_who_reacts_four_times_a_second_lands_with_fuel_to_spare():
    flight = fly_toggle(Flight(MODE, 0))
    assert flight.status.outcome == "landed"
    assert flight.status.fuel >= 500
    assert switches(flight.world) == ("OFF", "OFF")

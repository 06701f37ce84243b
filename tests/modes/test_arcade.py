"""The rules of `arcade`."""

from math import cos, radians, sin

import pytest

from moonlander.flight.flight import Flight
from moonlander.modes.games.arcade import MODE, Arcade
from moonlander.modes.games.arcade.levels import level_of
from moonlander.modes.handling import Start
from tests.modes.pilots import fly_arcade
from tests.modes.scenario import coast, drawn, fly, keys, reading

SEED = 1
PADS = {pad.multiplier: pad for pad in level_of(SEED, 1)[0].pads}
PAUSE = 100


def aloft(x=400, dx=0, fuel=3000):
    return Arcade(SEED, Start(x, 5000, dx, fuel=fuel))


def arriving(pad=PADS[10], offset=0, falling=20, dx=0):
    """A craft that meets the deck on its next tick, at this speed."""
    return Arcade(SEED, Start(pad.x + offset, pad.y + 0.1, dx, 0.3 - falling, 1234))


def test_it_shows_800_by_600_at_50_ticks_a_second():
    view = Arcade(SEED).status().view
    assert (view.left, view.width, view.bottom + view.height, MODE.tick_rate) == (0, 800, 600, 50)


def test_it_starts_upright_and_at_rest_on_level_1():
    now = Arcade(SEED).status()
    assert (now.y, now.dx, now.dy, now.angle) == (550, 0, 0, 0)
    assert (now.level, now.score, now.fuel) == (1, 0, 3000)


def test_gravity_adds_15_a_second_and_speeds_are_pixels_a_second():
    now = fly(aloft(), ticks=50)
    assert (now.dy, now.y) == (-15, 5000 - 7.65)


@pytest.mark.parametrize(("held", "angle"), [("L", 72), ("R", -72), ("LR", 0)])
def test_it_turns_72_degrees_a_second_for_no_fuel_and_with_no_flame(held, angle):
    world = aloft()
    now = fly(world, held, ticks=50)
    assert (now.angle, now.dx, now.fuel, world.flames(keys(held))) == (angle, 0, 3000, keys())


def test_it_turns_about_its_middle():
    now = fly(aloft(), "L", ticks=125)
    assert (now.angle, now.x, now.y) == (180, 400, pytest.approx(fly(aloft(), "", 125).y + 16))


def test_thrust_is_five_times_gravity_and_burns_250_a_second():
    now = fly(aloft(), "D", ticks=50)
    assert (now.dy, now.fuel) == (5 * 15 - 15, 2750)


@pytest.mark.parametrize("ticks", [10, 62, 125, 200])
def test_thrust_is_along_the_axis(ticks):
    world = aloft()
    before, after = fly(world, "L", ticks), fly(world, "D")
    angle = radians(1.44 * ticks)
    push = after.dx, after.dy - before.dy + 0.3
    assert push == pytest.approx((-1.5 * sin(angle), 1.5 * cos(angle)), abs=1e-6)


@pytest.mark.parametrize(("fuel", "dy", "left"), [(5, 1.2, 0), (4, -0.3, 4)])
def test_the_engine_needs_its_whole_cost(fuel, dy, left):
    now = fly(aloft(fuel=fuel), "D")
    assert (now.dy, now.fuel) == (dy, left)


def test_drag_slows_only_sideways_motion():
    now = fly(aloft(dx=100), ticks=2)
    assert (now.dx, now.dy) == (99.8001, -0.6)


@pytest.mark.parametrize(("x", "dx", "wall"), [(14, -100, 13), (786, 100, 787)])
def test_the_side_walls_bounce(x, dx, wall):
    world = aloft(x, dx)
    now = fly(world)
    assert (now.outcome, now.x, now.dx) == ("flying", wall, -0.999 * dx)
    assert abs(fly(world).x - 400) < 387


@pytest.mark.parametrize("seed", range(20))
def test_there_are_three_narrow_pads_that_pay_10_and_two_wide_that_pay_5(seed):
    site, _ = level_of(seed, 1)
    assert sorted(pad[2:] for pad in site.pads) == [(35, 10)] * 3 + [(50, 5)] * 2
    labels = drawn(Arcade(seed)).named("pad label")
    assert [(label.x, label.text) for label in labels] == [
        (pad.x, f"x{pad.multiplier}") for pad in site.pads
    ]
    for pad in site.pads:
        assert all(y < pad.y for x, y in site.ground.vertices if abs(x - pad.x) < pad.width / 2 + 8)


@pytest.mark.parametrize(
    ("arrival", "score", "reason"),
    [
        ({"falling": 30}, 12_340, "Touched down at speed 30; the limit is 30."),
        ({"falling": 30.01}, 0, "Hit the pad at speed 31; the limit is 30."),
        ({"offset": 7.5}, 12_340, "Touched down at speed 20; the limit is 30."),
        ({"offset": -7.5}, 12_340, "Touched down at speed 20; the limit is 30."),
        ({"offset": 7.6}, 0, "Came down a hair right of the pad."),
        ({"offset": -7.6}, 0, "Came down a hair left of the pad."),
        ({"pad": PADS[5], "offset": 15}, 6170, "Touched down at speed 20; the limit is 30."),
        ({"pad": PADS[5], "offset": 15.1}, 0, "Came down a hair right of the pad."),
        ({"dx": 100}, 12_340, "Touched down at speed 20; the limit is 30."),
    ],
)
def test_both_feet_on_a_pad_at_30_or_less_score_fuel_times_multiplier(arrival, score, reason):
    world = arriving(**arrival)
    now = fly(world)
    assert (now.score, world.reason()) == (score, reason)
    assert now.outcome == ("flying" if score else "crashed")


def tilted_landing(key, ticks):
    """Turn while thrown gently upward, and come down on a pad."""
    world = Arcade(SEED, Start(PADS[10].x, PADS[10].y + 10, dy=0.15 * ticks / 2, fuel=100))
    fly(world, key, ticks)
    while not world.reason():
        fly(world)
    return world


@pytest.mark.parametrize("key", "LR")
def test_it_lands_tilted_at_most_7_degrees_and_settles_upright(key):
    now = tilted_landing(key, 4).status()
    assert (now.score, now.angle, now.y) == (1000, 0, PADS[10].y)
    assert tilted_landing(key, 5).reason() == "Came down tilted 7.2°; the limit is 7°."


def test_a_whole_turn_is_upright_again():
    world = Arcade(SEED, Start(PADS[10].x, PADS[10].y + 200, dy=12, fuel=3000))
    fly(world, "L", 250)
    assert reading(world, "TILT") == ("TILT", " 0°", False)
    while not world.reason():
        fly(world, "D" if world.status().dy < -25 else "")
    assert world.reason().startswith("Touched down")


@pytest.mark.parametrize(("key", "ticks", "shown"), [("L", 4, "←6°"), ("R", 5, "→8°")])
def test_the_tilt_shows_whether_it_is_over_the_limit(key, ticks, shown):
    world = aloft()
    fly(world, key, ticks)
    assert reading(world, "TILT") == ("TILT", shown, ticks == 5)


def test_upside_down_it_is_the_cabin_that_hits():
    world = Arcade(SEED, Start(PADS[10].x, PADS[10].y + 60, fuel=0))
    fly(world, "L", 125)
    end = coast(world)
    assert end.y == pytest.approx(PADS[10].y + 16)
    assert end.contact[1] == pytest.approx(PADS[10].y)
    assert abs(end.contact[0] - end.x) <= 3


def test_the_height_is_that_of_the_lower_foot_and_a_crash_marks_that_foot():
    end = tilted_landing("L", 10).status()
    foot = end.x - 10 * cos(radians(14.4)), PADS[10].y
    assert end.y > PADS[10].y + 2
    assert (end.altitude, *end.contact) == pytest.approx((0, *foot), abs=1e-4)


def test_a_landing_pauses_with_a_banner_and_then_starts_the_next_level():
    world = arriving()
    landed = fly(world)
    assert fly(world, "LD", PAUSE - 1) == landed
    assert drawn(world, "D").texts()[-1] == "Landed: +12,340 points"
    assert world.flames(keys("D")) == keys()
    now = fly(world)
    assert (now.level, now.score, now.fuel, now.tank, now.y) == (2, 12_340, 2750, 2750, 550)
    assert drawn(world).named("message") == []


def test_fuel_is_250_less_each_level_down_to_1000():
    tanks = [level_of(SEED, level)[1].fuel for level in range(1, 12)]
    assert tanks == [3000, 2750, 2500, 2250, 2000, 1750, 1500, 1250, 1000, 1000, 1000]


def test_a_crash_ends_the_run_and_keeps_the_score():
    world = arriving()
    now = coast(world)
    assert (now.outcome, now.level, now.score) == ("crashed", 2, 12_340)
    assert (MODE.returns_to_title, MODE.record, MODE.controls.also_bottom) == (
        True,
        "score",
        "SPACE",
    )


def test_the_camera_closes_in_near_the_ground_and_keeps_the_craft_in_sight():
    world = Arcade(SEED)
    landing = fly_arcade(Flight(MODE, SEED), levels=1).keys[:-1]
    path = [world.step(tick) or world.status() for tick in landing]
    assert (path[0].view.width, path[-1].view.width) == (800, 400)
    for now in path:
        assert now.view.height / now.view.width == pytest.approx(0.82)
        assert now.view.contains(now.x, now.y)
        assert now.bounds == path[0].view


def test_the_tune_is_short_and_fills_whole_bars():
    assert len(MODE.tune) % 8 == 0
    assert 5 < sum(seconds for _, seconds in MODE.tune) < 15


def test_a_slow_player_wins_every_start_on_the_least_fuel():
    def lean(seed):
        return Arcade(seed, level_of(seed, 1)[1]._replace(fuel=1000))

    flights = [fly_arcade(Flight(MODE._replace(start=lean), seed), 1) for seed in range(12)]
    assert {flight.status.level for flight in flights} == {2}

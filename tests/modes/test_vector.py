"""The rules of `vector`."""

from itertools import pairwise

import pytest

from moonlander.flight.flight import Flight
from moonlander.modes.games.vector import MODE, Vector
from moonlander.modes.handling import Start
from tests.modes.pilots import fly_vector, pads_of
from tests.modes.scenario import coast, drawn, fly, keys, reading

SEED = 1
((PAD_X, PAD_Y),) = pads_of(Vector(SEED))


def aloft(x=200, dx=0, fuel=400):
    return Vector(SEED, Start(x, 300, dx, fuel=fuel))


def arriving(offset=0, dx=0, falling=10):
    """A craft that reaches the pad's height, at these speeds, just as its next tick ends."""
    return Vector(SEED, Start(PAD_X + offset - dx / 10, PAD_Y + falling / 10, dx, 1 - falling, 400))


def ground_of(seed):
    (terrain,) = drawn(Vector(seed)).named("terrain")
    return terrain.shape.parts[0].points


def test_it_is_400_square_at_5_ticks_a_second():
    view = Vector(SEED).status().view
    assert (view.width, view.bottom + view.height, MODE.tick_rate) == (400, 400, 5)


def test_it_starts_at_rest_near_the_top_at_a_random_x_with_400_fuel():
    starts = [Vector(seed).status() for seed in range(200)]
    assert {(now.y, now.dx, now.dy, now.fuel, now.tank) for now in starts} == {
        (380, 0, 0, 400, 400)
    }
    xs = [now.x for now in starts]
    assert 10 <= min(xs) < 30 < 370 < max(xs) <= 390


def test_gravity_adds_1_and_position_moves_by_a_tenth_of_the_velocity():
    now = fly(aloft(dx=7), ticks=3)
    assert (now.x, now.y, now.dx, now.dy) == (202.1, 299.4, 7, -3)


@pytest.mark.parametrize(
    ("held", "dx", "dy", "fuel"),
    [("L", 4, -2, 390), ("R", -4, -2, 390), ("D", 0, 2, 390), ("LRD", 0, 2, 370)],
)
def test_each_held_key_gives_2_of_velocity_for_5_fuel_every_tick(held, dx, dy, fuel):
    now = fly(aloft(), held, ticks=2)
    assert (now.dx, now.dy, now.fuel) == (dx, dy, fuel)


@pytest.mark.parametrize(("fuel", "lit"), [(4, ""), (5, "D"), (9, "D"), (10, "LD"), (15, "LRD")])
def test_the_last_drops_go_to_bottom_then_left_then_right(fuel, lit):
    world = aloft(fuel=fuel)
    assert world.flames(keys("LRD")) == keys(lit)
    assert fly(world, "LRD").fuel == fuel - 5 * len(lit)


@pytest.mark.parametrize(("x", "dx", "then"), [(399, 30, 2), (1, -30, 398), (399, 10, 0)])
def test_the_sides_wrap(x, dx, then):
    assert fly(aloft(x, dx)).x == then


@pytest.mark.parametrize("seed", range(20))
def test_the_terrain_is_40_segments_with_a_pad_14_wide_and_ends_that_meet(seed):
    ground = ground_of(seed)
    ((x, y),) = pads_of(Vector(seed))
    assert len(ground) == 41
    assert (ground[0][0], ground[-1]) == (0, (400, ground[0][1]))
    assert ((x - 7, y), (x + 7, y)) in pairwise(ground)
    assert max(y for _, y in ground) - min(y for _, y in ground) >= 40


@pytest.mark.parametrize(
    ("arrival", "outcome", "reason"),
    [
        ({"falling": 29}, "landed", "Touched down at speed 29; it must be under 30."),
        ({"falling": 30}, "crashed", "Hit the pad at speed 30; it must be under 30."),
        ({"offset": 7}, "landed", "Touched down at speed 10; it must be under 30."),
        ({"offset": -7}, "landed", "Touched down at speed 10; it must be under 30."),
        ({"offset": 7.1}, "crashed", "Came down a hair right of the pad."),
        ({"offset": -7.1}, "crashed", "Came down a hair left of the pad."),
        ({"dx": 60}, "landed", "Touched down at speed 10; it must be under 30."),
    ],
)
def test_it_lands_with_its_middle_on_the_pad_at_under_30(arrival, outcome, reason):
    world = arriving(**arrival)
    assert (coast(world).outcome, world.reason()) == (outcome, reason)


def test_a_very_fast_craft_stops_on_the_pad_and_not_under_it():
    now = fly(Vector(SEED, Start(PAD_X, 300, dy=-9000, fuel=0)))
    assert (now.outcome, now.y) == ("crashed", PAD_Y)


def test_the_status_line_has_the_original_labels():
    world = aloft(dx=-3)
    assert [each.label for each in world.readings()] == ["ALT", "VERT SPD", "HORZ SPD"]
    fly(world, ticks=29)
    assert world.readings()[1:] == (("VERT SPD", "↓29", False), ("HORZ SPD", "←3", False))
    fly(world)
    assert reading(world, "VERT SPD").over_limit


def test_it_is_white_on_black_with_a_tone_and_a_craft_that_fits_the_pad():
    frame = drawn(aloft(), "LRD")
    parts = [part for item in frame.items if hasattr(item, "shape") for part in item.shape.parts]
    assert {part.colour if hasattr(part, "colour") else part.colours[0] for part in parts} == {
        (255, 255, 255, 255)
    }
    (craft,) = frame.named("lander")
    assert max(x for part in craft.shape.parts for x, _ in part.points) * craft.stretch[0] <= 7
    assert (MODE.starry, MODE.engine_tone) == (False, 220)


def test_every_start_can_be_won():
    outcomes = {fly_vector(Flight(MODE, seed)).status.outcome for seed in range(300)}
    assert outcomes == {"landed"}

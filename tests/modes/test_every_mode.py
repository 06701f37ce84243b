"""What holds for all four modes."""

from hashlib import sha256
from math import cos, sin, tau
from random import Random

import pytest

from moonlander.drawing.frame import Role
from moonlander.errors import BadInputError
from moonlander.flight.flight import Flight
from moonlander.flight.replay.replay import Replay
from moonlander.modes.games import arcade, vector
from moonlander.modes.games.arcade import attitude
from moonlander.modes.games.arcade.levels import level_of
from moonlander.modes.mode import View
from moonlander.modes.registry import find_mode, mode_names, register
from moonlander.modes.site import Pad, Site
from tests.modes.scenario import coast, drawn, fly, keys, stored_replay

NAMES = ["vector", "toggle", "taxi", "arcade"]


@pytest.fixture(params=NAMES)
def mode(request):
    return find_mode(request.param)


def random_keys(seed, ticks):
    """Runs of keys, mostly released."""
    chance, script = Random(seed), []
    while len(script) < ticks:
        letters = chance.choice(["", "", "", "", "", "L", "R", "D", "LD", "RD", "LRD"])
        script += [keys(letters)] * chance.randint(1, 1 + ticks // 30)
    return script


def test_the_registry_lists_each_mode_under_its_own_name():
    assert mode_names() == ["course", *NAMES]
    assert [find_mode(name).name for name in NAMES] == NAMES


def test_an_unknown_name_is_answered_with_the_known_ones():
    with pytest.raises(BadInputError, match="'craft'; the modes are course, vector, toggle"):
        find_mode("craft")


def test_a_name_cannot_be_taken_twice(mode):
    with pytest.raises(ValueError, match=f"already a mode called '{mode.name}'"):
        register(mode)


def test_its_words_fit_the_window(mode):
    assert len(mode.display_name) <= 16
    assert len(mode.blurb) <= 44
    assert len(mode.goal) <= 56


def test_doing_nothing_is_a_crash_that_says_so(mode):
    world = mode.start(3)
    assert (world.reason(), drawn(world).named("message")) == ("", [])
    assert coast(world).outcome == "crashed"
    assert drawn(world).texts()[-1] == "You have crashed."


def test_a_finished_flight_never_changes_and_shows_no_flame(mode):
    world = mode.start(3)
    end = coast(world)
    assert fly(world, "LD", ticks=200) == end
    assert world.flames(keys("LD")) == keys()


def test_a_press_shows_its_flame_before_its_tick_and_changes_nothing(mode):
    world = mode.start(3)
    assert not drawn(world).named("bottom flame")
    assert drawn(world, "D").named("bottom flame")
    assert fly(world) == fly(mode.start(3))


def test_a_flame_lasts_for_the_tick_that_it_fired_on(mode):
    world = mode.start(3)
    fly(world, "D")
    assert world.flames(keys()).isBottom()


def test_the_fuel_and_the_message_are_placed_from_the_worlds_sides():
    world = find_mode("vector").start(3)
    fly(world, "D")
    bounds = coast(world).bounds
    label, number, message = drawn(world).items[-3:]
    assert [(each.text, each.role) for each in (label, number)] == [
        ("FUEL", Role.PANEL),
        ("395", Role.PANEL),
    ]
    assert (number.x - bounds.left, number.y - bounds.bottom) == (8, 4)
    assert (message.role, message.x, message.y) == (Role.MESSAGE, 200, bounds.top - 40)


def test_all_scenery_is_backdrop(mode):
    items = drawn(mode.start(3)).items
    scenery = items[: [item.role for item in items].index(Role.CRAFT)]
    assert {item.role for item in scenery} == {Role.BACKDROP}


def test_a_crash_marks_a_point_of_the_craft_on_the_surface(mode):
    world = mode.start(3)
    assert world.status().contact is None
    end = coast(world)
    x, y = end.contact
    assert abs(x - end.x) <= 10
    assert (end.altitude, y) == pytest.approx((0, end.surface.height_at(x)), abs=0.7)


def test_it_has_no_autopilot_and_states_its_speed_limit(mode):
    assert (mode.has_autopilot, Flight(mode, 3).game()) == (False, None)
    assert f" {mode.speed_limit}" in mode.goal


def test_scenery_is_built_once(mode):
    world = mode.start(3)
    before = drawn(world)
    fly(world, ticks=5)
    for name in ("terrain", "platform", "hills", "edges"):
        assert drawn(world).named(name) == before.named(name)


def test_a_copy_flies_on_by_itself(mode):
    world, untouched = mode.start(3), mode.start(3)
    fly(world, "LD"), fly(untouched, "LD")
    twin = world.copy()
    assert twin.status() == world.status()
    fly(twin, "RD"), coast(twin)
    assert fly(world, ticks=5) == fly(untouched, ticks=5)
    assert (world.readings(), world.reason()) == (untouched.readings(), "")


@pytest.mark.parametrize("seed", range(6))
def test_random_flights_keep_the_invariants_repeat_exactly_and_end(mode, seed):
    script, world = random_keys(seed, 10 * mode.tick_rate), mode.start(seed)
    before = world.status()
    for tick in script:
        world.step(tick)
        now = world.status()
        assert 0 <= now.x < 800
        assert now.altitude > 0 or (now.altitude > -1e-6 and world.reason())
        assert now.fuel is None or 0 <= now.fuel <= before.fuel
        assert all(len(label) <= 8 and len(value) <= 6 for label, value, _ in world.readings())
        before = now
    assert Flight(mode, seed, script).status == now
    coast(world)
    assert 0 < len(world.reason()) <= 58


def test_the_stored_winning_flight_flies_as_recorded(mode):
    replay = stored_replay(mode.name)
    flight = replay.fly()
    assert Replay.of(flight).results == replay.results
    if mode.record == "score":
        assert flight.status.level == 3
    else:
        assert drawn(flight.world).texts()[-1] == "You have successfully landed!"


def fingerprint(numbers):
    return sha256(" ".join(f"{n:.6f}" for n in numbers).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("seed", "x", "terrain"),
    [(0, 331, "222430fff476"), (7, 133, "54857944d4b7"), (2**63 - 1, 130, "9538fa22b2e3")],
)
def test_what_a_seed_means_in_vector_is_pinned(seed, x, terrain):
    world = vector.Vector(seed)
    (ground,), (pad,) = drawn(world).named("terrain"), drawn(world).named("platform")
    points = [*ground.shape.parts[0].points, (pad.x, pad.y)]
    assert (world.status().x, fingerprint(n for point in points for n in point)) == (x, terrain)


@pytest.mark.parametrize(
    ("seed", "level", "x", "terrain"),
    [
        (0, 1, 298, "47e0891b46e7"),
        (7, 2, 364, "c9773079b7d8"),
        (2**63 - 1, 12, 167, "2ff20b003ede"),
    ],
)
def test_what_a_seed_means_in_arcade_is_pinned(seed, level, x, terrain):
    site, start = level_of(seed, level)
    numbers = [n for part in (*site.ground.vertices, *site.pads) for n in part]
    assert (start.x, fingerprint(numbers)) == (x, terrain)


@pytest.mark.parametrize("start", [vector.Vector, arcade.Arcade])
@pytest.mark.parametrize("seed", [-1, 2**63])
def test_a_seed_out_of_range_is_refused(start, seed):
    with pytest.raises(ValueError, match="seed"):
        start(seed)


@pytest.mark.parametrize("steps", [vector.SEGMENTS, attitude.NOTCHES])
def test_no_sine_is_so_near_a_rounding_edge_that_machines_could_disagree(steps):
    millionths = [1e6 * wave(tau * step / steps) for step in range(steps) for wave in (sin, cos)]
    assert min(abs(value % 1 - 0.5) for value in millionths) > 1e-4


@pytest.mark.parametrize(("x", "dx", "share"), [(90, 40, 0.3), (10, -40, 0.15), (50, 520, 0.1)])
def test_a_thin_peak_stops_a_craft_from_either_side_of_the_join(x, dx, share):
    site = Site(View(0, 0, 100, 100), [(0, 0), (1, 0), (3, 50), (5, 0), (100, 0)], [Pad(50, 0, 20)])
    point = [((0, 0), (0, 0))]
    assert site.sweep(point, (x, 25), (dx, 0)) == pytest.approx(share)
    assert site.sweep(point, (x, 50.01), (dx, 0)) is None


def test_a_pad_beyond_the_ground_is_refused():
    with pytest.raises(ValueError, match="none at x = 105"):
        Site(View(0, 0, 100, 100), [(0, 0), (100, 0)], [Pad(95, 0, 20)])

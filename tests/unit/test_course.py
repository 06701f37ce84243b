"""The course game as a mode, and a Flight of it."""

import pytest

from moonlander import newFrame
from moonlander.flight.flight import Flight
from moonlander.modes import course
from moonlander.modes.games.course import MODE
from moonlander.modes.mode import Reading, Status, View
from tests.acceptance.scenario import Scene, at, flames_in, keys, near_deck, new_game


@pytest.fixture
def world_of(monkeypatch):
    """Puts a scene's game behind the World protocol."""

    def world_of(scene):
        monkeypatch.setattr(course, "Game", lambda seed: scene.game)
        return MODE.start(7)

    return world_of


def test_the_status_follows_the_game():
    world = MODE.start(7)
    world.step(keys("LD"))
    view = View(-200, -200, 400, 400)
    assert world.status() == Status("flying", -66.9, 180.2, 0.1, 0.2, 231.2, 496, 500, view)


@pytest.mark.parametrize(
    ("dx", "dy", "vertical", "sideways"),
    [
        (3, -3, ("↓3.0", False), ("→3.0", False)),
        (-3.1, 0, (" 0.0", False), ("←3.1", True)),
        (0, 3.1, ("↑3.1", True), (" 0.0", False)),
    ],
)
def test_a_speed_reads_as_over_the_limit_only_above_3(world_of, dx, dy, vertical, sideways):
    assert world_of(near_deck(0, 25.2, dx, dy)).readings() == (
        Reading("HEIGHT", "25"),
        Reading("VERTICAL", *vertical),
        Reading("SIDEWAYS", *sideways),
    )


@pytest.mark.parametrize(
    ("x", "y", "dx", "dy", "reason"),
    [
        (0, 50, 0, 0, ""),
        (0, 3, 1, -1.9, "Touched down at 2.0; the limit is 3."),
        (0, 3, 0, -4.1, "Hit the deck at 4.2; the limit is 3."),
        (0, 0.5, -3.1, -1, "Hit the deck sideways at 3.1; the limit is 3."),
        (15.51, 0.5, 0, -1, "A foot hit the platform, 0.1 too far right."),
        (-25.5, 0.5, 0, -1, "A foot hit the platform, 10.0 too far left."),
        (91, 54, 0, -1, "Hit the ground, 75.5 too far right."),
        (-148, 200, -2, 0, "Flew into the left edge."),
        (250, 200, 2, 0, "Flew into the right edge."),
    ],
)
def test_the_reason_says_what_happened_and_by_how_much(world_of, x, y, dx, dy, reason):
    assert world_of(near_deck(x, y, dx, dy).fly()).reason() == reason


@pytest.mark.parametrize(
    ("fuel", "fired", "held", "shown"),
    [(500, "", "D", "D"), (500, "L", "LR", "LR"), (500, "R", "", "R"), (2, "", "LD", "L")],
)
def test_a_key_that_will_fire_shows_its_flame_at_once(world_of, fuel, fired, held, shown):
    world = world_of(at(fuel=fuel).fly(fired))
    before = world.status()
    with newFrame() as frame:
        world.draw(keys(held))
    assert (world.flames(keys(held)), flames_in(frame)) == (keys(shown), shown)
    assert sum(item.name.endswith("flame") for item in frame.items) == len(shown)
    assert world.status() == before


def test_no_key_shows_a_flame_after_the_end(world_of):
    assert world_of(at().fly_to_the_end()).flames(keys("LRD")) == keys()


def test_a_world_shares_nothing_with_its_copy_or_the_game_that_it_hands_out():
    world = MODE.start(7)
    twin = world.copy()
    twin.step(keys("D"))
    world.game().advance()
    assert world.status() == MODE.start(7).status() != twin.status()


def test_a_flight_is_flown_again_from_its_seed_and_keys():
    flight = Flight(MODE, 7)
    for letters in ["L", "", "RD"] * 10:
        flight.step(keys(letters))
    assert (flight.is_over, flight.assisted, flight.status.fuel) == (False, False, 450)
    assert Flight(MODE, 7, flight.keys).status == flight.status


def test_a_flight_keeps_no_keys_after_its_end():
    flight = Flight(MODE, 7, [keys()] * 500)
    assert (flight.is_over, flight.status.outcome, len(flight.keys)) == (True, "crashed", 67)


def test_a_flight_of_the_course_hands_out_a_copy_of_its_game():
    flight = Flight(MODE, 7, [keys("L")] * 3)
    flight.game().advance()
    assert Scene(flight.game()).state == new_game(7).fly("L", frames=3).state


def test_a_flight_of_another_mode_has_no_game():
    class Parked:
        def status(self):
            return MODE.start(7).status()

    assert Flight(MODE._replace(start=lambda seed: Parked()), 7).game() is None

"""The course game as a mode."""

from datetime import date

import pytest

from moonlander import newFrame
from moonlander.modes.daily import daily_seed
from moonlander.modes.games.course import MODE, Course
from moonlander.modes.mode import Reading, View
from moonlander.modes.registry import default_mode, games
from tests.acceptance.scenario import at, flames_in, keys, near_deck


def world_of(scene):
    return Course(scene.game)


def test_it_is_the_default_and_the_first_game():
    assert default_mode() == games()[0] == MODE


def test_the_daily_seed_is_the_date():
    assert daily_seed(date(2031, 2, 9)) == 20310209


def test_the_status_follows_the_game():
    world = MODE.start(7)
    world.step(keys("LD"))
    now, game = world.status(), MODE.game_of(world)
    assert now[:8] == ("flying", -66.9, 180.2, 0.1, 0.2, 226.2, 496, 500)
    assert now.view == now.bounds == View(-200, -200, 400, 400)
    assert (now.surface, now.contact) == (game.getGround().getSurface(), None)


def test_a_crash_on_one_foot_has_no_height_and_marks_the_foot():
    scene = near_deck(-25.5, 0.5, 0, -1).fly()
    end = world_of(scene).status()
    assert (end.altitude, end.contact) == (0, (end.x + 10, end.y))


@pytest.mark.parametrize(
    ("dx", "dy", "vertical", "sideways"),
    [
        (3, -3, ("↓3.0", False), ("→3.0", False)),
        (-3.1, 0, (" 0.0", False), ("←3.1", True)),
        (0, 3.1, ("↑3.1", True), (" 0.0", False)),
    ],
)
def test_a_speed_reads_as_over_the_limit_only_above_3(dx, dy, vertical, sideways):
    assert world_of(near_deck(0, 25.2, dx, dy)).readings() == (
        Reading("HEIGHT", "25"),
        Reading("VERTICAL", *vertical),
        Reading("SIDEWAYS", *sideways),
    )


@pytest.mark.parametrize(
    ("x", "y", "dx", "dy", "reason"),
    [
        (0, 50, 0, 0, ""),
        (0, 3, 1, -1.9, "Touched down at speed 2.0; the limit is 3."),
        (0, 3, 0, -4.1, "Hit the deck at speed 4.2; the limit is 3."),
        (0, 0.5, -3.1, -1, "Hit the deck sideways at speed 3.1; the limit is 3."),
        (15.51, 0.5, 0, -1, "Came down a hair right of the platform."),
        (-25.5, 0.5, 0, -1, "Came down just left of the platform."),
        (91, 54, 0, -1, "Came down far right of the platform."),
        (91, 54, 4, -1, "Hit the ground far right of the platform, and too fast."),
        (-148, 200, -2, 0, "Flew into the left edge."),
        (250, 200, 2, 0, "Flew into the right edge."),
    ],
)
def test_the_reason_says_what_happened_in_a_players_words(x, y, dx, dy, reason):
    assert world_of(near_deck(x, y, dx, dy).fly()).reason() == reason


@pytest.mark.parametrize(
    ("fuel", "fired", "held", "shown"),
    [(500, "", "D", "D"), (500, "L", "LR", "LR"), (500, "R", "", "R"), (2, "", "LD", "L")],
)
def test_a_key_that_will_fire_shows_its_flame_at_once(fuel, fired, held, shown):
    world = world_of(at(fuel=fuel).fly(fired))
    before = world.status()
    with newFrame() as frame:
        world.draw(keys(held))
    assert (world.flames(keys(held)), flames_in(frame)) == (keys(shown), shown)
    assert sum(item.name.endswith("flame") for item in frame.items) == len(shown)
    assert world.status() == before


def test_no_key_shows_a_flame_after_the_end():
    assert world_of(at().fly_to_the_end()).flames(keys("LRD")) == keys()


def test_a_world_shares_nothing_with_its_copy_or_the_game_that_it_hands_out():
    world = MODE.start(7)
    twin = world.copy()
    twin.step(keys("D"))
    world.game().advance()
    assert world.status() == MODE.start(7).status() != twin.status()

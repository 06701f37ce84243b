"""Which screen follows which: the countdown, retries, pauses, the help and the title."""

import pytest

from moonlander.app.bindings import COMMANDS, COURSE_ONLY, MENU, printed, thrust_bindings
from moonlander.app.screens.ending import SECONDS_BEFORE_TITLE
from moonlander.modes import registry
from moonlander.modes.registry import find_mode
from tests.app.scenario import CRASHED, MODES, SEED


def test_launch_counts_down_for_about_two_seconds_and_then_the_lander_falls(launch):
    player, counts = launch(), []
    while player.screen == "Countdown":
        assert player.fired == []
        counts += [text for text in player.texts() if text in ("1", "2", "3")]
        player.frame()
    assert list(dict.fromkeys(counts)) == ["3", "2", "1"]
    assert 1.8 <= len(counts) / 60 <= 2.2
    assert player.ticks(10).status.dy == -1


def test_the_countdown_gives_the_goal_and_says_that_left_pushes_right(launch):
    player = launch()
    left = next(item for item in player.items("keys") if "←" in item.text)
    assert [item.text for item in player.items("does") if item.y == left.y] == ["pushes you right"]
    assert player.reads(find_mode("course").goal)


@pytest.mark.parametrize("key", ["LEFT", "RIGHT", "DOWN"])
def test_any_thrust_key_skips_the_countdown_and_fires(launch, key):
    assert launch().tap(key).ticks(2).fired == [key, ""]


def test_other_keys_leave_the_countdown_running(launch):
    assert launch().tap("G", "M", "Q", "UP", "ENTER", "B").screen == "Countdown"


def test_r_retries_the_seed_at_once(play, mode):
    player = play(mode)
    start = player.status
    player.tap("DOWN").ticks(5).tap("R")
    assert (player.screen, player.flight.seed, player.status) == ("Flying", SEED, start)


def test_n_starts_a_new_seed_at_once(play, mode):
    player = play(mode)
    seeds = {player.tap("N").flight.seed for _ in range(5)}
    assert (len(seeds) > 1) == player.app.mode.varies
    assert (player.screen, player.app.mode.name) == ("Flying", mode)


@pytest.mark.parametrize("way_there", [(), ("P",), ("H",), ("T",)])
def test_a_retry_works_from_every_screen(play, way_there):
    player = play().ticks(5).tap(*way_there, "R")
    assert (player.screen, player.fired) == ("Flying", [])


def test_p_pauses_and_the_flight_goes_on_from_the_same_place(play, mode):
    player = play(mode).ticks(3).tap("P")
    assert player.reads("Paused")
    assert len(player.wait(1).fired) == 3
    assert len(player.tap("P").ticks(2).fired) == 5


def test_the_countdown_waits_while_paused(launch):
    assert launch().tap("P").wait(3).tap("P").screen == "Countdown"


def test_losing_focus_pauses_and_losing_it_again_does_not_resume(play):
    player = play().ticks(3)
    for _ in range(2):
        player.app.lose_focus()
        assert (player.wait(0.5).screen, len(player.fired)) == ("Paused", 3)
    assert player.tap("P").screen == "Flying"


@pytest.mark.parametrize(("key", "screen"), [("H", "Help"), ("T", "Title"), ("G", "Ending")])
def test_losing_focus_leaves_a_menu_or_an_ending_as_it_is(play, key, screen):
    player = play().finish().tap(key)
    player.app.lose_focus()
    assert player.screen == screen


@pytest.mark.parametrize("way_there", [(), ("R",), ("P",)])
def test_esc_quits(launch, way_there):
    assert launch().tap(*way_there, "ESCAPE").app.is_done


@pytest.mark.parametrize("menu", ["H", "T"])
@pytest.mark.parametrize("closer", ["ESCAPE", None])
def test_esc_or_its_own_key_closes_a_menu_onto_a_paused_flight(play, menu, closer):
    player = play().ticks(3).tap(menu).wait(1).tap(closer or menu)
    assert (player.screen, len(player.fired), player.app.is_done) == ("Paused", 3, False)


def test_help_that_was_opened_from_the_title_closes_to_the_title(play):
    assert play().tap("T", "H", "ESCAPE").screen == "Title"


def test_menus_do_not_pile_up(play):
    player = play().tap(*"HT" * 10, "H", "ESCAPE", "ESCAPE", "ESCAPE")
    assert player.app.is_done


def test_help_lists_every_binding_that_works_in_the_mode_and_no_other(play, mode):
    player = play(mode).tap("H")
    bindings = [*thrust_bindings(player.app.mode.controls), *COMMANDS]
    working = [each for each in bindings if mode == "course" or each.action not in COURSE_ONLY]
    if mode in ("toggle", "taxi"):  # every seed is the same
        working = [each for each in working if each.keys != ("N",)]
    shown = zip(player.items("keys"), player.items("does"), strict=True)
    assert [(keys.text.split(), does.text) for keys, does in shown] == [
        ([printed(key) for key in each.keys], each.does) for each in working
    ]
    assert player.reads(player.app.mode.goal)


def test_no_key_or_button_has_two_meanings(mode):
    for bindings in (thrust_bindings(find_mode(mode).controls) + COMMANDS, MENU):
        names = [name for each in bindings for name in each.keys + each.buttons]
        assert len(names) == len(set(names))


def test_the_title_lists_each_mode_with_its_line_and_your_best(play):
    player = play().land()
    best = f"{player.status.fuel} fuel left"
    player.tap("T")
    assert all(player.reads(name) and player.reads(find_mode(name).blurb) for name in MODES)
    assert [item.text for item in player.items("best") if item.text] == [best]


def test_the_title_starts_the_chosen_mode_with_its_countdown(play, mode):
    player = play().tap("T", *["DOWN"] * MODES.index(mode), "ENTER")
    assert (player.app.mode.name, player.screen) == (mode, "Countdown")
    assert player.reads(find_mode(mode).goal)
    assert set(player.wait(3).fired) == {""}


def test_the_cursor_starts_on_the_current_mode_and_wraps(play):
    assert play("vector").tap("T", "UP", "UP", "ENTER").app.mode.name == MODES[-1]


def test_a_registered_mode_is_on_the_title_and_plays_and_logs(play, logged, monkeypatch):
    monkeypatch.setattr(registry, "_added", {})
    registry.register(find_mode("vector")._replace(name="mine", blurb="A lander of my own"))
    player = play().tap("T", "UP")
    assert player.reads("A lander of my own")
    assert player.tap("ENTER").finish().reads(CRASHED)
    assert len(logged("mine")) == 1


def test_an_arcade_crash_returns_to_the_title_once(play):
    player = play("arcade").finish()
    assert player.wait(SECONDS_BEFORE_TITLE + 0.1).screen == "Title"
    assert player.tap("ESCAPE").wait(SECONDS_BEFORE_TITLE + 0.1).screen == "Ending"


def test_the_window_sleeps_whenever_nothing_moves(launch):
    player = launch()
    assert player.app.rest() == player.tap("R").app.rest() == 0
    assert [player.tap("R", key).app.rest() for key in "PHT"] == [None] * 3
    assert player.tap("R").finish().app.rest() == 0
    assert player.wait(3).app.rest() is None
    assert player.app.picture() == player.frame().app.picture()


def test_a_sleeping_window_wakes_to_take_a_notice_down(play):
    player = play().tap("P", "G")
    assert player.reads("Guides on")
    assert not player.frame(player.app.rest()).reads("Guides on")
    assert player.app.rest() is None

"""From a key to a tick: holds, taps, queued presses, and flames that do not wait."""

import pytest

from moonlander.window.events import KeyDown, KeyUp
from tests.app.scenario import stored_win


@pytest.mark.parametrize(
    ("keys", "dx", "dy", "flame"),
    [
        (("LEFT", "A"), 0.1, -0.1, "left"),
        (("RIGHT", "D"), -0.1, -0.1, "right"),
        (("DOWN", "S"), 0, 0.2, "bottom"),
    ],
)
def test_each_arrow_and_its_letter_fire_one_thruster(play, keys, dx, dy, flame):
    for key in keys:
        player = play().hold(key).ticks()
        assert (player.status.dx, player.status.dy, player.flames()) == (dx, dy, {flame})


def test_a_held_key_fires_on_every_tick_until_it_is_released(play):
    player = play().hold("DOWN").ticks(2).hold("LEFT").ticks().release("DOWN", "LEFT").ticks()
    assert player.fired == ["DOWN", "DOWN", "LEFT DOWN", ""]


def test_a_thruster_fires_while_either_of_its_keys_is_held(play):
    assert play().hold("DOWN", "S").ticks().release("S").ticks().fired == ["DOWN", "DOWN"]


def test_a_tap_shorter_than_a_tick_fires_once(play, mode):
    assert play(mode).tap("DOWN").ticks(3).fired == ["DOWN", "", ""]


def test_taps_within_one_tick_do_not_fire_late_in_the_course_game(play):
    assert play().tap("DOWN", "LEFT", "DOWN").ticks(2).fired == ["LEFT DOWN", ""]


def test_a_release_that_had_no_press_is_harmless(play):
    assert play().release("DOWN", "Q").ticks().fired == [""]


def test_a_press_shows_its_flame_and_is_heard_before_its_tick(play, mode):
    player = play(mode)
    assert player.flames() == set()
    player.tap("DOWN")
    assert (player.fired, player.flames(), bool(player.ears.held)) == ([], {"bottom"}, True)


def test_the_flame_goes_out_a_tick_after_the_tap_fired(play):
    assert play().tap("DOWN").ticks(2).flames() == set()


def test_a_flame_flickers(play):
    player = play().hold("DOWN")
    assert len({player.ticks().item("bottom flame").shape for _ in range(30)}) > 1


@pytest.mark.parametrize(("menu", "way_back"), [("P", "P"), ("H", "HP")])
def test_a_tap_while_the_game_waits_shows_no_flame_and_never_fires(play, menu, way_back):
    player = play().tap(menu).hold("DOWN")
    assert (player.flames(), player.ears.held) == (set(), {})
    assert player.release("DOWN").tap(*way_back).ticks().fired == [""]


@pytest.mark.parametrize("mode", ["toggle", "taxi"])
def test_where_presses_count_a_held_key_is_one_press(play, mode):
    assert play(mode).hold("DOWN").ticks(3).fired == ["DOWN", "", ""]


@pytest.mark.parametrize("mode", ["toggle", "taxi"])
def test_quick_presses_queue_in_order(play, mode):
    player = play(mode).tap("DOWN", "DOWN", "LEFT", "RIGHT").ticks(4)
    assert player.fired == ["DOWN", "LEFT DOWN", "RIGHT", ""]


def test_a_queue_of_presses_does_not_reach_the_next_game(play):
    assert play("taxi").tap("DOWN", "DOWN", "R").ticks().fired == [""]


def test_a_key_that_is_held_through_a_retry_goes_on_firing(play):
    assert play().hold("DOWN").ticks().tap("R").ticks(2).fired == ["DOWN", "DOWN"]


@pytest.mark.parametrize(("mode", "key"), [("taxi", "UP"), ("taxi", "up"), ("arcade", "SPACE")])
def test_a_mode_may_have_another_key_for_its_engine(play, mode, key):
    assert play(mode).tap(key).ticks().fired == ["DOWN"]
    assert play("course").tap(key).ticks().fired == [""]


def test_each_mode_can_be_won_from_the_keyboard(play, mode):
    win = stored_win(mode)
    player = play(mode, win.seed).fly(win.keys).finish()
    assert player.flight.keys == win.fly().keys


def test_a_key_with_no_job_acts_as_the_flight_key_in_its_place(play):
    """On AZERTY, Q is where a US keyboard has A."""
    player = play().send(KeyDown("Q", "A")).ticks().send(KeyUp("Q")).ticks()
    assert player.fired == ["LEFT", ""]


def test_a_command_s_letter_outranks_its_place(play):
    """On Colemak, R is where a US keyboard has S, and K where it has N."""
    player = play().ticks(3).send(KeyDown("R", "S"), KeyDown("K", "N")).ticks()
    assert (player.screen, player.fired) == ("Flying", [""])


@pytest.mark.parametrize("way_round", ["PP", "HHP", "TT", "N", "OO"])
def test_no_key_stays_down_after_a_release_on_another_screen(play, way_round):
    first, *others = way_round
    player = play().hold("DOWN").ticks().tap(first).release("DOWN").tap(*others, "ENTER")
    assert player.ticks().fired[-1] == ""

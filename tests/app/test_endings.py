"""Endings, the rewind, and pilots other than the player."""

import threading

import pytest

from moonlander import Thrusters
from moonlander.flight.debrief import debrief
from moonlander.flight.search import finish
from moonlander.window.events import KeyDown, Mouse
from tests.app.scenario import CRASHED, LANDED, MODES, SEED, stored_win


def test_the_message_and_its_sound_come_at_once_and_the_card_a_moment_later(play, mode):
    player = play(mode).arrive()
    assert (player.item("message").text, player.ears.effects) == (CRASHED, ["crash"])
    assert player.wait(0.5).items("card") == []
    assert player.wait(1).items("card")
    assert player.reads(player.flight.world.reason())


@pytest.mark.parametrize("event", [KeyDown("Q"), KeyDown("ENTER"), Mouse(0, 0, "press")])
def test_any_key_or_a_click_skips_ahead_to_the_card(play, event):
    player = play().arrive().send(event)
    assert (player.screen, player.focused) == ("Ending", "Retry")


def test_thrust_that_was_meant_for_the_flight_does_not_work_the_card(play):
    player = play("arcade").arrive().tap("SPACE", "SPACE", "LEFT", "a", "a")
    for _ in range(9):
        player.wait(0.33).tap("SPACE")
    assert (player.screen, player.focused) == ("Ending", "Title")


def test_r_retries_without_waiting_for_the_card(play):
    assert play().arrive().tap("R").screen == "Flying"


def test_a_landing_shows_its_stars_the_debrief_and_a_plot_with_a_scale(play):
    player = play().land(waste=15)
    summary = finish(debrief(player.flight))
    assert player.item("message").text == LANDED
    assert (len(player.items("star")), len(player.items("missing star"))) == (
        summary.stars.total,
        3 - summary.stars.total,
    )
    seconds = f"{len(player.fired) / 30:.1f} s"
    assert all(map(player.reads, [*summary.lines(), "height", "limit 3", seconds]))


def test_a_record_is_heard_once_and_an_ordinary_landing_is_not(play):
    player = play().land().wait(2)
    assert player.ears.effects == ["landing", "record"]
    assert player.tap("R").land().ears.effects[2:] == ["landing"]


def test_the_plot_marks_each_burn(play):
    def parts(player):
        return len(player.finish().item("plot").shape.parts)

    assert parts(play().tap("DOWN").ticks(5).tap("LEFT")) == parts(play()) + 2


def test_enter_retries_after_a_crash_and_finds_new_terrain_after_a_landing(play):
    player = play().finish().tap("ENTER")
    assert (player.screen, player.flight.seed) == ("Flying", SEED)
    player.land().tap("ENTER")
    assert player.screen == "Waiting"
    assert player.flight.seed != SEED


def test_the_button_that_chose_retry_does_not_also_fire_the_engine(play):
    assert play().finish().hold("a").ticks(2).fired == ["", ""]


def test_arcade_keeps_its_final_score_up_until_a_key_is_pressed(play):
    win = stored_win("arcade")
    player = play("arcade", win.seed).fly(win.keys).finish().frame(600)
    assert player.ears.effects.count("landing") == player.status.level - 1
    assert player.reads(f"Final score {player.status.score:,}")
    assert player.tap("ENTER").screen == "Title"


def test_guides_are_offered_after_a_crash_unless_they_are_on(play):
    player = play().land()
    assert "Guides" not in player.labels
    assert "Guides" in player.tap("R").finish().labels
    assert "Guides" not in player.tap("G").labels


def test_c_copies_the_stars_the_fuel_against_par_and_the_command(play):
    player = play().land(waste=5).tap("C")
    summary = finish(debrief(player.flight))
    stars = "★" * summary.stars.total + "☆" * (3 - summary.stars.total)
    assert player.window.clipboard == (
        f"Moon Lander: {stars} {summary.par + 10} fuel, {1 + 10 / summary.par:.2f}x par. "
        f"Your turn: moonlander --mode course --seed {SEED}"
    )
    assert player.reads("Copied")


@pytest.mark.parametrize(
    ("mode", "words"),
    [("toggle", "fuel. "), ("taxi", " s. "), ("arcade", "points"), ("mission-2", "--mission 2")],
)
def test_every_game_s_landing_can_be_shared(play, mode, words):
    win = stored_win(mode)
    assert words in play(mode, win.seed).fly(win.keys).finish().tap("C").window.clipboard


def test_a_crash_has_nothing_to_share_and_help_is_owned_up_to(play):
    assert play().finish().tap("C").window.clipboard == ""
    assert "(assisted)" in play(autopilot=True).finish().tap("C").window.clipboard


def test_b_rewinds_to_about_a_second_before_the_last_chance_and_waits_for_thrust(play):
    player = play().tap("LEFT").finish()
    keys, last_chance = player.fired, finish(debrief(player.flight)).last_chance
    player.tap("B").wait(1)
    assert (player.screen, player.fired) == ("Waiting", keys[: last_chance - 30])
    assert player.tap("DOWN").ticks().fired == [*keys[: last_chance - 30], "DOWN"]


def test_every_mode_can_be_rewound(play, mode):
    player = play(mode).finish()
    length = len(player.fired)
    player.tap("B")
    assert (player.screen, player.flight.assisted) == ("Waiting", True)
    assert len(player.fired) < length
    assert len(player.tap("ENTER").finish().fired) == length


def test_a_rewound_flight_is_marked_and_can_be_saved_by_hand(play, logged):
    player = play().finish().tap("B")
    assert player.reads("ASSISTED")
    player.land()
    assert (player.reads(LANDED), player.reads("sets no records")) == (True, True)
    flights = [(each.outcome, each.assisted) for each in logged()]
    assert flights == [("crashed", False), ("landed", True)]


def test_a_rewind_that_is_asked_for_before_the_debrief_is_ready_still_comes(play):
    player = play().hold("DOWN").ticks(20).release("DOWN")
    while player.screen != "Ending":
        player.app.screen.update(1 / 30)  # which gives the searches no time
    player.app.handle(KeyDown("B"))
    assert player.screen == "Ending"
    assert player.frame().screen == "Waiting"


@pytest.mark.parametrize("key", ["Q", "LEFT", "RIGHT"])
def test_v_shows_the_autopilot_saving_the_crash_from_there(play, key):
    player = play().hold(key).finish().release(key)
    start = play().hold(key).finish().tap("B").fired
    assert player.tap("V").reads("AUTOPILOT")
    assert player.fired == start
    assert player.finish().reads(LANDED)


@pytest.mark.parametrize("key", ["B", "V"])
def test_there_is_no_rewind_in_flight_or_after_a_landing(play, key):
    assert play().ticks(5).tap(key).fired == [""] * 5
    assert play().land().tap(key).wait(0.1).screen == "Ending"


@pytest.mark.parametrize("mode", MODES[1:])
def test_a_mode_with_no_autopilot_says_so(play, mode):
    player = play(mode).tap("O").ticks()
    assert player.reads("no autopilot")
    assert not player.flight.assisted


def test_the_autopilot_option_starts_by_itself_and_lands_at_par_on_each_new_seed(launch):
    player = launch(autopilot=True)
    for next_game in "RNR":
        assert player.reads("AUTOPILOT · O takes over")
        assert player.finish().reads(LANDED)
        assert str(500 - player.status.fuel) == player.item("PAR").text
        player.tap(next_game)


def test_o_hands_over_in_flight_and_the_keys_then_do_nothing(play):
    assert play().hold("LEFT").ticks(10).tap("O").finish().reads(LANDED)


def test_o_takes_the_controls_back_and_the_flight_stays_marked(play):
    player = play().tap("O").ticks(3).tap("LEFT", "O")
    assert (player.reads("AUTOPILOT"), player.reads("ASSISTED")) == (False, True)
    assert player.ticks().tap("RIGHT").ticks().fired[3:] == ["", "RIGHT"]


def test_a_pilot_that_flew_no_tick_has_not_assisted(play):
    player = play().ticks(3).send(KeyDown("O"), KeyDown("O")).finish()
    assert (set(player.fired), player.flight.assisted) == ({""}, False)


def test_o_works_while_waiting_while_paused_and_on_a_rewound_flight(launch):
    player = launch()
    assert player.tap("O").finish().reads(LANDED)
    assert player.tap("R").ticks(10).tap("P", "O").finish().reads(LANDED)
    assert player.tap("R").finish().tap("B", "O").finish().reads(LANDED)


def test_the_autopilot_says_when_it_finds_no_way_down_and_leaves_the_player_flying(play):
    player = play().ticks(55).tap("O")
    assert player.reads("no way down")
    assert player.tap("DOWN").ticks().fired[-1] == "DOWN"
    assert not player.finish().flight.assisted


def fly_until(player, ticks):
    """A pilot answers on its own thread, so a tick may take more than one frame."""
    while len(player.fired) < ticks:
        player.ticks()
    return player


def test_your_own_pilot_flies_with_a_copy_of_the_game(launch):
    seen = []

    def pilot(game):
        seen.append((game.getSeed(), game.getLander().getVelocity().getDy()))
        game.advance()
        return Thrusters(bottom=True)

    player = fly_until(launch(pilot=pilot), 2)
    assert (seen, player.status.dy) == ([(SEED, 0), (SEED, 0.2)], 0.4)
    assert player.reads("YOUR PILOT")
    assert fly_until(player.tap("O").ticks().tap("O"), 4).fired == ["DOWN", "DOWN", "", "DOWN"]


def test_the_window_can_be_closed_while_a_pilot_is_stuck(launch):
    release = threading.Event()
    player = launch(pilot=lambda game: release.wait() and Thrusters()).ticks(3)
    assert player.fired == []
    assert player.tap("ESCAPE", "ESCAPE").app.is_done
    release.set()


def test_a_pilot_is_left_behind_in_a_mode_that_takes_none(launch):
    player = launch(autopilot=True).tap("T", "DOWN", "DOWN", "ENTER", "ENTER").finish()
    assert not player.flight.mode.has_autopilot
    assert (set(player.fired), player.flight.assisted) == ({""}, False)

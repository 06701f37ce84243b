"""Endings, the rewind, and pilots other than the player."""

import pytest

from moonlander import Thrusters
from moonlander.flight.debrief import debrief
from moonlander.flight.search import finish
from tests.app.scenario import CRASHED, LANDED, MODES, SEED, stored_win


def test_a_landing_has_the_exact_message_dust_and_its_sound(play):
    player = play().land().frame()
    assert (player.item("message").text, player.ears.effects) == (LANDED, ["landing"])
    assert {item.name for item in player.items("dust", "debris", "wreck")} == {"dust"}
    assert player.wait(2).items("dust") == []


def test_a_crash_has_the_exact_message_debris_its_sound_and_its_reason(play, mode):
    player = play(mode).finish().frame()
    assert (player.item("message").text, player.ears.effects) == (CRASHED, ["crash"])
    assert {item.name for item in player.items("dust", "debris", "lander")} == {"debris"}
    assert player.reads(player.flight.world.reason())
    assert player.wait(2).items("debris") == []


def test_an_arcade_touchdown_has_dust_and_its_sound_too(launch):
    player = launch(replay=stored_win("arcade"))
    while not player.status.score:
        player.ticks()
    assert player.wait(0.2).ears.effects == ["landing"]
    assert player.items("dust")


def test_the_debrief_stands_under_the_message_with_a_plot(play):
    player = play().land(waste=15)
    lines = finish(debrief(player.flight)).lines()
    shown = [item for item in player.items() if getattr(item, "text", "") in lines]
    assert [item.text for item in shown] == lines
    assert max(item.y for item in shown) < player.item("message").y
    assert all(map(player.reads, ["the limit is 3", "par is", "Rating", "height", "speed"]))


def test_the_plot_marks_each_burn(play):
    def parts(player):
        return len(player.finish().items("plot")[0].shape.parts)

    assert parts(play().tap("DOWN").ticks(5).tap("LEFT")) == parts(play()) + 2


def test_guides_are_offered_after_a_crash_unless_they_are_on(play):
    player = play().land()
    assert not player.reads("guides")
    assert player.tap("R").finish().reads("guides")
    assert not player.tap("G").wait(3).reads("guides")


def test_b_rewinds_to_about_a_second_before_the_last_chance_and_waits_for_thrust(play):
    player = play().tap("LEFT").finish()
    keys, last_chance = player.fired, finish(debrief(player.flight)).last_chance
    player.tap("B").wait(1)
    assert (player.screen, player.fired) == ("Rewound", keys[: last_chance - 30])
    assert player.tap("DOWN").ticks().fired == [*keys[: last_chance - 30], "DOWN"]


def test_a_rewound_flight_is_marked_and_can_be_saved_by_hand(play, logged):
    player = play().finish().tap("B")
    assert player.reads("ASSISTED")
    player.tap("P").land()
    assert (player.reads(LANDED), player.reads("sets no records")) == (True, True)
    assert [(each.landings, each.assisted) for each in logged()] == [(0, 0), (1, 1)]


def test_a_rewind_that_is_asked_for_before_the_debrief_is_ready_still_comes(play):
    player = play().hold("DOWN").ticks(20).release("DOWN")
    while player.screen != "Ending":
        player.app.update(1 / 30)
    assert player.tap("B").screen == "Rewound"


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


@pytest.mark.parametrize("key", ["O", "B", "V"])
@pytest.mark.parametrize("mode", MODES[1:])
def test_other_modes_say_that_the_autopilot_and_rewind_are_not_theirs(play, mode, key):
    player = play(mode).tap(key)
    assert player.reads("belong to the course game")
    assert not player.flight.assisted


def test_the_autopilot_option_lands_at_par_on_each_retry_and_new_seed(launch):
    player = launch(autopilot=True)
    for next_game in "RNR":
        assert player.reads("AUTOPILOT")
        assert player.finish().reads(LANDED)
        assert str(500 - player.status.fuel) == player.item("PAR").text
        player.tap(next_game)


def test_o_hands_over_in_flight_and_the_keys_then_do_nothing(play):
    player = play().hold("LEFT").ticks(10).tap("O")
    assert player.finish().reads(LANDED)


def test_o_takes_the_controls_back_and_the_flight_stays_marked(play):
    player = play().tap("O").ticks(3).tap("LEFT", "O")
    assert (player.reads("AUTOPILOT"), player.reads("ASSISTED")) == (False, True)
    assert player.ticks().tap("RIGHT").ticks().fired[3:] == ["", "RIGHT"]


def test_o_twice_before_the_plan_is_ready_leaves_the_player_flying(play):
    player = play()
    player.app.press("O")
    player.app.press("O")
    assert set(player.finish().fired) == {""}


def test_o_works_while_paused_and_on_a_rewound_flight(play):
    player = play().ticks(10).tap("P", "O")
    assert player.screen == "Paused"
    assert player.tap("P").finish().reads(LANDED)
    assert player.tap("R").finish().tap("B", "O").finish().reads(LANDED)


def test_the_autopilot_says_when_it_finds_no_way_down_and_leaves_the_player_flying(play):
    player = play().ticks(55).tap("O")
    assert player.reads("no way down")
    assert player.tap("DOWN").ticks().fired[-1] == "DOWN"
    assert not player.finish().flight.assisted


def test_your_own_pilot_flies_with_a_copy_of_the_game(play):
    seen = []

    def pilot(game):
        seen.append((game.getSeed(), game.getLander().getVelocity().getDy()))
        game.advance()
        return Thrusters(bottom=True)

    player = play(pilot=pilot).ticks(2)
    assert (seen, player.status.dy) == ([(SEED, 0), (SEED, 0.2)], 0.4)
    assert player.reads("YOUR PILOT")
    assert player.tap("O").ticks().tap("O").ticks().fired == ["DOWN", "DOWN", "", "DOWN"]


def test_a_pilot_is_left_behind_in_another_mode(launch):
    player = launch(autopilot=True).tap("T", "DOWN", "ENTER").finish()
    assert (set(player.fired), player.flight.assisted) == ({""}, False)

"""The settings: each counts at once, shows in every hint, and is there at the next launch."""

import pytest

from moonlander.flight.logbook.logbook import Logbook
from moonlander.modes.registry import find_mode
from moonlander.window.events import Mouse


def settings_of(player):
    return player.tap("P").click("Settings")


def fly_on(player):
    return player.tap("ESCAPE", "P")


def test_each_thruster_is_heard_while_it_fires_and_not_in_a_pause(play):
    player = play()
    assert player.ears.held == {}
    assert player.hold("LEFT").ears.held == {"jets": 1}
    assert player.hold("DOWN").ears.held == {"engine": 1, "jets": 1}
    assert player.ticks().tap("P").ears.held == {}
    assert player.tap("P").release("LEFT", "DOWN").ticks().ears.held == {}


def test_a_mode_s_own_tone_is_heard(play):
    assert play("vector").hold("DOWN").ears.held == {find_mode("vector").engine_tone: 1}


def test_effects_and_music_have_volumes_of_their_own(play):
    player = settings_of(play("arcade")).tap("LEFT", "LEFT", "DOWN")
    track = player.widget("Music").track
    player.send(Mouse(track.right, track.top, "press"), Mouse(track.left + 55, 500, "drag"))
    player.send(Mouse(0, 0, "release"), Mouse(track.left, track.top)).close()
    heard = play("arcade").hold("DOWN").ears.held
    assert heard == pytest.approx({"engine": 0.8, find_mode("arcade").tune: 0.3})


def test_m_silences_the_game_at_once_and_brings_the_sound_back(play):
    player = play().hold("DOWN").tap("M").ticks()
    assert player.ears.held == {}
    assert player.tap("M").ears.held == {"engine": 1}
    assert player.release("DOWN").tap("M").finish().ears.effects == []


def test_the_mute_option_opens_no_speaker_and_is_not_remembered(play):
    assert not play(mute=True).tap("DOWN").finish().ears.is_open
    assert play().ears.is_open
    assert play(mute=True).tap("M").hold("DOWN").ears.held == {"engine": 1}


def test_mute_and_guides_are_remembered(play):
    play().tap("M", "G").close()
    second = play()
    assert (second.ears.is_open, bool(second.items("path"))) == (False, True)
    second.tap("M", "G").close()
    third = play()
    assert (third.ears.is_open, bool(third.items("path"))) == (True, False)


def test_closing_lets_go_of_the_speaker(play):
    player = play()
    player.close()
    assert not player.ears.is_open


@pytest.mark.parametrize(("key", "way"), [("LEFT", -1), ("A", -1), ("left", -1), ("RIGHT", 1)])
@pytest.mark.parametrize("mode", ["course", "vector", "toggle", "taxi"])
def test_one_step_makes_the_arrows_point_the_way_you_go(play, mode, key, way):
    player = fly_on(settings_of(play(mode)).click("Arrows")).tap(key, "UP").ticks(2)
    coasting = play(mode).ticks(2).status
    assert (player.status.dx - coasting.dx) * way > 0
    assert player.status.dy > coasting.dy


def test_a_flight_key_can_be_replaced_and_the_usual_ones_restored(play):
    settings_of(play()).click("Engine").tap("SPACE").click("Go left").tap("J").close()
    player = play()
    for key in ("SPACE", "DOWN", "J", "RIGHT", "LEFT"):
        player.tap(key).ticks()
    assert player.fired == ["DOWN", "", "RIGHT", "", "LEFT"]
    fly_on(settings_of(player).click("Restore"))
    assert player.tap("R", "SPACE", "RIGHT").ticks().fired == ["RIGHT"]


def test_a_key_never_has_two_jobs(play):
    player = settings_of(play()).click("Engine").tap("R")
    assert player.reads("R has another job")
    player.tap("J").click("Go left").tap("J").click("Go right").tap("DOWN")
    assert fly_on(player).tap("J").ticks().tap("DOWN").ticks().tap("S").ticks().fired == [
        "RIGHT",
        "LEFT",
        "DOWN",
    ]


def test_esc_keeps_the_old_key_and_stays_in_the_settings(play):
    player = settings_of(play()).click("Engine").tap("ESCAPE")
    assert (player.screen, player.reads("↓ or S")) == ("SettingsPage", True)


def test_every_hint_follows_the_keys_in_use(play, launch):
    settings_of(play()).click("Engine").tap("J").close()
    player = launch("mission-1", find_mode("mission-1").fresh_seed())
    assert "J" in player.texts()
    assert "J" in player.tap("H").texts()
    player.tap("ESCAPE", "ENTER")
    prompts = {player.ticks(3).running.scene_state(True).prompt for _ in range(15)}
    assert any("J" in prompt for prompt in prompts)
    assert not any("↓" in prompt for prompt in prompts)


def test_the_hints_name_buttons_once_a_controller_is_used(play):
    assert play().tap("start").widget("Retry").key == "X"
    assert play().tap("start", "Q").widget("Retry").key == "R"


@pytest.mark.parametrize(("steps", "ticks"), [(1, 45), (2, 30), (3, 60)])
def test_practice_speed_slows_the_flight_and_marks_it_as_assisted(play, logged, steps, ticks):
    player = fly_on(settings_of(play()).click(*["Practice speed"] * steps))
    player.hold("DOWN").wait(2).release("DOWN")
    assert len(player.fired) == ticks
    assert player.reads("ASSISTED") == (ticks < 60)
    player.finish()
    assert [each.assisted for each in logged()] == [ticks < 60]


def test_reduced_motion_reaches_the_scene_and_stills_the_title(play):
    player = fly_on(settings_of(play()).click("Reduced motion"))
    assert player.running.scene_state(True).reduced_motion
    assert player.tap("T").app.rest() is None


@pytest.mark.parametrize("key", ["F", "F11"])
def test_full_screen_is_remembered_and_esc_in_flight_leaves_it(play, key):
    play().tap(key).close()
    player = play()
    assert player.window.is_full_screen
    assert player.tap("P", "P").window.is_full_screen
    assert (player.tap("ESCAPE").screen, player.window.is_full_screen) == ("Paused", False)
    player.tap("ESCAPE").close()
    assert play().window.is_full_screen


@pytest.mark.parametrize("odd", [None, -5, 1e300, [1], {"a": 1}, "loud"])
def test_a_stored_setting_that_makes_no_sense_is_ignored(play, home, odd):
    logbook = Logbook(home)
    for name in ("effects_volume", "practice_speed", "guides", "muted", "unheard_of"):
        logbook.remember(name, odd)
    player = play().hold("DOWN").ticks(2)
    assert (player.fired, player.ears.held) == (["DOWN"] * 2, {"engine": 1})

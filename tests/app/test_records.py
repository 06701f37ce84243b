"""What outlasts a flight: the logbook, the ghost, replays, and the settings with their sound."""

import sqlite3
from contextlib import closing

import pytest

from moonlander import Thrusters
from moonlander.flight.logbook.file import LogbookFile, Row
from moonlander.flight.logbook.folder import data_folder
from moonlander.flight.logbook.summary import Entry
from moonlander.flight.replay.replay import Replay, read_replay
from moonlander.modes.registry import find_mode
from moonlander.window.sound.mix import Mix
from tests.app.scenario import CRASHED, LANDED, SEED, stored_win


def test_each_finished_flight_is_logged_once_and_no_other(play, logged, mode):
    player = play(mode).ticks(2).tap("R").finish()
    frames = len(player.fired)
    player.tap("H", "ESCAPE", "P").wait(1).tap("R").ticks(2).close()
    assert [(each.seed, each.crashed, each.frames) for each in logged(mode)] == [(SEED, 1, frames)]


@pytest.mark.parametrize("key", ["R", "ESCAPE"])
def test_a_flight_is_logged_even_if_it_is_left_on_its_last_frame(play, logged, key):
    player = play()
    while not player.flight.is_over:
        player.app.update(1 / 60)
    player.app.press(key)
    player.close()
    assert len(logged()) == 1


@pytest.mark.parametrize("key", ["R", "N", "ESCAPE"])
def test_an_arcade_run_that_is_left_keeps_its_points(play, logged, key):
    win = stored_win("arcade")
    player, script = play("arcade", win.seed), win.script()
    while not (points := player.status.score):
        player.fly([next(script)])
    player.tap(key).close()
    assert [(each.landings, each.score) for each in logged("arcade")] == [(1, points)]


def test_the_ending_shows_the_best_the_landing_rate_and_the_streak(play):
    player = play().land(waste=5)
    best = player.status.fuel
    assert player.reads(f"New best: {best} fuel left")
    assert player.tap("R").land(waste=6).reads(f"Best: {best} fuel left")
    assert player.reads("streak 2")
    assert player.tap("R").finish().reads("streak 0")
    assert player.reads("landed 2/3")


def test_beating_the_ghost_is_told_apart_from_a_new_best(play, home):
    LogbookFile(home).write([Row("course", Entry(1, 1, 0, 0, 70, 499, 0), b"")], {})
    player = play().land(waste=5).tap("R").land()
    assert (player.reads("on this seed"), player.reads("New best")) == (True, False)


def test_a_crash_is_not_rounded_out_of_the_landing_rate(play, home):
    landing = Row("course", Entry(1, 1, 0, 0, 70, 400, 0), b"")
    LogbookFile(home).write([landing] * 300, {})
    assert play().finish().reads("landed 300/301")


@pytest.mark.parametrize("option", [{"autopilot": True}, {"pilot": lambda game: Thrusters()}])
def test_an_assisted_flight_is_marked_and_leaves_no_record_or_ghost(play, logged, option):
    player = play(**option).finish()
    assert player.reads("sets no records")
    assert [each.assisted for each in logged()] == [1]
    assert player.tap("R").items("ghost") == []
    assert not player.tap("T").reads("fuel left")


def test_a_retry_shows_the_best_landing_as_a_faint_second_lander(play):
    player = play().land(waste=5).tap("R").hold("LEFT").ticks(9).tap("R").release("LEFT").land()
    best = Replay.of(player.flight)
    twin = play(replay=best)
    player.tap("R").hold("DOWN")
    for _ in range(2 * len(best.keys) + 10):
        ghost, leader = player.frame().item("ghost"), twin.frame().item("lander")
        assert (ghost.x, ghost.y, ghost.shape) == (leader.x, leader.y, leader.shape)
    assert ghost.tint[3] < 128


def test_the_ghost_is_for_its_own_seed_and_mode_and_outlives_the_window(play):
    play().land().close()
    assert play().items("ghost")
    assert play(seed=SEED + 1).items("ghost") == play("vector").items("ghost") == []


def test_a_crash_leaves_no_ghost(play):
    assert play().finish().tap("R").items("ghost") == []


def test_the_ghost_rewinds_with_the_flight(play):
    player = play().land().tap("R").tap("LEFT").finish().tap("B", "P").ticks(2)
    twin = play().ticks(len(player.fired))
    assert player.item("ghost").y == pytest.approx(twin.item("ghost").y)


def make_newer(home):
    home.mkdir()
    with closing(sqlite3.connect(LogbookFile(home).path)) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize("spoil", [make_newer, lambda home: home.write_text("a file")])
def test_a_logbook_that_cannot_be_used_is_told_once_and_the_game_goes_on(play, home, spoil, capsys):
    spoil(home)
    player = play().land()
    assert "not being saved" in " ".join(player.texts())
    player.wait(10).tap("G", "R").finish()
    assert (player.reads("logbook"), player.reads("fuel left")) == (False, True)
    player.close()
    assert capsys.readouterr().err.count("\n") == 1


def test_the_data_folder_is_the_user_s_unless_moonlander_home_names_one(home, monkeypatch):
    assert data_folder() == home
    monkeypatch.setenv("MOONLANDER_HOME", "~no-such-user/games")
    assert data_folder().name == "games"
    monkeypatch.setenv("MOONLANDER_HOME", "")
    assert (data_folder().name, data_folder().is_absolute()) == ("moonlander", True)


def test_record_keeps_the_latest_finished_flight(play, mode, tmp_path):
    player = play(mode, record=tmp_path / "flight.json").finish().tap("R", "LEFT").finish()
    flown = player.status
    player.tap("R").ticks(2).close()
    assert read_replay(tmp_path / "flight.json").fly().status == flown


def test_record_says_so_if_no_flight_was_finished(play, tmp_path, capsys):
    play(record=tmp_path / "flight.json").ticks(5).close()
    assert "flight.json was not written" in capsys.readouterr().err
    assert not (tmp_path / "flight.json").exists()


def test_a_record_file_that_has_become_unwritable_is_reported(play, tmp_path, logged, capsys):
    player = play(record=tmp_path / "gone" / "flight.json").finish()
    assert (player.reads("cannot write"), len(logged())) == (True, 1)
    assert "flight.json" in capsys.readouterr().err


def test_a_replay_plays_at_once_ignores_the_keys_and_is_not_logged(launch, mode, logged):
    win = stored_win(mode)
    player = launch(replay=win).hold("LEFT")
    assert (player.screen, player.reads("REPLAY")) == ("Flying", True)
    assert player.finish().status == win.fly().status
    assert logged(mode) == []


def test_a_replay_s_keys_stay_released_after_its_last_run(launch):
    player = launch(replay=Replay(find_mode("course"), SEED, (Thrusters(bottom=True),))).finish()
    assert (player.fired[0], set(player.fired[1:]), player.reads(CRASHED)) == ("DOWN", {""}, True)


def test_after_a_replay_r_shows_it_again_and_n_starts_a_game(launch, logged):
    player = launch(replay=stored_win("course")).finish()
    assert player.tap("R").finish().reads(LANDED)
    assert not player.tap("N", "R").reads("REPLAY")
    player.finish()
    assert [each.assisted for each in logged()] == [0]


def test_a_replay_that_the_player_takes_over_is_logged_as_assisted(launch, logged):
    launch(replay=stored_win("course")).ticks(5).tap("O").finish()
    assert [(each.crashed, each.assisted) for each in logged()] == [(1, 1)]


def test_each_thruster_is_heard_while_it_fires_and_not_in_a_pause(play):
    player = play()
    assert player.ears.mix == Mix()
    assert player.hold("LEFT").ears.mix == Mix(jets=True)
    assert player.hold("DOWN").ears.mix == Mix(engine=True, jets=True)
    assert player.ticks().tap("P").ears.mix == Mix()
    assert player.tap("P").release("LEFT", "DOWN").ticks().ears.mix == Mix()


def test_a_mode_s_own_tone_and_tune_are_heard(play):
    assert play("vector").hold("DOWN").ears.mix.engine_tone == find_mode("vector").engine_tone
    assert play("arcade").ears.mix.tune == find_mode("arcade").tune != ()


def test_m_silences_the_game_at_once_and_brings_the_sound_back(play):
    player = play().hold("DOWN").tap("M").ticks()
    assert player.ears.mix == Mix()
    assert player.tap("M").ears.mix.engine
    assert player.release("DOWN").tap("M").finish().ears.effects == []


def test_the_mute_option_opens_no_speaker_and_is_not_remembered(play):
    assert not play(mute=True).tap("DOWN").finish().ears.is_open
    assert play().ears.is_open
    assert play(mute=True).tap("M").hold("DOWN").ears.mix.engine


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

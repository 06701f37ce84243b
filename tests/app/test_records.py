"""What outlasts a flight: the logbook, the ghost and the file that --record names."""

import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from moonlander import Thrusters
from moonlander.flight.logbook import worker
from moonlander.flight.logbook.logbook import Logbook
from moonlander.flight.replay.replay import read_replay
from moonlander.modes.registry import find_mode
from moonlander.window.events import KeyDown
from tests.app.scenario import SEED, stored_win
from tools.desktop import wait_until


def write_version_1(home, change):
    home.mkdir()
    script = (Path(__file__).parents[1] / "flight/logbook/version_1.sql").read_text("utf-8")
    with closing(sqlite3.connect(home / "logbook.sqlite")) as database:
        database.executescript(f"{script}; {change};")


def score_once(player):
    script = stored_win("arcade").script()
    while not player.status.score:
        player.fly([next(script)])
    return player.status.score


def test_each_finished_flight_is_logged_once_and_one_with_no_thrust_never(play, logged, mode):
    player = play(mode).ticks(2).tap("R").finish()
    frames = len(player.fired)
    player.tap("H", "ESCAPE", "T", "T").wait(1).tap("R").ticks(2).close()
    assert [(each.seed, each.outcome, each.frames) for each in logged(mode)] == [
        (SEED, "crashed", frames)
    ]


def test_a_flight_is_logged_even_if_it_is_left_on_its_last_frame(play, logged):
    player = play()
    while not player.flight.is_over:
        player.app.update(1 / 60)
    player.app.handle(KeyDown("R"))
    player.close()
    assert [each.outcome for each in logged()] == ["crashed"]


@pytest.mark.parametrize("way_out", [("R",), ("N",), ("T", "DOWN", "ENTER"), ()])
def test_a_flight_that_is_left_after_a_thrust_ends_the_streak(play, home, way_out):
    play().land().tap("R", "LEFT").ticks(5).tap(*way_out).close()
    summary = Logbook(home).summary(find_mode("course"))
    assert (summary.flights, summary.landings, summary.streak) == (2, 1, 0)


def test_a_rewound_flight_that_is_left_unflown_is_not_logged(play, logged):
    play().tap("LEFT").finish().tap("B", "R").close()
    assert len(logged()) == 1


def test_arcade_s_points_are_stored_as_each_level_is_landed_and_the_run_counts_once(play, logged):
    win = stored_win("arcade")
    player = play("arcade", win.seed)
    points = score_once(player)
    assert [each.score for each in logged("arcade")] == [points]
    player.fly(win.keys[len(player.fired) :]).finish()
    assert [(each.score, each.outcome) for each in logged("arcade")] == [
        (player.status.score, "crashed")
    ]


@pytest.mark.parametrize(("seconds", "flights"), [(0.5, 1), (2.5, 2)])
def test_an_arcade_run_that_is_left_keeps_its_points(play, home, tmp_path, seconds, flights):
    """Thrust in the pause after a landing is not the start of another flight."""
    player = play("arcade", stored_win("arcade").seed, record=tmp_path / "run.json")
    points = score_once(player)
    player.hold("DOWN").wait(seconds).close()
    summary = Logbook(home).summary(find_mode("arcade"))
    assert (summary.best, summary.landings, summary.flights) == (points, 1, flights)
    assert read_replay(tmp_path / "run.json").results.score == points


def test_the_ending_shows_the_best_against_par_the_landings_and_the_streak(play):
    player = play().land(waste=5)
    par = int(player.item("PAR").text)
    best = f"{(par + 10) / par:.2f}x par"
    assert player.reads(f"New best: {best}")
    assert player.tap("R").land(waste=6).reads(f"Best: {best} · landed 2 of 2 · 2 in a row")
    assert player.tap("R").finish().reads("landed 2 of 3")
    assert not player.reads("in a row")


def test_beating_the_ghost_is_told_apart_from_a_new_best(play):
    play(seed=7).land().close()
    player = play().land(waste=5).tap("R").land(waste=2)
    assert (player.reads("Best on this terrain"), player.reads("New best")) == (True, False)


def test_an_assisted_flight_is_marked_and_leaves_no_record_or_ghost(play, logged):
    player = play(autopilot=True).finish()
    assert player.reads("sets no records")
    assert [each.assisted for each in logged()] == [True]
    assert player.tap("R").items("ghost") == []
    assert not player.tap("T").reads("x par")


def test_a_retry_flies_the_best_landing_alongside_tick_for_tick(play):
    player = play().land(waste=5).tap("R").land()
    best = list(player.flight.keys)
    player.tap("R").land(waste=3).tap("R").hold("DOWN")
    for tick in range(1, len(best) + 5):
        assert player.ticks().running.scene_state(True).ghost.flight.keys == best[:tick]


def test_the_ghost_is_for_its_own_seed_and_mode_and_outlives_the_window(play):
    play().land().close()
    assert play().items("ghost")
    assert play(seed=SEED + 1).items("ghost") == play("vector").items("ghost") == []


def test_a_crash_leaves_no_ghost(play):
    assert play().finish().tap("R").items("ghost") == []


def test_the_ghost_rewinds_with_the_flight(play):
    player = play().land().tap("R").tap("LEFT").finish().tap("B", "ENTER").ticks(2)
    assert len(player.running.scene_state(True).ghost.flight.keys) == len(player.fired) > 2


def make_newer(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "logbook.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize("spoil", [make_newer, lambda home: home.write_text("a file")])
def test_a_logbook_that_cannot_be_used_is_told_once_and_claims_no_record(play, home, spoil, capsys):
    spoil(home)
    player = play()
    assert player.reads("logbook")
    assert not player.land().reads("New best")
    player.wait(8).tap("G", "R").finish()
    assert not player.reads("logbook")
    player.close()
    assert capsys.readouterr().err.count("The logbook") == 1


def test_record_does_not_wait_for_a_locked_logbook(play, home, tmp_path):
    player = play(record=tmp_path / "flight.json").tap("G")
    with closing(sqlite3.connect(home / "logbook.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        while not player.flight.is_over:
            player.app.update(0.1)
        wait_until((tmp_path / "flight.json").exists, "the record")
        player.app.update(0)
        assert player.session.logbook.is_busy


def test_record_keeps_the_latest_finished_flight(play, mode, tmp_path):
    player = play(mode, record=tmp_path / "flight.json").finish().tap("R", "LEFT").finish()
    flown = player.flight.keys
    player.tap("R", "DOWN").ticks(2).close()
    assert read_replay(tmp_path / "flight.json").fly().keys == flown
    assert flown[0] == Thrusters(left=True)


def test_record_says_so_if_no_flight_was_finished(play, tmp_path, capsys):
    play(record=tmp_path / "flight.json").ticks(5).close()
    assert "flight.json was not written" in capsys.readouterr().err
    assert not (tmp_path / "flight.json").exists()


def test_a_record_file_that_has_become_unwritable_is_reported(play, tmp_path, logged, capsys):
    player = play(record=tmp_path / "gone" / "flight.json").finish()
    assert (player.reads("cannot write"), len(logged())) == (True, 1)
    assert "flight.json" in capsys.readouterr().err


@pytest.mark.parametrize(
    "get_help",
    [
        lambda player: player.tap("O"),
        lambda player: player.tap("P").click("Settings", "Practice speed").tap("ESCAPE", "P"),
    ],
    ids=["the autopilot", "practice speed"],
)
def test_help_in_mid_flight_does_not_save_a_streak(play, home, get_help):
    get_help(play().land().tap("R", "LEFT").ticks(5)).finish().close()
    summary = Logbook(home).summary(find_mode("course"))
    assert (summary.flights, summary.streak, summary.assisted) == (2, 0, 1)


def test_help_in_mid_run_does_not_erase_the_points_that_were_earned_alone(play, home):
    player = play("arcade", stored_win("arcade").seed)
    points = score_once(player)
    player.tap("P").click("Settings", "Practice speed").tap("ESCAPE", "P").finish().close()
    summary = Logbook(home).summary(find_mode("arcade"))
    assert (summary.best, summary.flights, summary.assisted) == (points, 1, 1)


def test_a_view_of_the_user_s_own_does_not_stop_an_old_logbook_s_upgrade(play, home, logged):
    write_version_1(home, "CREATE VIEW best AS SELECT * FROM flights")
    before = len(logged())
    play().land().close()
    assert (len(logged()), list(home.glob("unsaved*"))) == (before + 1, [])


def test_settings_and_old_stars_come_once_a_lock_at_launch_has_lifted(play, home, monkeypatch):
    monkeypatch.setattr(worker, "Logbook", partial(Logbook, patience=0.01))
    write_version_1(home, "REPLACE INTO settings VALUES ('guides', 1)")
    with closing(sqlite3.connect(home / "logbook.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        player = play().tap("T").click("Logbook")
        assert (player.reads("cannot be read"), player.reads("No flights")) == (True, False)
    assert player.tap("ESCAPE", "ESCAPE", "R").items("path")
    wait_until(lambda: Logbook(home).trend(None, 1), "the old landings' pars")

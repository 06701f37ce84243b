"""The logbook: what it counts, and how it goes on when its file is in trouble."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from moonlander.flight.flight import Flight
from moonlander.flight.logbook.file import LogbookFile
from moonlander.flight.logbook.logbook import Logbook, Summary
from moonlander.flight.replay.replay import Replay, read_replay
from moonlander.modes.games.course import MODE as COURSE
from moonlander.modes.registry import find_mode
from tests.flight.permissions import ordinary_user

HERE = Path(__file__).parent
LAST_SEED = 2**63 - 1


def stored(name, assisted=False):
    flight = read_replay(HERE / "replays" / f"{name}.json").fly()
    flight.assisted = assisted
    return flight


def ending(mode, seed=0, frames=1, **status):
    """A flight that is simply declared to have ended so."""
    flight = Flight(mode, seed)
    flight.keys, flight.status = LANDING.keys[:1] * frames, flight.status._replace(**status)
    return flight


LANDING, CRASH, HELPED = stored("par"), stored("free-fall"), stored("par", assisted=True)


def logged(folder, *flights):
    """The logbook as the next game finds it."""
    logbook = Logbook(folder)
    for flight in flights:
        logbook.add(flight)
    logbook.close()
    assert logbook.take_problem() == ""
    return Logbook(folder, patience=0.01)


def connect(folder):
    return closing(sqlite3.connect(folder / "logbook.sqlite", isolation_level=None))


def run_sql(folder, script):
    with connect(folder) as database:
        database.executescript(script)


def test_reading_creates_nothing(home):
    logbook = logged(home, Flight(COURSE, 7))
    assert logbook.summary(COURSE) == Summary(COURSE)
    assert logbook.summary(COURSE).best_text() == ""
    assert (logbook.settings(), logbook.best_flight(COURSE, 7)) == ({}, None)
    assert not home.exists()


def test_rate_streaks_and_best(home):
    thirstier = stored("cautious")
    summary = logged(home, thirstier, LANDING, thirstier, CRASH, thirstier).summary(COURSE)
    assert summary == Summary(
        COURSE, flights=5, landings=4, streak=1, longest_streak=3, best=457, best_seed=7
    )
    assert summary.best_text() == "457 fuel left"


def test_assisted_flights_are_kept_but_count_for_nothing(home):
    logbook = logged(home, stored("cautious"), HELPED, stored("free-fall", assisted=True))
    assert logbook.summary(COURSE) == Summary(COURSE, 1, 1, 1, 1, 324, 0, assisted=2)
    assert logbook.best_flight(COURSE, 7) is None


def test_the_ghost_is_the_best_landing_on_its_own_seed_and_mode(home):
    worse = ending(COURSE, 7, outcome="landed", fuel=456)
    tied = ending(COURSE, 7, outcome="landed", fuel=457)
    elsewhere = ending(find_mode("toggle"), 7, outcome="landed", fuel=1000)
    logbook = logged(home, worse, LANDING, CRASH, tied, elsewhere, stored("last-seed"))
    assert logbook.best_flight(COURSE, 7) == Replay.of(LANDING)
    assert logbook.best_flight(COURSE, LAST_SEED).seed == LAST_SEED
    assert logbook.best_flight(COURSE, 8) is None


def test_a_timed_record_is_the_quickest_landing(home):
    taxi = find_mode("taxi")
    ends = [(30, "landed"), (25, "landed"), (5, "crashed")]
    flights = [ending(taxi, frames=frames, outcome=outcome) for frames, outcome in ends]
    assert logged(home, *flights).summary(taxi).best_text() == "12.5 s"


def test_each_level_of_an_arcade_run_is_a_flight(home):
    arcade = find_mode("arcade")
    ends = [(3, 31200), (1, 0), (2, 9000)]
    runs = [ending(arcade, outcome="crashed", level=level, score=score) for level, score in ends]
    summary = logged(home, *runs).summary(arcade)
    assert (summary.flights, summary.landings, summary.longest_streak) == (6, 3, 2)
    assert summary.best_text() == "31,200 points"


def test_settings_are_remembered_and_names_stay_text(tmp_path):
    folder, odd_name = tmp_path / "a?b#é %20" / "deeper", "'); DROP TABLE settings; --"
    for name, value in [("mute", True), (odd_name, True), ("mute", False)]:
        Logbook(folder).remember(name, value)
    assert Logbook(folder).settings() == {"mute": False, odd_name: True}


def test_a_version_1_logbook_opens_whole(tmp_path):
    run_sql(tmp_path, (HERE / "logbook_version_1.sql").read_text())
    logbook = Logbook(tmp_path)
    assert logbook.summary(COURSE) == Summary(COURSE, 3, 2, 2, 2, 445, LAST_SEED, assisted=1)
    assert logbook.summary(find_mode("taxi")).flights == 1
    assert logbook.best_flight(COURSE, 7).fly().status.fuel == 413
    assert logbook.settings() == {"mute": True, "guides": False}
    assert logged(tmp_path, LANDING).summary(COURSE).streak == 3


DAMAGE = {
    "not SQLite": lambda path: path.write_text("my shopping list\n" * 20),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "zeroed pages": lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(16384, b"\0")),
    "a table dropped": lambda path: run_sql(path.parent, "DROP TABLE flights"),
    "words for figures": lambda path: run_sql(path.parent, "UPDATE flights SET fuel = 'lots'"),
    "someone else's database": lambda path: run_sql(path.parent, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_logbook_is_set_aside_and_reported_once(damage, home):
    logbook = logged(home, LANDING)
    DAMAGE[damage](home / "logbook.sqlite")
    remains = (home / "logbook.sqlite").read_bytes()
    assert logbook.summary(COURSE).flights == 0
    assert "set aside" in logbook.take_problem()
    logbook.add(CRASH)
    assert logbook.take_problem() == ""
    assert (home / "logbook-damaged-1.sqlite").read_bytes() == remains
    assert Logbook(home).summary(COURSE).flights == 1


def test_damage_found_while_writing_loses_neither_the_flight_nor_an_earlier_wreck(tmp_path):
    for wreck in ("first wreck", "second wreck"):
        (tmp_path / "logbook.sqlite").write_text(wreck)
        Logbook(tmp_path).add(LANDING)
        assert Logbook(tmp_path).summary(COURSE).flights == 1
    wrecks = sorted(tmp_path.glob("logbook-damaged-*"))
    assert [path.read_text() for path in wrecks] == ["first wreck", "second wreck"]


def test_the_second_game_to_meet_damage_leaves_the_new_logbook_alone(tmp_path):
    slower_game = LogbookFile(tmp_path)
    slower_game.path.write_text("a wreck")
    damaged = slower_game.identity()
    Logbook(tmp_path).add(LANDING)
    slower_game.set_aside(damaged)
    assert Logbook(tmp_path).summary(COURSE).flights == 1


def test_no_flipped_bytes_stop_the_game(home):
    logged(home, LANDING, CRASH).remember("mute", True)
    sound, chance = (home / "logbook.sqlite").read_bytes(), Random(1)
    used = [place for place, byte in enumerate(sound) if byte]
    for _ in range(100):
        spoilt = bytearray(sound)
        for place in chance.sample(used, 3):
            spoilt[place] = chance.randrange(256)
        (home / "logbook.sqlite").write_bytes(spoilt)
        logbook = Logbook(home)
        logbook.settings()
        logbook.best_flight(COURSE, 7)
        logbook.add(LANDING)
        assert logbook.summary(COURSE).landings or logbook.take_problem()


def goes_on_in_memory(logbook, problem, earlier_flights=0):
    logbook.add(LANDING)
    logbook.remember("mute", True)
    assert problem in logbook.take_problem()
    logbook.add(CRASH)
    assert logbook.summary(COURSE).flights == earlier_flights + 2
    assert logbook.best_flight(COURSE, 7) == Replay.of(LANDING)
    assert logbook.settings() == {"mute": True}
    logbook.close()
    assert logbook.take_problem() == ""


def test_a_newer_logbook_is_left_untouched(home):
    logbook = logged(home, CRASH)
    run_sql(home, "PRAGMA user_version = 2")
    before = (home / "logbook.sqlite").read_bytes()
    goes_on_in_memory(logbook, "newer")
    assert [path.read_bytes() for path in home.iterdir()] == [before]


def test_a_read_only_logbook_still_gives_its_history():
    with ordinary_user() as folder:
        logbook = logged(folder, CRASH)
        folder.chmod(0o555)
        goes_on_in_memory(logbook, "read-only", earlier_flights=1)


def test_a_damaged_logbook_in_a_read_only_folder_stays_where_it_is():
    with ordinary_user() as folder:
        (folder / "logbook.sqlite").write_text("a wreck")
        folder.chmod(0o555)
        goes_on_in_memory(Logbook(folder), "not being saved")
        assert [path.read_text() for path in folder.iterdir()] == ["a wreck"]


def test_a_folder_that_cannot_be_made(home):
    home.write_text("a file is in the way")
    goes_on_in_memory(Logbook(home), "cannot be opened")


def test_flights_that_met_a_lock_are_saved_once_it_lifts(home):
    logbook = logged(home, CRASH)
    with connect(home) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        goes_on_in_memory(logbook, "locked")
    logbook.close()
    assert Logbook(home).summary(COURSE).flights == logbook.summary(COURSE).flights == 3

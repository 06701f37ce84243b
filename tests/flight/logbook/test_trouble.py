"""Whatever happens to the logbook's file, the game goes on and loses as little as it can."""

from datetime import date
from random import Random

import pytest

from moonlander.flight.logbook.file import LogbookFile
from moonlander.flight.replay.replay import Replay
from moonlander.flight.search import finish
from tests.flight.logbook.scenario import (
    COURSE,
    CRASH,
    LANDING,
    THIRSTY,
    Player,
    contents,
    dump_and_restore,
    locked,
    logged,
    run_sql,
    select,
    version_1_as_released,
)
from tests.flight.permissions import ordinary_user

PAGE = 4096


def version_2(folder):
    version_1_as_released(folder)
    finish(logged(folder).catch_up())


def seeds(folder):
    return [row.seed for row in reversed(logged(folder).page(None, False, 0, 999))]


@pytest.mark.parametrize("install", [version_1_as_released, version_2])
def test_a_dump_that_is_restored_is_the_same_logbook(install, home):
    install(home)
    before = logged(home).summaries(), logged(home).settings()
    dump_and_restore(home)
    assert (logged(home).summaries(), logged(home).settings()) == before
    assert logged(home, CRASH).count(None) == 9
    assert list(contents(home)) == ["logbook.sqlite"]


@pytest.mark.parametrize(
    "edit",
    [
        *("fuel = 431.5", "fuel = 'lots'", "seed = -1", "seed = x'00'", "mode = x'00'"),
        *("landings = 9223372036854775807", "crashed = 2", "assisted = 'no'", "frames = ''"),
        *("score = 0.5", "to_par = 'good'", "to_par = -1", "stars = 9", "finished = 'yes'"),
    ],
)
def test_an_odd_cell_costs_only_its_row_which_stays_in_the_file(edit, home):
    logged(home, THIRSTY, LANDING)
    run_sql(home, f"UPDATE flights SET {edit} WHERE id = 2")
    logbook = logged(home, CRASH)
    assert logbook.summary(COURSE)[1:7] == (2, 1, 0, 1, 324, 0)
    assert [row.id for row in logbook.page(None, True, 0, 9)] == [1, 3]
    assert select(home, "SELECT count(*) FROM flights") == [(3,)]


@pytest.mark.parametrize("when", ["'yesterday'", "'0000-01-01'", "x'ff'", "12"])
def test_an_odd_time_costs_only_the_time(when, home):
    logbook = logged(home, LANDING)
    run_sql(home, f"UPDATE flights SET logged = {when}")
    assert logbook.page(None, False, 0, 1)[0].when.year == 1970


def test_a_spoilt_replay_or_setting_costs_only_itself(home):
    logbook = logged(home, LANDING, LANDING)
    logbook.remember("mute", True)
    run_sql(home, "UPDATE flights SET replay = CAST(x'ff' AS TEXT) WHERE id = 1")
    run_sql(home, "INSERT INTO settings VALUES ('keys', CAST(x'ff' AS TEXT))")
    assert (logbook.replay_of(1), logbook.best_flight(COURSE, 7)) == (None, Replay.of(LANDING))
    assert (logbook.summary(COURSE).landings, logbook.settings()) == (2, {"mute": True})


@pytest.mark.parametrize(
    ("lost", "flights", "settings"),
    [
        ("TABLE settings", 2, {}),
        ("TABLE flights", 1, {"mute": True}),
        ("INDEX flights_index_runs", 2, None),
    ],
)
def test_a_dropped_part_costs_only_itself(lost, flights, settings, home):
    logged(home, LANDING).remember("mute", True)
    run_sql(home, f"DROP {lost}")
    assert logged(home).settings() == ({"mute": True} if settings is None else settings)
    assert logged(home, CRASH).count(None) == flights


def sixty_flights(folder):
    """A file of many pages, in which the flights' seeds are 1 to 60."""
    logged(folder, THIRSTY).remember("mute", True)
    run_sql(
        folder,
        """WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 60)
        INSERT INTO flights (mode, seed, landings, crashed, assisted, frames, fuel, score, replay)
        SELECT mode, i, landings, crashed, assisted, frames, fuel, score, replay FROM flights, n;
        UPDATE flights SET seed = id""",
    )
    return (folder / "logbook.sqlite").read_bytes()


def test_damage_to_any_page_costs_only_the_flights_on_it(home):
    sound, rescues = sixty_flights(home), []
    for start in range(PAGE, len(sound), PAGE):
        page = sound[start : start + PAGE]
        spoilt = sound[:start] + bytes(PAGE) + sound[start + PAGE :]
        (home / "logbook.sqlite").write_bytes(spoilt)
        # SQLite finds every flight through the table's definition and its root, the second page.
        if start > PAGE and b"CREATE TABLE flights" not in page:
            kept = LogbookFile(home).set_aside()
            assert kept.read_bytes() == spoilt
            rescues.append(len(seeds(home)))
            assert rescues[-1] >= 60 - page.count(b'"format"')
    assert min(rescues) < max(rescues) == 60


def test_a_file_cut_short_keeps_its_early_flights_and_is_named_once(home):
    remains = sixty_flights(home)[: -2 * PAGE - 100]
    (home / "logbook.sqlite").write_bytes(remains)
    player = Player(home)
    rescued = player.logbook.count(None)
    player.add(CRASH)
    assert player.problems == ["The logbook was damaged: see logbook-damaged-1.sqlite."]
    assert (home / "logbook-damaged-1.sqlite").read_bytes() == remains
    assert rescued > 30
    assert seeds(home) == [*range(1, rescued + 1), 7]
    assert player.logbook.settings() == {"mute": True}


def test_a_damaged_version_1_is_rescued_too(home):
    version_1_as_released(home)
    (home / "logbook.sqlite").write_bytes(contents(home)["logbook.sqlite"][:-PAGE])
    logbook = Player(home).logbook
    finish(logbook.catch_up())
    assert logbook.summary(COURSE).best_to_par == 1.0
    assert logbook.settings() == {"mute": True, "guides": False}


def test_damage_found_while_writing_loses_neither_the_flight_nor_an_earlier_wreck(tmp_path):
    for wreck in ("first wreck", "second wreck"):
        (tmp_path / "logbook.sqlite").write_text(wreck)
        Player(tmp_path, LANDING)
        assert seeds(tmp_path) == [7]
    wrecks = sorted(tmp_path.glob("logbook-damaged-*"))
    assert [path.read_text() for path in wrecks] == ["first wreck", "second wreck"]


def test_a_sound_logbook_is_never_set_aside(home):
    logged(home, LANDING)
    assert LogbookFile(home).set_aside() is None
    assert seeds(home) == [7]


def test_no_flipped_bytes_stop_the_game(tmp_path):
    logged(tmp_path, LANDING, CRASH).remember("mute", True)
    sound, chance = (tmp_path / "logbook.sqlite").read_bytes(), Random(1)
    used = [place for place, byte in enumerate(sound) if byte]
    for trial in range(25):
        spoilt, folder = bytearray(sound), tmp_path / str(trial)
        for place in chance.sample(used, 3):
            spoilt[place] = chance.randrange(256)
        folder.mkdir()
        (folder / "logbook.sqlite").write_bytes(spoilt)
        player = Player(folder)
        logbook = player.logbook
        logbook.settings(), logbook.summaries(), logbook.best_flight(COURSE, 7)
        logbook.page(None, True, 0, 9), finish(logbook.catch_up())
        assert player.add(LANDING, par=43) or player.problems


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        ("PRAGMA user_version = 3", "The logbook is from a newer Moon Lander."),
        ("CREATE TABLE recipes (name)", "The logbook's file holds some other database."),
        ("CREATE TABLE flights (airline)", "The logbook's file holds some other database."),
        ("CREATE TABLE settings (theme)", "The logbook's file holds some other database."),
    ],
)
def test_a_file_that_is_not_ours_is_untouched_and_flights_wait_beside_it(script, problem, home):
    run_sql(home, script)
    before = contents(home)
    player = Player(home, LANDING, CRASH)
    player.logbook.remember("mute", True)
    assert (player.problems, player.logbook.settings()) == ([problem], {"mute": True})
    assert before.items() < contents(home).items()
    (home / "logbook.sqlite").unlink()
    assert seeds(home) == [7, 7]


def test_a_read_only_logbook_gives_its_history_with_the_new_flights_in_it():
    with ordinary_user() as folder:
        logged(folder, THIRSTY)
        folder.chmod(0o555)
        player = Player(folder)
        summary, is_record, _ = player.add(LANDING)
        assert (summary.landings, is_record) == (2, True)
        assert player.logbook.best_flight(COURSE, 7) == Replay.of(LANDING)
        assert player.problems == ["The logbook is read-only."]


def test_a_damaged_logbook_in_a_read_only_folder_stays_where_it_is():
    with ordinary_user() as folder:
        (folder / "logbook.sqlite").write_text("a wreck")
        folder.chmod(0o555)
        assert Player(folder).add(LANDING) is None
        assert contents(folder) == {"logbook.sqlite": b"a wreck"}


def test_a_file_where_the_folder_should_be(home):
    home.write_text("in the way")
    player = Player(home, LANDING)
    assert (player.logbook.summaries(), player.problems) == (
        None,
        ["The logbook cannot be opened."],
    )


def test_a_locked_logbook_gives_no_history_and_so_no_record(home):
    logged(home, LANDING)
    with locked(home):
        player = Player(home)
        logbook = player.logbook
        assert player.add(THIRSTY) is None
        assert logbook.summary(COURSE) is logbook.summaries() is logbook.daily(date.today()) is None
        assert (logbook.count(None), logbook.page(None, True, 0, 9)) == (0, [])
    assert player.problems == ["The logbook is locked by another program."]
    logbook.close()
    assert (seeds(home), list(contents(home))) == ([7, 0], ["logbook.sqlite"])


def test_flights_that_met_a_lock_are_taken_in_next_time_and_only_once(home):
    logged(home, LANDING)
    with locked(home):
        Player(home, THIRSTY, CRASH).logbook.close()
    (waiting,) = home.glob("unsaved-*")
    saved = waiting.read_bytes()
    for _ in range(2):  # as if a kill had come between taking the file in and removing it
        waiting.write_bytes(saved)
        assert seeds(home) == [7, 0, 7]
        finish(logged(home).catch_up())
        assert select(home, "SELECT seed FROM flights ORDER BY id") == [(7,), (0,), (7,)]
        assert not waiting.exists()


@pytest.mark.parametrize(
    ("old", "new"), [("]", ""), ('"seed"', '"sead"'), (": 457", ": null"), (": 457", ": []")]
)
def test_a_spoilt_file_of_unsaved_flights_is_left_and_stops_nothing(old, new, home):
    with locked(home):
        Player(home, LANDING)
    (waiting,) = home.glob("unsaved-*")
    waiting.write_text(waiting.read_text().replace(old, new))
    assert (logged(home, CRASH).count(None), waiting.exists()) == (1, True)

"""What the logbook counts, lists and remembers."""

from datetime import date, datetime, timedelta
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moonlander.flight.autopilot import Autopilot
from moonlander.flight.flight import Flight
from moonlander.flight.logbook.file import LogbookFile
from moonlander.flight.logbook.history import History
from moonlander.flight.logbook.logbook import Daily, Logbook, Summary
from moonlander.flight.logbook.rows import Row
from moonlander.flight.pilots import fly_with
from moonlander.flight.replay.replay import Replay
from moonlander.flight.stars import stars_for
from moonlander.modes.daily import daily_seed
from moonlander.modes.registry import find_mission, find_mode
from tests.flight.flying import COAST
from tests.flight.logbook.scenario import (
    ARCADE,
    COURSE,
    CRASH,
    HELPED,
    LANDING,
    LAST_SEED,
    THIRSTY,
    UNFINISHED,
    Player,
    connect,
    logged,
    run_sql,
    stored,
    stored_in,
)


def at_par(seed, mode=COURSE):
    """The autopilot's landing, as if a player had made it."""
    return Flight(mode, seed, fly_with(Autopilot(), mode, seed).keys)


def arcade_so_far():
    """The stored run at its first touchdown, a little into level 2, and at its crash."""
    whole = stored_in("arcade")
    keys, flight = iter(whole.keys), Flight(ARCADE, whole.seed)
    while not flight.status.score:
        flight.step(next(keys))
    touchdown = flight.copy()
    while flight.status.level == 1:
        flight.step(next(keys))
    flight.step(COAST)
    return touchdown, flight, whole


def test_reading_creates_nothing(home):
    logbook = Logbook(home)
    assert logbook.summary(COURSE) == Summary(COURSE)
    assert logbook.summary(COURSE).best_text() == ""
    assert (logbook.settings(), logbook.summaries(), logbook.count(None)) == ({}, {}, 0)
    assert (logbook.best_flight(COURSE, 7), logbook.replay_of(1)) == (None, None)
    assert (logbook.page(None, True, 0, 5), logbook.trend(None, 5)) == ([], [])
    assert logbook.daily(date.today()) == Daily(0, None, 0)
    assert list(logbook.catch_up()) == []
    assert not home.exists()


def test_rate_streaks_and_bests(home):
    summary = logged(home, THIRSTY, LANDING, THIRSTY, CRASH, THIRSTY).summary(COURSE)
    stars = max(stars_for(THIRSTY, 71).total, stars_for(LANDING, 43).total)
    assert summary == Summary(COURSE, 5, 4, 1, 3, 457, 7, best_to_par=1.0, best_stars=stars)
    assert (summary.best_text(), summary.record_text()) == ("1.00x par", "457 fuel left")


def test_streaks_are_the_runs_of_landings(home):
    logbook = logged(home, LANDING)

    @settings(max_examples=25)
    @given(st.lists(st.booleans(), min_size=1))
    def check(landed):
        with connect(home) as database:
            database.executescript("PRAGMA synchronous = OFF; DELETE FROM flights")
            database.executemany(
                "INSERT INTO flights (mode, seed, landings, crashed, assisted, frames, fuel, score,"
                " replay) VALUES ('course', 0, ?, ?, 0, 1, 1, 0, '')",
                [(landing, not landing) for landing in landed],
            )
        runs = [sum(run) for _, run in groupby(landed)]
        summary = logbook.summary(COURSE)
        assert (summary.streak, summary.longest_streak) == (runs[-1], max(runs))

    check()


def test_assisted_flights_are_kept_but_count_for_nothing(home):
    logbook = logged(home, THIRSTY, HELPED, stored("free-fall", assisted=True))
    assert logbook.summary(COURSE) == Summary(
        COURSE, 1, 1, 1, 1, 324, 0, 2, 176 / 71, stars_for(THIRSTY, 71).total, assisted_landings=1
    )
    assert logbook.best_flight(COURSE, 7) is None
    assert not Player(home).add(HELPED).is_record


def test_a_flight_left_after_thrusting_did_not_land(home):
    player = Player(home, LANDING, LANDING)
    summary, is_record, _ = player.add(UNFINISHED, left=True)
    assert (summary.flights, summary.landings, summary.streak, is_record) == (3, 2, 0, False)
    assert player.logbook.page(COURSE, False, 0, 1)[0].outcome == "left"


def test_the_record_is_fuel_against_par_and_a_tie_is_none(home):
    player = Player(home)
    assert not player.add(CRASH).is_record
    assert player.add(LANDING, par=20).is_record  # 457 left, but 2.15x par
    assert not player.add(THIRSTY).is_record
    assert player.add(stored("last-seed")).is_record  # only 445 left, but par
    assert not player.add(at_par(8)).is_record


def test_the_ghost_is_the_best_landing_on_its_own_seed_and_mode(home):
    player = Player(home, LANDING, CRASH, stored_in("vector"), stored("last-seed"))
    assert not player.add(THIRSTY).beats_ghost  # there was none
    assert player.add(at_par(0)).beats_ghost
    assert not player.add(at_par(0)).beats_ghost
    assert player.logbook.best_flight(COURSE, 0) == Replay.of(at_par(0))
    assert player.logbook.best_flight(COURSE, 7) == Replay.of(LANDING)
    assert player.logbook.best_flight(COURSE, LAST_SEED).seed == LAST_SEED
    assert player.logbook.best_flight(COURSE, 8) is None


def test_a_timed_record_is_the_quickest_landing(home):
    logbook = logged(home, stored_in("taxi"), stored_in("taxi"), stored_in("taxi"))
    run_sql(home, "UPDATE flights SET frames = 25 WHERE id = 2")
    run_sql(home, "UPDATE flights SET frames = 5, landings = 0, crashed = 1 WHERE id = 3")
    assert logbook.summary(find_mode("taxi")).best_text() == "12.5 s"
    assert [row.id for row in logbook.page(find_mode("taxi"), True, 0, 9)] == [2, 1, 3]


def test_a_run_is_stored_level_by_level_and_counted_once(home):
    touchdown, _, whole = arcade_so_far()
    summary = Logbook(home).add(touchdown, "run").summary
    assert (summary.flights, summary.landings, summary.best) == (1, 1, touchdown.status.score)
    summary, is_record, beats_ghost = Logbook(home).add(whole, "run")
    assert (summary.flights, summary.landings, summary.longest_streak) == (3, 2, 2)
    assert (summary.best_text(), is_record, beats_ghost) == ("36,075 points", True, False)
    assert Logbook(home).count(None) == 1


def test_a_level_counts_from_its_touchdown_on():
    whole = stored_in("arcade")
    flight, scores = Flight(ARCADE, whole.seed), {0}
    for tick, keys in enumerate(whole.keys):
        flight.step(keys)
        if flight.status.score not in scores or tick % 20 == 0:
            scores.add(flight.status.score)
            assert Row.of(flight, "run", False, None).landings == len(scores) - 1


def test_leaving_a_run_costs_a_flight_only_in_the_air_and_no_streak_outlasts_it(home):
    touchdown, in_level_2, _ = arcade_so_far()
    assert Player(home).add(touchdown, left=True).summary.flights == 1
    summary = Player(home).add(in_level_2, left=True).summary
    assert (summary.flights, summary.landings, summary.longest_streak) == (3, 2, 1)


def test_summaries_are_of_the_games_and_missions_flown(home):
    mission = find_mission(1)
    summaries = logged(home, at_par(mission.fresh_seed(), mission), CRASH).summaries()
    assert list(summaries) == ["course", "mission-1"]
    assert summaries["mission-1"].best_text() == "1.00x par"


def test_flights_are_listed_newest_or_best_first(home):
    logbook = logged(home, THIRSTY, CRASH, HELPED, stored_in("vector"), LANDING)

    def ids(*arguments):
        return [row.id for row in logbook.page(*arguments)]

    assert (logbook.count(None), logbook.count(COURSE), logbook.count(ARCADE)) == (5, 4, 0)
    assert (ids(None, False, 0, 9), ids(COURSE, False, 1, 2)) == ([5, 4, 3, 2, 1], [3, 2])
    assert (ids(None, True, 0, 9), ids(COURSE, True, 0, 9)) == ([5, 1, 4, 3, 2], [5, 1, 3, 2])
    (newest,) = logbook.page(None, False, 0, 1)
    stars = stars_for(LANDING, 43).total
    assert newest[2:] == ("course", 7, "landed", False, 72, 457, 0, stars, 1.0)
    assert abs(newest.when - datetime.now()) < timedelta(minutes=10)
    assert logbook.replay_of(2) == Replay.of(CRASH)
    assert (logbook.trend(None, 9), logbook.trend(COURSE, 1)) == ([176 / 71, 1.0], [1.0])
    assert logbook.trend(ARCADE, 9) == []


@pytest.mark.parametrize("mode", [None, COURSE, ARCADE, find_mode("taxi")])
def test_no_list_has_to_be_sorted_or_read_without_an_index(mode, home):
    logged(home, LANDING)
    with LogbookFile(home).reading() as database:
        history, queries = History(database), []
        database.set_trace_callback(queries.append)
        history.page(mode, True, 0, 9), history.page(mode, False, 0, 9), history.trend(mode, 9)
        database.set_trace_callback(None)
        plans = [database.execute(f"EXPLAIN QUERY PLAN {query}").fetchall() for query in queries]
    assert [len(plan) for plan in plans] == [1, 1, 1]
    assert all("INDEX" in plan[0][-1] for plan in plans)
    assert "INDEX flights_index_trend" in plans[-1][0][-1]


def test_the_daily_landing_counts_a_seed_only_on_its_own_day(home):
    day = date(2027, 3, 1)
    days = [day - timedelta(ago) for ago in (4, 2, 1, 0, 0, 0)]
    logbook = logged(home, *[at_par(daily_seed(each)) for each in days])
    for id, each in enumerate(days, start=1):
        run_sql(home, f"UPDATE flights SET day = '{each}' WHERE id = {id}")
    run_sql(home, "UPDATE flights SET day = '2027-03-02' WHERE id = 6")
    assert logbook.daily(day) == Daily(tries=2, best_to_par=1.0, days_in_a_row=3)
    assert logbook.daily(day + timedelta(1)) == Daily(0, None, 3)
    assert logbook.daily(day + timedelta(2)) == Daily(0, None, 0)


def test_a_flight_is_logged_on_the_local_day(home):
    before = date.today()
    logbook = logged(home, at_par(daily_seed(before)))
    assert logbook.daily(before).tries == 1 or date.today() != before


def test_settings_keep_their_types_and_names_stay_text(tmp_path):
    folder = tmp_path / "a&b#é %20" / "deeper"
    chosen = {"'); DROP TABLE settings; --": True, "one": 1, "volume": 0.5, "keys": {"l": ["A"]}}
    for name, value in [("one", "first thought"), *chosen.items()]:
        Logbook(folder).remember(name, value)
    remembered = Logbook(folder).settings()
    assert remembered == chosen
    assert type(remembered["one"]) is int

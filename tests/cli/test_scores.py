"""`moonlander scores`."""

import pytest

from moonlander.flight.autopilot import Autopilot
from moonlander.flight.flight import Flight
from moonlander.flight.pilots import fly_with
from moonlander.flight.search import finish
from moonlander.flight.stars import stars_for
from moonlander.modes.registry import find_mission
from tests.flight.logbook.scenario import (
    CRASH,
    UNFINISHED,
    Player,
    contents,
    dump_and_restore,
    locked,
    logged,
    run_sql,
    version_1_as_released,
    version_1_from_sql,
)


@pytest.fixture
def logbook(home):
    version_1_from_sql(home)
    return home / "logbook.sqlite"


def test_with_no_logbook_nothing_is_created(run, home):
    assert run("scores").out.startswith("No flights yet.")
    assert run("scores --json") == (0, "", "")
    assert not home.exists()


@pytest.mark.usefixtures("logbook")
def test_the_table_has_a_line_for_each_mode_flown(run):
    assert run("scores").out.splitlines() == [
        "Mode    Flights  Landed   Rate  Streak  Longest  Assisted  To par  Best",
        "course        3       2  66.6%       2        2         1   1.00x  "
        "445 fuel left (seed 9223372036854775807)",
        "taxi          1       0   0.0%       0        0         0       -  -",
    ]


@pytest.mark.usefixtures("logbook")
def test_json(run):
    course, taxi = run("scores --json").objects()
    assert course == {
        "mode": "course",
        "flights": 3,
        "landings": 2,
        "landing_rate": 2 / 3,
        "streak": 2,
        "longest_streak": 2,
        "record": "fuel",
        "best": 445,
        "best_seed": 2**63 - 1,
        "assisted": 1,
        "best_to_par": 1.0,
    }
    assert (taxi["record"], taxi["best"]) == ("frames", None)


def test_assisted_flights_alone_give_no_rate(run, logbook, home):
    run_sql(home, "UPDATE flights SET assisted = 1")
    assert run("scores").out.splitlines()[1].split() == ["course", *"00-004--"]
    assert run("scores --json").objects()[0]["landing_rate"] is None


def test_old_flights_count_against_par_and_nothing_is_changed(run, home):
    version_1_as_released(home)
    run_sql(home, "DELETE FROM flights WHERE id = 4")
    before, ran = contents(home), run("scores --json")
    assert [line["best_to_par"] for line in ran.objects()] == [176 / 71, None, None, None, None]
    assert [line["best"] for line in ran.objects()] == [324, 85, 600, 30, 36075]
    assert contents(home) == before
    finish(logged(home).catch_up())
    assert run("scores --json") == ran


@pytest.mark.usefixtures("logbook")
def test_it_says_so_if_there_are_too_many_old_landings_to_work_out(run, monkeypatch):
    monkeypatch.setattr("moonlander.cli.scores.MOST_PARS", 1)
    ran = run("scores --json")
    assert (ran.code, ran.objects()[0]["best_to_par"]) == (0, 1.0)
    assert "counts only the 1 thriftiest old landings" in ran.err


@pytest.mark.usefixtures("logbook")
def test_a_restored_backup_with_an_odd_cell_loses_that_flight_alone(run, home):
    dump_and_restore(home)
    run_sql(home, "UPDATE flights SET fuel = 431.5 WHERE id = 3")
    course, _ = run("scores --json").objects()
    assert (course["flights"], course["best"], course["best_to_par"]) == (2, 413, 87 / 43)


@pytest.mark.usefixtures("logbook")
def test_flights_that_were_left_or_are_still_unsaved_count(run, home):
    with locked(home):
        Player(home, CRASH).add(UNFINISHED, left=True)
    before, course = contents(home), run("scores --json").objects()[0]
    assert (course["flights"], course["landings"], course["streak"]) == (5, 2, 0)
    assert contents(home) == before


def test_a_mission_shows_with_its_stars(run, home):
    mode = find_mission(2)
    flight = Flight(mode, mode.fresh_seed(), fly_with(Autopilot(), mode, mode.fresh_seed()).keys)
    logged(home, flight)
    stars = stars_for(flight, flight.fuel_used).total
    line = run("scores").out.splitlines()[1]
    assert line.startswith("mission-2 ")
    assert line.endswith(f"1.00x  {flight.status.fuel} fuel left ({stars} of 3 stars)")
    assert run("scores --json").objects()[0]["best_stars"] == stars


@pytest.mark.parametrize("cause", ["damaged", "newer"])
def test_an_unreadable_logbook_is_reported_and_left_alone(cause, run, logbook, home):
    run_sql(home, "PRAGMA user_version = 3")
    if cause == "damaged":
        logbook.write_text("a wreck")
    before = contents(home)
    code, out, err = run("scores")
    assert (code, out) == (1, "")
    assert cause in err
    assert str(logbook) in err
    assert contents(home) == before


def test_a_home_that_is_a_file_is_not_taken_for_an_empty_logbook(run, home):
    home.write_text("not a folder")
    code, out, err = run("scores")
    assert (code, out) == (1, "")
    assert str(home) in err

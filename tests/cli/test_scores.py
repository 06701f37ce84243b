"""`moonlander scores`."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

VERSION_1 = Path(__file__).parents[1] / "flight" / "logbook_version_1.sql"


@pytest.fixture
def logbook(home):
    home.mkdir()
    edit(home / "logbook.sqlite", VERSION_1.read_text())
    return home / "logbook.sqlite"


def edit(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_with_no_logbook_nothing_is_created(run, home):
    assert run("scores").out.startswith("No flights yet.")
    assert run("scores --json") == (0, "", "")
    assert not home.exists()


@pytest.mark.usefixtures("logbook")
def test_the_table_has_a_line_for_each_mode_flown(run):
    assert run("scores").out.splitlines() == [
        "Mode    Flights  Landed   Rate  Streak  Longest  Assisted  Best",
        "course        3       2  66.6%       2        2         1  "
        "445 fuel left (seed 9223372036854775807)",
        "taxi          1       0   0.0%       0        0         0  -",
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
    }
    assert (taxi["record"], taxi["best"]) == ("frames", None)


def test_assisted_flights_alone_give_no_rate(run, logbook):
    edit(logbook, "UPDATE flights SET assisted = 1")
    assert run("scores").out.splitlines()[1].split() == ["course", *"00-004-"]
    assert run("scores --json").objects()[0]["landing_rate"] is None


@pytest.mark.parametrize(
    ("script", "cause"), [("DROP TABLE flights", "damaged"), ("PRAGMA user_version = 2", "newer")]
)
def test_an_unreadable_logbook_is_reported_and_left_alone(script, cause, run, logbook, home):
    edit(logbook, script)
    before = logbook.read_bytes()
    code, out, err = run("scores")
    assert (code, out) == (1, "")
    assert cause in err
    assert str(logbook) in err
    assert [path.read_bytes() for path in home.iterdir()] == [before]


def test_a_home_that_is_a_file_is_not_taken_for_an_empty_logbook(run, home):
    home.write_text("not a folder")
    code, out, err = run("scores")
    assert (code, out) == (1, "")
    assert str(home) in err

"""Every logbook that a release has written opens whole. Never update what is pinned here."""

import re
from pathlib import Path

import pytest

from moonlander.flight.logbook.logbook import Summary
from moonlander.flight.replay.replay import Replay
from moonlander.flight.search import finish
from moonlander.flight.stars import stars_for
from tests.flight.logbook.scenario import (
    ARCADE,
    COURSE,
    CRASH,
    HERE,
    LANDING,
    LAST_SEED,
    THIRSTY,
    Player,
    contents,
    logged,
    run_sql,
    select,
    version_1_as_released,
    version_1_from_sql,
)

DOCS = Path(__file__).parents[3] / "docs" / "logbook.md"


def layout(folder):
    tables = [select(folder, f"PRAGMA table_info({table})") for table in ("flights", "settings")]
    indexes = select(folder, "SELECT sql FROM sqlite_master WHERE type = 'index' ORDER BY name")
    spaced = [sql and " ".join(sql.split()) for (sql,) in indexes]
    return select(folder, "PRAGMA user_version"), tables, spaced


def test_version_1_is_read_as_it_stands(home):
    version_1_from_sql(home)
    before, logbook = contents(home), logged(home)
    assert logbook.summary(COURSE) == Summary(
        COURSE, 3, 2, 2, 2, 445, LAST_SEED, assisted=1, assisted_landings=1
    )
    assert logbook.summaries()["taxi"].flights == 1
    assert logbook.best_flight(COURSE, 7).fly().status.fuel == 413
    assert [row.id for row in logbook.page(COURSE, False, 0, 9)] == [4, 3, 2, 1]
    assert logbook.settings() == {"mute": True, "guides": False}
    assert contents(home) == before


@pytest.mark.parametrize("install", [version_1_from_sql, version_1_as_released])
def test_the_upgrade_keeps_every_cell_and_setting(install, home):
    install(home)
    old_rows = select(home, "SELECT * FROM flights")
    logbook = logged(home, LANDING)
    finish(logbook.catch_up())
    assert [row[:11] for row in select(home, "SELECT * FROM flights")[:-1]] == old_rows
    assert repr(logbook.settings()) == "{'mute': True, 'guides': False}"


def test_old_landings_get_their_par_and_stars(home):
    version_1_as_released(home)
    logbook = logged(home)
    finish(logbook.catch_up())
    thirsty, crash, helped, _ = reversed(logbook.page(COURSE, False, 0, 9))
    assert (thirsty.to_par, thirsty.stars) == (176 / 71, stars_for(THIRSTY, 71).total)
    assert (helped.to_par, helped.stars) == (1.0, stars_for(LANDING, 43).total)
    assert (crash.to_par, crash.stars) == (None, None)
    assert logbook.summary(COURSE).best_to_par == 1.0
    assert logbook.summary(ARCADE).best_text() == "36,075 points"
    assert list(logbook.catch_up()) == []


def test_an_old_landing_with_a_spoilt_replay_still_counts_against_par(home):
    version_1_as_released(home)
    run_sql(home, "UPDATE flights SET replay = x'ff'; DELETE FROM flights WHERE id > 1")
    logbook = logged(home)
    finish(logbook.catch_up())
    assert logbook.page(COURSE, False, 0, 9)[0][-2:] == (None, 176 / 71)


def test_no_record_is_claimed_over_old_landings_that_have_no_par_yet(home):
    version_1_as_released(home)
    player = Player(home)
    assert not player.add(LANDING, par=44).is_record
    finish(player.logbook.catch_up())
    run_sql(home, "DELETE FROM flights WHERE run NOT NULL")
    assert player.add(LANDING, par=44).is_record


def test_a_new_and_an_upgraded_logbook_both_have_the_pinned_schema_2(tmp_path):
    pinned, new, upgraded = tmp_path / "pinned", tmp_path / "new", tmp_path / "upgraded"
    run_sql(pinned, (HERE / "version_2.sql").read_text())
    version_1_as_released(upgraded)
    logged(new, CRASH), logged(upgraded, CRASH)
    assert layout(new) == layout(upgraded) == layout(pinned)


def test_version_2_opens_whole(home):
    run_sql(home, (HERE / "version_2.sql").read_text())
    logbook = logged(home)
    assert logbook.summary(COURSE) == Summary(COURSE, 3, 1, 0, 1, 457, 7, 0, 1.0, 1)
    assert [row.outcome for row in logbook.page(None, False, 0, 9)] == ["left", "crashed", "landed"]
    assert logbook.best_flight(COURSE, 7) == Replay.of(LANDING)
    assert logbook.settings() == {"volume": 0.5}


def test_the_documented_query_gives_the_latest_replay(home):
    query = re.search(r'"(SELECT replay .*)"', DOCS.read_text(encoding="utf-8"))[1]
    logged(home, CRASH, LANDING)
    assert select(home, query) == [(Replay.of(LANDING).to_json(),)]

"""Flights to log, and ways to meddle with the logbook's file."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from uuid import uuid4

from moonlander.flight.flight import Flight
from moonlander.flight.logbook.logbook import Logbook
from moonlander.flight.replay.replay import read_replay
from moonlander.modes.registry import default_mode, find_mode
from tests.flight.flying import DOWN

HERE = Path(__file__).parent
COURSE, ARCADE = default_mode(), find_mode("arcade")
LAST_SEED = 2**63 - 1


def stored(name, assisted=False):
    flight = read_replay(HERE.parent / "replays" / f"{name}.json").fly()
    if assisted:
        flight.mark_assisted()
    return flight


def stored_in(mode_name):
    return read_replay(HERE.parents[1] / "modes" / "flights" / f"{mode_name}.json").fly()


LANDING = stored("par")  # seed 7: 457 fuel left, which is par
THIRSTY = stored("cautious")  # seed 0: it burns 176, against a par of 71
CRASH = stored("free-fall")
HELPED = stored("par", assisted=True)
UNFINISHED = Flight(COURSE, 7, [DOWN])


class Player:
    """A logbook that waits only briefly for a lock, and the problems that it has told."""

    def __init__(self, folder, *flights):
        self.problems = []
        self.logbook = Logbook(folder, self.problems.append, patience=0.02)
        for flight in flights:
            self.add(flight)

    def add(self, flight, **options):
        return self.logbook.add(flight, uuid4().hex, **options)


def logged(folder, *flights):
    """The logbook as the next game finds it."""
    assert Player(folder, *flights).problems == []
    return Player(folder).logbook


def connect(folder):
    folder.mkdir(exist_ok=True)
    return closing(sqlite3.connect(folder / "logbook.sqlite", isolation_level=None))


def run_sql(folder, script):
    with connect(folder) as database:
        database.executescript(script)


def select(folder, query):
    with connect(folder) as database:
        return database.execute(query).fetchall()


@contextmanager
def locked(folder):
    with connect(folder) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        yield


def version_1_from_sql(folder):
    run_sql(folder, (HERE / "version_1.sql").read_text())


def version_1_as_released(folder):
    """A file that the first release really wrote, with flights in all five games."""
    folder.mkdir(exist_ok=True)
    shutil.copyfile(HERE / "version_1.sqlite", folder / "logbook.sqlite")


def dump_and_restore(folder):
    with connect(folder) as database:
        dump = "\n".join(database.iterdump())
    (folder / "logbook.sqlite").unlink()
    run_sql(folder, dump)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}

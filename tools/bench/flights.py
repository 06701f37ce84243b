"""What the benchmarks fly and open. Seeds are new in every run, so none can be tuned to."""

from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from moonlander.flight.autopilot import Autopilot
from moonlander.flight.flight import Flight
from moonlander.flight.logbook.file import LogbookFile, store
from moonlander.flight.logbook.rows import Row
from moonlander.flight.pilots import fly_with
from moonlander.flight.replay.replay import Replay, write_replay
from moonlander.modes.registry import default_mode, find_mode, games, missions
from tests.modes.pilots import fly_arcade

SCRATCH = TemporaryDirectory()
ARCADE = find_mode("arcade")


def mission(*, night, camera):
    """The mission of that kind which has the widest world."""

    def fits(mode):
        start = mode.start(mode.fixed_seed).status()
        return mode.night == night and (start.bounds.width > start.view.width) == camera

    return max(filter(fits, missions()), key=lambda mode: mode.start(0).status().bounds.width)


def landing(mode):
    """The autopilot's flight."""
    return fly_with(Autopilot(), mode, mode.fresh_seed())


def arcade_run(seconds):
    """Whole levels by a simulated player, who lasts at least this long."""
    while True:
        flight = Flight(ARCADE, ARCADE.fresh_seed())
        while not flight.is_over:
            fly_arcade(flight, flight.status.level)
            if len(flight.keys) >= seconds * ARCADE.tick_rate and not flight.is_over:
                return flight


def saved(flight):
    """The path of a flight's replay."""
    path = Path(SCRATCH.name, f"{flight.seed}.json")
    write_replay(path, Replay.of(flight))
    return path


@cache
def ten_minute_replay():
    return saved(arcade_run(600))


@cache
def full_logbook():
    """The environment for a data folder with 100,000 flights, which are copies of about 300."""
    landings = [landing(mode) for mode in (*missions(), *[default_mode()] * 200)]
    falls = [Replay(mode, mode.fresh_seed(), ()).fly() for mode in games() * 10]
    kinds = [Row.of(flight, "", False, flight.fuel_used or None) for flight in landings + falls]
    kinds += [Row.of(arcade_run(1), "", False, None) for _ in range(20)]
    rows = (row._replace(run=str(n)) for n, row in enumerate(Random().choices(kinds, k=100_000)))
    home = Path(SCRATCH.name, "home")
    with LogbookFile(home).writing() as database:
        store(database, rows, {})
    return {"MOONLANDER_HOME": str(home)}

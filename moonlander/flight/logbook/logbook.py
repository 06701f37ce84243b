"""The logbook as the window uses it: whatever happens to the file, the game goes on."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import TypeVar

from moonlander.errors import BadInputError
from moonlander.flight.autopilot import find_par
from moonlander.flight.flight import Flight
from moonlander.flight.logbook.file import PATIENCE, DamagedLogbookError, LogbookFile, store
from moonlander.flight.logbook.history import Daily, History, Listing, Standing, Summary, Unrated
from moonlander.flight.logbook.rows import Rating, Row, fuel_to_par, read_unsaved, write_unsaved
from moonlander.flight.logbook.schema import LogbookError, read_settings
from moonlander.flight.replay.replay import Replay
from moonlander.flight.search import Search, finish
from moonlander.modes.mode import Mode
from moonlander.modes.registry import games

__all__ = ["Daily", "Listing", "Logbook", "Standing", "Summary"]

_Result = TypeVar("_Result")

_RATINGS_PER_WRITE = 50
_TICKS_PER_STRETCH = 20


class Logbook:
    """Flights and settings. Its methods may wait for the disk, but never fail.

    A question gets None, or nothing, if the history cannot be read. A flight that cannot be saved
    counts as if it had been, and waits in a file beside the logbook until any game can save it.
    `on_problem` hears of each problem once.
    """

    def __init__(
        self,
        folder: Path,
        on_problem: Callable[[str], None] = lambda problem: None,
        patience: float = PATIENCE,
    ) -> None:
        self._file = LogbookFile(folder, patience)
        self._folder = self._file.path.parent
        self._on_problem = on_problem
        self._told: set[str] = set()
        self._unsaved_rows: dict[str, Row] = {}
        self._unsaved_settings: dict[str, str] = {}
        self._unsaved_path: Path | None = None
        self._has_failed = False
        self._is_caught_up = False

    @property
    def has_failed(self) -> bool:
        """Whether the latest read or write failed, so that an empty answer means nothing."""
        return self._has_failed

    @property
    def can_catch_up(self) -> bool:
        """Whether `catch_up` has yet to see the file, and might do so now."""
        return not (self._is_caught_up or self._has_failed)

    def add(
        self, flight: Flight, run: str, *, left: bool = False, par: int | None = None
    ) -> Standing | None:
        """Log a flight, in place of any earlier state of the same `run`, and say how it compares.

        `left` counts an unfinished flight as one that did not land.
        """
        if par is None and flight.status.outcome == "landed" and flight.mode.has_autopilot:
            par = finish(find_par(flight.seed, flight.mode))
        self._unsaved_rows[run] = Row.of(flight, run, left, par)
        self._save()
        return self._ask(lambda history: history.standing(flight.mode, flight.seed, run))

    def summary(self, mode: Mode) -> Summary | None:
        """The player's standing in a mode."""
        return self._ask(lambda history: history.summary(mode))

    def summaries(self) -> dict[str, Summary] | None:
        """The standing in each game and mission that has been flown, by its mode's name."""
        return self._ask(History.summaries)

    def has_landing(self) -> bool | None:
        """Whether the player has ever landed with no help."""
        return self._ask(History.has_landing)

    def best_flight(self, mode: Mode, seed: int) -> Replay | None:
        """The best unassisted flight that made a landing on this seed."""
        return self._ask(lambda history: history.best_flight(mode, seed))

    def daily(self, day: date) -> Daily | None:
        """The unassisted flights made on this local day, on its own seed."""
        return self._ask(lambda history: history.daily(day))

    def count(self, mode: Mode | None) -> int:
        """How many flights `page` has to list. A mode of None means all of them."""
        return self._ask(lambda history: history.count(mode)) or 0

    def page(self, mode: Mode | None, best_first: bool, start: int, count: int) -> list[Listing]:
        """A stretch of the list of flights, which is newest first unless it is best first."""
        return self._ask(lambda history: history.page(mode, best_first, start, count)) or []

    def replay_of(self, id: int) -> Replay | None:
        """The replay of a listed flight."""
        return self._ask(lambda history: history.replay_of(id))

    def trend(self, mode: Mode | None, points: int) -> list[float]:
        """Fuel as a multiple of par for the latest unassisted landings, oldest first."""
        return self._ask(lambda history: history.trend(mode, points)) or []

    def settings(self) -> dict[str, object]:
        """Every remembered setting that can be read."""

        def read() -> dict[str, str]:
            with self._file.reading() as database:
                return read_settings(database)

        settings = {}
        for name, text in ((self._attempt(read) or {}) | self._unsaved_settings).items():
            with suppress(ValueError, RecursionError):
                settings[name] = json.loads(text)
        return settings

    def remember(self, name: str, value: object) -> None:
        """Keep a setting, which may be anything that JSON can hold, for later games."""
        self._unsaved_settings[name] = json.dumps(value)
        self._save()

    def catch_up(self) -> Search[None]:
        """Take in flights that earlier games could not save, and give old landings their stars."""
        self._is_caught_up = True
        if read_unsaved(self._folder):
            self._save()
        for mode in games():
            while landings := self._ask(partial(_unrated_with_replays, mode)):
                ratings = {}
                for landing, replay in landings:
                    ratings[landing] = yield from _rate(mode, landing, replay)
                if not self._attempt(partial(self._write_ratings, ratings)):
                    return
            if landings is None:  # such as under a lock, which may lift
                self._is_caught_up = False
                return

    def hurry(self) -> None:
        """Let all that is still to do wait only once for a lock. Any thread may call this."""
        self._file.hurry()

    def close(self) -> None:
        """Try once more to save what is still unsaved."""
        if self._unsaved_rows or self._unsaved_settings:
            self._save()

    def _ask(self, question: Callable[[History], _Result]) -> _Result | None:
        def read() -> _Result:
            with self._file.reading(self._with_ours(read_unsaved(self._folder))) as database:
                return question(History(database))

        return None if self._file.is_out_of_time else self._attempt(read)

    def _save(self) -> None:
        def write() -> None:
            with self._file.writing() as database:
                waiting = read_unsaved(self._folder)
                store(database, self._with_ours(waiting), self._unsaved_settings)
            self._unsaved_rows, self._unsaved_settings = {}, {}
            for path in waiting:
                with suppress(OSError):
                    path.unlink()

        self._attempt(write)
        if self._unsaved_rows:
            self._put_aside()

    def _put_aside(self) -> None:
        """Each file has a new name, since another game may be about to delete the one before."""
        path = self._folder / f"unsaved-{datetime.now(UTC):%Y%m%d-%H%M%S}-{token_hex(4)}.json"
        with suppress(BadInputError, OSError):  # the disk may not allow even this
            write_unsaved(path, self._unsaved_rows.values())
            earlier, self._unsaved_path = self._unsaved_path, path
            if earlier:
                earlier.unlink()

    def _with_ours(self, waiting: dict[Path, list[Row]]) -> list[Row]:
        return [row for rows in [*waiting.values(), self._unsaved_rows.values()] for row in rows]

    def _write_ratings(self, ratings: dict[Unrated, Rating]) -> int:
        with self._file.writing() as database:
            return database.executemany(
                "UPDATE flights SET rated = 1, par = ?, to_par = ?, stars = ?"
                " WHERE id = ? AND seed = ? AND fuel = ? AND assisted = ?",
                [(*rating, *landing) for landing, rating in ratings.items()],
            ).rowcount

    def _attempt(self, operation: Callable[[], _Result]) -> _Result | None:
        """The operation's result, or None once the problem has been told."""
        self._has_failed = False
        try:
            with suppress(DamagedLogbookError):
                return operation()
            if kept := self._file.set_aside():
                self._tell(f"The logbook was damaged: see {kept.name}.")
            return operation()
        except LogbookError as error:
            self._has_failed = True
            self._tell(str(error))
            return None

    def _tell(self, problem: str) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self._on_problem(problem)


def _unrated_with_replays(mode: Mode, history: History) -> list[tuple[Unrated, Replay | None]]:
    return [(old, history.replay_of(old.id)) for old in history.unrated(mode, _RATINGS_PER_WRITE)]


def _rate(mode: Mode, landing: Unrated, replay: Replay | None) -> Search[Rating]:
    par = yield from find_par(landing.seed, mode)
    flight, keys = Flight(mode, landing.seed), replay.keys if replay else ()
    for tick in range(0, len(keys), _TICKS_PER_STRETCH):
        yield
        flight.fly(keys[tick : tick + _TICKS_PER_STRETCH])
    # A spoilt replay costs the landing only its stars.
    to_par = fuel_to_par(flight.status.tank, landing.fuel, par)
    return Rating.of(flight, par)._replace(to_par=to_par)

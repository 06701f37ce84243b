"""The logbook as the window uses it: whatever happens to the file, the game goes on."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from moonlander.errors import BadInputError
from moonlander.flight.flight import Flight
from moonlander.flight.logbook.file import (
    PATIENCE,
    DamagedLogbookError,
    LogbookError,
    LogbookFile,
    Row,
)
from moonlander.flight.logbook.summary import Entry, record_holder, summarize
from moonlander.flight.logbook.summary import Summary as Summary
from moonlander.flight.replay.replay import Replay
from moonlander.modes.mode import Mode

_Result = TypeVar("_Result")


class Logbook:
    """Finished flights and settings. Its methods may wait for the disk, but never fail.

    What cannot be saved stays in memory, counts as if it had been, and is tried again at the
    next write and at `close`.
    """

    def __init__(self, folder: Path, patience: float = PATIENCE) -> None:
        self._file = LogbookFile(folder, patience)
        self._unsaved_rows: list[Row] = []
        self._unsaved_settings: dict[str, bool] = {}
        self._problems: list[str] = []
        self._problems_told = 0

    def add(self, flight: Flight) -> None:
        """Log a flight, if it is over."""
        if flight.is_over:
            replay = Replay.of(flight).to_json().encode()
            self._unsaved_rows.append(Row(flight.mode.name, Entry.of(flight), replay))
            self._save()

    def summary(self, mode: Mode) -> Summary:
        """The player's standing in a mode."""
        saved = self._attempt(lambda: self._file.entries(mode.name)) or []
        return summarize(mode, saved + [row.entry for row in self._unsaved_in(mode)])

    def best_flight(self, mode: Mode, seed: int) -> Replay | None:
        """The best unassisted flight that made a landing on this seed."""
        rows = self._attempt(lambda: self._file.landings_on(mode.name, seed)) or []
        rows += [row for row in self._unsaved_in(mode) if row.entry.seed == seed]
        best = record_holder(mode, (row.entry for row in rows))
        for row in rows:
            if row.entry is best:
                with suppress(BadInputError):  # a spoilt replay costs only its ghost
                    return Replay.from_json(row.replay)
        return None

    def settings(self) -> dict[str, bool]:
        """Every remembered setting."""
        return (self._attempt(self._file.settings) or {}) | self._unsaved_settings

    def remember(self, name: str, value: bool) -> None:
        """Keep a setting for later games."""
        self._unsaved_settings[name] = value
        self._save()

    def take_problem(self) -> str:
        """The oldest problem that has not been told yet, or "". None is told twice."""
        if self._problems_told == len(self._problems):
            return ""
        self._problems_told += 1
        return self._problems[self._problems_told - 1]

    def close(self) -> None:
        """Try once more to save what is still in memory."""
        if self._unsaved_rows or self._unsaved_settings:
            self._save()

    def _unsaved_in(self, mode: Mode) -> list[Row]:
        return [row for row in self._unsaved_rows if row.mode == mode.name]

    def _save(self) -> None:
        def write() -> None:
            self._file.write(self._unsaved_rows, self._unsaved_settings)
            self._unsaved_rows, self._unsaved_settings = [], {}

        self._attempt(write)

    def _attempt(self, operation: Callable[[], _Result]) -> _Result | None:
        """The operation's result, or None with the problem noted."""
        try:
            return self._past_damage(operation)
        except LogbookError as error:
            self._note(f"{error} Flights are not being saved.")
            return None

    def _past_damage(self, operation: Callable[[], _Result]) -> _Result:
        identity = self._file.identity()
        try:
            return operation()
        except DamagedLogbookError:
            self._file.set_aside(identity)
            self._note("The logbook was damaged, and has been set aside.")
            return operation()

    def _note(self, problem: str) -> None:
        if problem not in self._problems:
            self._problems.append(problem)

"""The logbook on disk: opening it, waiting for its lock, and rescuing it when it is damaged.

Each operation has a connection and a transaction of its own. So a kill leaves the file whole,
and no game holds on to a file that another game has set aside.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any

from moonlander.flight.logbook.rows import Row
from moonlander.flight.logbook.schema import LogbookError, flight_columns, read_settings, upgrade
from moonlander.flight.user_files import exists

PATIENCE = 2.0  # seconds to wait for another program's lock

_NO_WAITING = 10  # seconds after a wait in vain, so that a queue of operations waits only once
_SMALLEST_ROW = 100  # bytes, with its replay
_STORE_ROW = (
    f"INSERT INTO flights ({', '.join(Row._fields)}) VALUES ({', '.join('?' * len(Row._fields))})"
    f" ON CONFLICT (run) DO UPDATE SET {', '.join(f'{n} = excluded.{n}' for n in Row._fields)}"
)
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_FULL: "is on a full disk",
}


class DamagedLogbookError(LogbookError):
    """SQLite cannot read the file."""

    def __init__(self) -> None:
        super().__init__("The logbook is damaged.")


class LogbookFile:
    """Opens the file, or raises LogbookError."""

    def __init__(self, folder: Path, patience: float = PATIENCE) -> None:
        self._path = folder.absolute() / "logbook.sqlite"
        self._patience = patience
        self._gave_up_at = -inf
        self._deadline = inf

    @property
    def path(self) -> Path:
        """Where the file is, or will be."""
        return self._path

    @property
    def is_out_of_time(self) -> bool:
        """Whether the time that `hurry` allowed is up."""
        return monotonic() > self._deadline

    def hurry(self) -> None:
        """From now on, all waits together last no longer than one may."""
        self._deadline = min(self._deadline, monotonic() + self._patience)

    @contextmanager
    def reading(self, unsaved: Sequence[Row] = ()) -> Iterator[sqlite3.Connection]:
        """A logbook of any version, as it would be with `unsaved` in it. It changes nothing."""
        with self._explained():
            source = self._path if exists(self._path) else ":memory:"
            with self._transaction(source, "DEFERRED") as database:
                flight_columns(database)
                if not unsaved:
                    yield database
                    return
                with closing(_connect(":memory:")) as copy:
                    if source == self._path:
                        database.backup(copy)
                    upgrade(copy)
                    store(copy, unsaved, {})
                    yield copy

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """The file in the present version. All of the changes are kept, or none."""
        with self._explained():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._transaction(self._path, "EXCLUSIVE") as database:
                upgrade(database)
                yield database

    def set_aside(self) -> Path | None:
        """Move what can be read to a new logbook, and return the damaged file's new path.

        None means that the file is sound, as when another game has just done this.
        """
        # SQLite's lock on a second file is portable, and a killed game cannot keep hold of it.
        with self._explained(), self._transaction(self._path.with_suffix(".lock"), "EXCLUSIVE"):
            if self._is_sound():
                return None
            draft = self._path.with_suffix(".new")
            draft.unlink(missing_ok=True)
            with closing(_connect(self._path)) as old, self._transaction(draft, "EXCLUSIVE") as new:
                _carry_over(old, new, most_rows=self._path.stat().st_size // _SMALLEST_ROW)
            names = (self._path.with_stem(f"logbook-damaged-{number}") for number in count(1))
            kept = next(name for name in names if not os.path.lexists(name))
            try:  # a copy and a swap, so that no other game ever finds the logbook missing
                shutil.copyfile(self._path, kept)
                draft.replace(self._path)
            except OSError:
                kept.unlink(missing_ok=True)
                raise
            return kept

    def _is_sound(self) -> bool:
        try:
            with self._explained(), self._transaction(self._path, "DEFERRED") as database:
                return database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        except DamagedLogbookError:
            return False

    @contextmanager
    def _transaction(self, path: Path | str, kind: str) -> Iterator[sqlite3.Connection]:
        with closing(_connect(path, self._time_to_wait())) as database, database:
            database.execute(f"BEGIN {kind}")
            yield database

    def _time_to_wait(self) -> float:
        now = monotonic()
        if now < self._gave_up_at + _NO_WAITING:
            return 0
        return max(0, min(self._patience, self._deadline - now))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:  # SQLite's own message quotes the damaged bytes
            raise DamagedLogbookError from None
        except (sqlite3.Error, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise DamagedLogbookError from None
            if code == sqlite3.SQLITE_BUSY:
                self._gave_up_at = monotonic()
            raise LogbookError(f"The logbook {_CAUSES.get(code, 'cannot be opened')}.") from error


def store(database: sqlite3.Connection, rows: Iterable[Row], settings: Mapping[str, str]) -> None:
    """Each row takes the place of any earlier one of its run, so storing it twice does no harm."""
    database.executemany(_STORE_ROW, rows)
    database.executemany("REPLACE INTO settings VALUES (?, ?)", settings.items())


def _connect(path: Path | str, timeout: float = 0) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def _carry_over(old: sqlite3.Connection, new: sqlite3.Connection, most_rows: int) -> None:
    upgrade(new)
    with suppress(sqlite3.Error, UnicodeDecodeError):
        # With this, SQLite reads a file that is cut short, or has a spoilt index in its schema.
        old.execute("PRAGMA writable_schema = ON")
        store(new, [], read_settings(old))
    ours = {name for (name,) in new.execute("SELECT name FROM pragma_table_info('flights')")}
    for flight in _readable_flights(old, most_rows):
        names = [name for name in flight if name in ours]
        new.execute(
            f"INSERT OR IGNORE INTO flights ({', '.join(names)})"
            f" VALUES ({', '.join('?' * len(names))})",
            [flight[name] for name in names],
        )


def _readable_flights(old: sqlite3.Connection, most_rows: int) -> Iterator[dict[str, Any]]:
    """One row at a time, since a longer query would end at the first damaged page."""
    wanted, failures = 0, 0
    while failures <= most_rows:
        try:
            rows = old.execute("SELECT * FROM flights WHERE id >= ? ORDER BY id LIMIT 1", [wanted])
            if (cells := rows.fetchone()) is None:
                return
            flight = dict(zip((column[0] for column in rows.description), cells, strict=True))
            wanted = max(wanted, int(flight["id"])) + 1
        except (sqlite3.Error, ValueError, TypeError, OverflowError):
            wanted, failures = wanted + 1, failures + 1
        else:
            yield flight

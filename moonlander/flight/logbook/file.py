"""The logbook on disk: one SQLite file.

Each operation has a connection and a transaction of its own. So a kill leaves the file whole,
and no game holds on to a file that another game has set aside.
"""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from moonlander.errors import MachineError
from moonlander.flight.logbook.summary import Entry

VERSION = 1
PATIENCE = 3.0  # seconds to wait for another program's lock

_SCHEMA = (
    """CREATE TABLE flights (
        id INTEGER PRIMARY KEY,
        logged TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        mode TEXT NOT NULL,
        seed INTEGER NOT NULL,
        landings INTEGER NOT NULL,
        crashed INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        frames INTEGER NOT NULL,
        fuel INTEGER NOT NULL,
        score INTEGER NOT NULL,
        replay TEXT NOT NULL
    )""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL)",
    f"PRAGMA user_version = {VERSION}",
)
_FIGURES = ", ".join(Entry._fields)
_INSERT = f"INSERT INTO flights (mode, replay, {_FIGURES}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
# The plain SQLITE_ERROR means here that a table or a column has gone.
_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class LogbookError(MachineError):
    """The logbook cannot be used. The message fits a line of the window."""


class DamagedLogbookError(LogbookError):
    """The file is not a sound logbook of any version."""

    def __init__(self) -> None:
        super().__init__("The logbook is damaged.")


class Row(NamedTuple):
    """A flight as it is stored."""

    mode: str
    entry: Entry
    replay: bytes


class LogbookFile:
    """Reads and writes the file, or raises LogbookError. Reading never creates anything."""

    def __init__(self, folder: Path, patience: float = PATIENCE) -> None:
        self.path: Path = folder.absolute() / "logbook.sqlite"
        self._patience = patience

    def entries(self, mode: str) -> list[Entry]:
        """A mode's flights, oldest first."""
        query = f"SELECT {_FIGURES} FROM flights WHERE mode = ? ORDER BY id"
        return _as_entries(self._select(query, mode))

    def landings_on(self, mode: str, seed: int) -> list[Row]:
        """The flights that made a landing on this seed, oldest first."""
        found = self._select(
            f"SELECT ifnull(CAST(replay AS BLOB), x''), {_FIGURES} FROM flights"
            " WHERE mode = ? AND seed = ? AND landings ORDER BY id",
            mode,
            seed,
        )
        entries = _as_entries([row[1:] for row in found])
        return [Row(mode, entry, row[0]) for entry, row in zip(entries, found, strict=True)]

    def settings(self) -> dict[str, bool]:
        """Every remembered setting."""
        return {name: bool(on) for name, on in self._select("SELECT name, value FROM settings")}

    def write(self, rows: Sequence[Row], settings: Mapping[str, bool]) -> None:
        """Store all of these, or none."""
        with _explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._transaction("IMMEDIATE") as database:
                if _is_blank(database):
                    for statement in _SCHEMA:
                        database.execute(statement)
                flights = [(row.mode, row.replay.decode(), *row.entry) for row in rows]
                database.executemany(_INSERT, flights)
                database.executemany("REPLACE INTO settings VALUES (?, ?)", settings.items())

    def identity(self) -> int | None:
        """A number that changes when another file takes this one's place."""
        with suppress(OSError):
            return self.path.stat().st_ino
        return None

    def set_aside(self, damaged: int | None) -> None:
        """Rename the file of this identity, unless another game has already done so."""
        # SQLite's lock on a second file is portable, and a killed game cannot keep hold of it.
        with _explained(), self._transaction("IMMEDIATE", self.path.with_suffix(".lock")):
            if damaged is not None and self.identity() == damaged:
                names = (self.path.with_stem(f"logbook-damaged-{number}") for number in count(1))
                self.path.rename(next(name for name in names if not os.path.lexists(name)))

    def _select(self, query: str, *parameters: object) -> list[Any]:
        with _explained():
            try:
                self.path.stat()
            except FileNotFoundError:  # any other reason for not seeing it is a problem to tell
                return []
            with self._transaction("DEFERRED") as database:
                return [] if _is_blank(database) else database.execute(query, parameters).fetchall()

    @contextmanager
    def _transaction(self, kind: str, path: Path | None = None) -> Iterator[sqlite3.Connection]:
        database = sqlite3.connect(path or self.path, timeout=self._patience, isolation_level=None)
        with closing(database), database:
            database.execute(f"BEGIN {kind}")
            yield database


def _is_blank(database: sqlite3.Connection) -> bool:
    """Whether it has no tables yet. Anything but that or a logbook of this version is refused."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise LogbookError("The logbook is from a newer Moon Lander.")
    if version < VERSION and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamagedLogbookError
    return bool(version < VERSION)


def _as_entries(rows: list[Any]) -> list[Entry]:
    if set(map(type, chain.from_iterable(rows))) - {int}:
        raise DamagedLogbookError
    return list(map(Entry._make, rows))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError:  # SQLite's own message quotes the damaged bytes
        raise DamagedLogbookError from None
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code in _SIGNS_OF_DAMAGE:
            raise DamagedLogbookError from None
        cause = {
            sqlite3.SQLITE_BUSY: "is locked by another program",
            sqlite3.SQLITE_READONLY: "is read-only",
            sqlite3.SQLITE_FULL: "is on a full disk",
        }.get(code, "cannot be opened")
        raise LogbookError(f"The logbook {cause}.") from None
    except OSError:
        raise LogbookError("The logbook cannot be opened.") from None

"""A flight as a row of the logbook, and the files that hold rows which could not be saved."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from moonlander.flight.flight import Flight
from moonlander.flight.replay.replay import Replay
from moonlander.flight.stars import stars_for
from moonlander.flight.user_files import write_atomically

_INTEGER_LIMIT = 2**63  # SQLite's


class Rating(NamedTuple):
    """A landing, measured against par. Whatever does not apply is None."""

    par: int | None = None
    to_par: float | None = None
    stars: int | None = None

    @classmethod
    def of(cls, flight: Flight, par: int | None) -> Rating:
        """The rating of any flight. Only a landing has more than its par."""
        end = flight.status
        if end.outcome != "landed":
            return cls(par)
        stars = stars_for(flight, par)
        return cls(par, fuel_to_par(end.tank, end.fuel, par), stars.total if stars else None)


class Row(NamedTuple):
    """The columns that a new flight fills. docs/logbook.md says what each holds."""

    run: str
    logged: str
    day: str
    mode: str
    seed: int
    landings: int
    crashed: int
    finished: int
    abandoned: int
    assisted: int
    frames: int
    fuel: int
    score: int
    par: int | None
    to_par: float | None
    stars: int | None
    replay: str
    rated: int = 1

    @classmethod
    def of(cls, flight: Flight, run: str, left: bool, par: int | None) -> Row:
        """The row for a flight as it stands now."""
        end = flight.status
        has_landed = end.is_parked or end.outcome == "landed"
        rating = Rating.of(flight, par)
        return cls(
            run=run,
            logged=f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}",
            day=date.today().isoformat(),
            mode=flight.mode.name,
            seed=flight.seed,
            landings=(end.level or 1) - 1 + has_landed,
            crashed=end.outcome == "crashed",
            finished=flight.is_over,
            abandoned=left and not (flight.is_over or end.is_parked),
            assisted=flight.assisted,
            frames=len(flight.keys),
            fuel=end.fuel or 0,
            score=end.score or 0,
            par=rating.par,
            to_par=rating.to_par,
            stars=rating.stars,
            replay=Replay.of(flight).to_json(),
        )


def fuel_to_par(tank: int | None, fuel_left: int | None, par: int | None) -> float | None:
    """The fuel burnt, as a multiple of par."""
    if tank is None or fuel_left is None or fuel_left > tank or par is None:
        return None
    return (tank - fuel_left) / par


def write_unsaved(path: Path, rows: Iterable[Row]) -> None:
    """Keep rows in a file of their own."""
    write_atomically(path, json.dumps([row._asdict() for row in rows], indent=1).encode())


def read_unsaved(folder: Path) -> dict[Path, list[Row]]:
    """The rows that wait in each such file, oldest first. A spoilt file is passed over."""
    found = {}
    with suppress(OSError):
        for path in sorted(folder.glob("unsaved-*.json")):
            with suppress(OSError, ValueError, TypeError):
                rows = [Row(**fields) for fields in json.loads(path.read_bytes())]
                if all(map(_can_be_stored, rows)):
                    found[path] = rows
    return found


def _can_be_stored(row: Row) -> bool:
    return all(
        isinstance(cell, str)
        or (name in Rating._fields if cell is None else abs(cell) < _INTEGER_LIMIT)
        for name, cell in row._asdict().items()
    )

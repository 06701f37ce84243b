"""A replay: the seed and the keys of a flight, and the file that holds them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import chain, count, islice, repeat
from pathlib import Path
from typing import NamedTuple

from moonlander.errors import BadInputError
from moonlander.flight.flight import Flight
from moonlander.flight.replay.text import MAX_TICKS, Results, from_text, is_replay, to_text
from moonlander.flight.user_files import (
    data_folder,
    make_folder,
    read_bounded,
    require_writable,
    write_atomically,
)
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Mode

MAX_BYTES = 4_000_000
MAX_HOURS = 6  # of flying time: with no fuel limit, a craft can be kept aloft for ever


class Replay(NamedTuple):
    """All that is needed to fly a flight again, and what is said to come of it."""

    mode: Mode
    seed: int
    keys: tuple[Thrusters, ...]  # one for each tick
    results: Results = Results()

    @classmethod
    def of(cls, flight: Flight) -> Replay:
        """The flight so far, with its results if it is over."""
        results = Results.of(flight.status) if flight.is_over else Results()
        return cls(flight.mode, flight.seed, tuple(flight.keys), results)

    @classmethod
    def from_json(cls, data: bytes) -> Replay:
        """The replay that `data` spells out. BadInputError names whatever is wrong with it."""
        return cls(*from_text(data))

    def to_json(self) -> str:
        """The text of this replay's file."""
        return to_text(self.mode, self.seed, self.keys, self.results)

    def script(self) -> Iterator[Thrusters]:
        """The keys, and then released keys for ever."""
        return chain(self.keys, repeat(NO_THRUST))

    def fly(self) -> Flight:
        """Fly to the end, with no display."""
        most_ticks = min(MAX_HOURS * 3600 * self.mode.tick_rate, MAX_TICKS)
        flight = Flight(self.mode, self.seed, islice(self.script(), most_ticks))
        if not flight.is_over:
            raise BadInputError(f"the replay is still flying at the limit of {most_ticks:,} ticks")
        return flight


def read_replay(path: Path) -> Replay:
    """The replay in a file."""
    data = read_bounded(path, MAX_BYTES)
    try:
        return Replay.from_json(data)
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None


def require_replaceable(path: Path) -> None:
    """Refuse a path that cannot be written, or whose file is neither empty nor a replay."""
    require_writable(path)
    _require_ours(path)


def write_replay(path: Path, replay: Replay) -> None:
    """Replace the file whole or not at all, and only with what `read_replay` accepts."""
    data = replay.to_json().encode()
    if len(replay.keys) > MAX_TICKS or len(data) > MAX_BYTES:
        raise BadInputError(
            f"cannot write {path}: the flight is over a replay's limit of "
            f"{MAX_TICKS:,} ticks or {MAX_BYTES:,} bytes"
        )
    _require_ours(path)
    write_atomically(path, data)


def export_replay(replay: Replay) -> Path:
    """Write a new file among the data folder's replays, and return its path."""
    folder = data_folder().absolute() / "replays"
    make_folder(folder)
    # A mode of the user's own may have any name.
    stem = re.sub(r"[^\w-]", "_", f"{replay.mode.name}-{replay.seed}")
    paths = (folder / f"{stem}-{number}.json" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    write_replay(path, replay)
    return path


def _require_ours(path: Path) -> None:
    size = path.stat().st_size if os.path.isfile(path) else 0
    if size > MAX_BYTES or (size and not is_replay(read_bounded(path, MAX_BYTES))):
        raise BadInputError(f"will not overwrite {path}: it is not a replay; choose another name")

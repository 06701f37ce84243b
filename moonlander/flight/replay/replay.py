"""A replay: the seed and the keys of a flight, and the file that holds them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice, repeat
from pathlib import Path
from typing import NamedTuple

from moonlander.errors import BadInputError
from moonlander.flight.flight import Flight
from moonlander.flight.replay.fields import MAX_TICKS, from_fields, to_fields
from moonlander.flight.replay.results import Results
from moonlander.flight.user_files import read_bounded, write_atomically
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
        from moonlander.flight.replay.text import parse_object  # a launch has no need of json

        return cls(*from_fields(parse_object(data)))

    def to_json(self) -> str:
        """The text of this replay's file."""
        from moonlander.flight.replay.text import format_object

        return format_object(to_fields(self.mode, self.seed, self.keys, self.results))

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


def write_replay(path: Path, replay: Replay) -> None:
    """Replace the file whole or not at all, and only with what `read_replay` accepts."""
    data = replay.to_json().encode()
    if len(replay.keys) > MAX_TICKS or len(data) > MAX_BYTES:
        raise BadInputError(
            f"cannot write {path}: the flight is over a replay's limit of "
            f"{MAX_TICKS:,} ticks or {MAX_BYTES:,} bytes"
        )
    write_atomically(path, data)

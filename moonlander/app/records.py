"""What is done with a finished flight, on the keeper's thread."""

from __future__ import annotations

from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from moonlander.errors import BadInputError
from moonlander.flight.flight import Flight
from moonlander.flight.replay.fields import MAX_TICKS
from moonlander.flight.replay.replay import Replay, write_replay
from moonlander.model.thrusters import NO_THRUST

if TYPE_CHECKING:
    from moonlander.flight.logbook.logbook import Logbook
    from moonlander.flight.logbook.summary import Summary


class Standing(NamedTuple):
    """The logbook's word on a flight that has just been added."""

    summary: Summary
    is_record: bool
    beats_ghost: bool


def coast_to_end(flight: Flight) -> None:
    """Finish a flight with the keys released."""
    flight.fly(repeat(NO_THRUST, MAX_TICKS - len(flight.keys)))


def add_to(logbook: Logbook, flight: Flight) -> Standing:
    """Log a flight, and say how it compares."""
    ghost = logbook.best_flight(flight.mode, flight.seed)
    logbook.add(flight)
    summary = logbook.summary(flight.mode)
    is_best_on_seed = logbook.best_flight(flight.mode, flight.seed) != ghost
    is_record = is_best_on_seed and summary.best_seed == flight.seed
    return Standing(summary, is_record, beats_ghost=is_best_on_seed and ghost is not None)


def save_to(path: Path, flight: Flight) -> str:
    """Write a flight's replay, and return what went wrong, if anything."""
    try:
        write_replay(path, Replay.of(flight))
    except BadInputError as error:
        return str(error)
    return ""

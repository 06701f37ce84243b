"""`moonlander fly`: a pilot flies the course game, with no display."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple, TextIO

from moonlander.cli.files import chosen_pilot, chosen_record
from moonlander.cli.progress import progress
from moonlander.cli.report import flight_fields, flight_text
from moonlander.cli.tally import Tally
from moonlander.errors import BadInputError
from moonlander.flight.autopilot import Autopilot, find_par
from moonlander.flight.debrief import debrief
from moonlander.flight.flight import Flight
from moonlander.flight.pilots import Pilot, fly_course
from moonlander.flight.replay.replay import Replay, write_replay
from moonlander.flight.search import finish
from moonlander.model.rules import STARTING_FUEL
from moonlander.model.seeds import SEED_LIMIT, choose_seed


class _Flown(NamedTuple):
    flight: Flight
    fuel_used: int
    par: int


def run(arguments: Namespace) -> int:
    """Fly each seed and report. A crash is a result, so the exit code is 0."""
    seeds = _seeds(arguments)
    record = chosen_record(arguments)
    output = sys.stdout
    # What a pilot prints must stay out of the JSON.
    with redirect_stdout(sys.stderr if arguments.json else output):
        pilot = chosen_pilot(arguments)
        lines_show_progress = arguments.json and output.isatty()
        with progress(seeds, wanted=len(seeds) > 1 and not lines_show_progress) as each_seed:
            flights = (_fly(pilot, seed, record) for seed in each_seed)
            if arguments.json:
                _print_json(flights, output)
                return 0
            text = _debrief(next(flights)) if len(seeds) == 1 else _summary(flights, seeds)
    print(text)
    return 0


def _seeds(arguments: Namespace) -> range:
    if arguments.record and arguments.count > 1:
        raise BadInputError("--record saves one flight, so --count must be 1")
    first = choose_seed(arguments.seed)
    if first + arguments.count > SEED_LIMIT:
        raise BadInputError(f"--seed and --count run past the last seed, {SEED_LIMIT - 1}")
    return range(first, first + arguments.count)


def _fly(pilot: Pilot | None, seed: int, record: Path | None) -> _Flown:
    flight = fly_course(pilot or Autopilot(), seed)
    if record:
        write_replay(record, Replay.of(flight))
    fuel_used = STARTING_FUEL - (flight.status.fuel or 0)
    par = fuel_used if pilot is None else finish(find_par(seed))  # par is the autopilot's fuel
    return _Flown(flight, fuel_used, par)


def _print_json(flights: Iterator[_Flown], output: TextIO) -> None:
    for flight, fuel_used, par in flights:
        fields = flight_fields(flight) | {"fuel_used": fuel_used, "par": par}
        print(json.dumps(fields), file=output, flush=True)


def _debrief(flown: _Flown) -> str:
    return flight_text(flown.flight, finish(debrief(flown.flight, flown.par)))


def _summary(flights: Iterator[_Flown], seeds: range) -> str:
    tally = Tally()
    for flight, fuel_used, par in flights:
        if flight.status.outcome == "landed":
            tally.add_landing(fuel_used, par)
        else:
            tally.add_crash(flight.seed)
    return "\n".join([f"Seeds {seeds[0]} to {seeds[-1]}.", *tally.lines()])

"""`moonlander fly`: a pilot flies the course game or a mission, with no display."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from contextlib import closing, redirect_stdout
from pathlib import Path
from statistics import fmean
from threading import RLock
from typing import NamedTuple

from tqdm import tqdm

from moonlander.cli.choices import abandon_pilot, chosen_record, chosen_start
from moonlander.cli.report import flight_fields, flight_text, percentage
from moonlander.errors import BadInputError
from moonlander.flight.autopilot import Autopilot, find_par
from moonlander.flight.debrief import debrief
from moonlander.flight.flight import Flight
from moonlander.flight.pilots import Pilot, Watchdog, fly_with
from moonlander.flight.replay.replay import Replay, write_replay
from moonlander.flight.search import finish
from moonlander.model.seeds import SEED_LIMIT, choose_seed
from moonlander.modes.figures import par_text
from moonlander.modes.mode import Mode

_CRASHES_LISTED = 10


class _Flown(NamedTuple):
    flight: Flight
    par: int | None


def run(arguments: Namespace) -> int:
    """Fly each seed and report. A crash is a result, so the exit code is 0."""
    mode, first_seed = chosen_start(arguments)
    seeds = _seeds(choose_seed(first_seed), arguments)
    record = chosen_record(arguments)
    output = sys.stdout
    wants_bar = len(seeds) > 1 and not (arguments.json and output.isatty())
    with (
        redirect_stdout(sys.stderr if arguments.json else output),  # for what a pilot prints
        closing(Watchdog(_wipe_bar_and_abandon)) as watchdog,
    ):
        pilot = watchdog.timed(watchdog.load(arguments.pilot)) if arguments.pilot else None
        with _progress_bar(seeds, wants_bar) as each_seed:
            flights = (_fly(pilot, mode, seed, record) for seed in each_seed)
            if arguments.json:
                for flown in flights:
                    print(json.dumps(flight_fields(*flown)), file=output, flush=True)
                return 0
            text = _debrief(next(flights)) if len(seeds) == 1 else _summary(flights, seeds)
    print(text)
    return 0


def _seeds(first: int, arguments: Namespace) -> range:
    if arguments.record and arguments.count > 1:
        raise BadInputError("--record saves one flight, so --count must be 1")
    if first + arguments.count > SEED_LIMIT:
        raise BadInputError(f"--seed and --count run past the last seed, {SEED_LIMIT - 1}")
    return range(first, first + arguments.count)


def _progress_bar(seeds: range, is_wanted: bool) -> "tqdm[int]":
    # tqdm's own lock is a semaphore, which macOS reports as leaked when a pilot is abandoned.
    tqdm.set_lock(RLock())
    is_shown = is_wanted and sys.stderr.isatty()
    return tqdm(seeds, disable=not is_shown, leave=False, dynamic_ncols=True, unit=" flights")


def _wipe_bar_and_abandon(error: BadInputError) -> None:
    with tqdm.external_write_mode(sys.stderr, nolock=True):
        abandon_pilot(error)


def _fly(pilot: Pilot | None, mode: Mode, seed: int, record: Path | None) -> _Flown:
    flight = fly_with(pilot or Autopilot(), mode, seed)
    if record:
        write_replay(record, Replay.of(flight))
    if pilot is None and flight.status.outcome == "landed" and flight.fuel_used:
        return _Flown(flight, par=flight.fuel_used)  # par is the autopilot's fuel
    return _Flown(flight, finish(find_par(seed, mode)))


def _debrief(flown: _Flown) -> str:
    flight, par = flown
    return flight_text(flight, finish(debrief(flight, par)) if flight.is_over else None)


def _summary(flights: Iterable[_Flown], seeds: range) -> str:
    """Crashes are left out of the fuel, since crashing early would look thrifty."""
    landings: Counter[tuple[int, int | None]] = Counter()  # by fuel used and par
    crashed_seeds: list[int] = []
    endless = 0
    for flight, par in flights:
        if flight.status.outcome == "landed":
            landings[flight.fuel_used or 0, par] += 1
        elif not flight.is_over:
            endless += 1
        elif len(crashed_seeds) < _CRASHES_LISTED:
            crashed_seeds.append(flight.seed)
    landed = landings.total()
    lines = [
        f"Seeds {seeds[0]} to {seeds[-1]}.",
        f"Landed {landed:,} of {len(seeds):,} ({percentage(landed, len(seeds))}).",
    ]
    if landings:
        lines.append(_fuel_line(landings))
    if endless:
        lines.append(f"Gave up on {endless:,} that never came down.")
    if crashed_seeds:
        unlisted = len(seeds) - landed - endless - len(crashed_seeds)
        more = f" and {unlisted:,} more" if unlisted else ""
        lines.append(f"Seeds that crashed: {', '.join(map(str, crashed_seeds))}{more}.")
    return "\n".join(lines)


def _fuel_line(landings: Counter[tuple[int, int | None]]) -> str:
    fuel = fmean(fuel_used for fuel_used, _ in landings.elements())
    used = f"A landing used {fuel:.1f} fuel on average"
    if without_par := sum(count for (_, par), count in landings.items() if par is None):
        return f"{used}; there is no par for {without_par:,} of them."
    par = fmean(par or 0 for _, par in landings.elements())
    return f"{used}; par is {par:.1f} ({par_text(fuel / par)})."

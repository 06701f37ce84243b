"""`moonlander replay`: watch a recorded flight, or check that it ends as recorded."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from moonlander.app import launch
from moonlander.cli.report import flight_fields, flight_text
from moonlander.errors import BadInputError
from moonlander.flight.debrief import Debrief, debrief
from moonlander.flight.replay.replay import Replay, read_replay
from moonlander.flight.replay.text import Results
from moonlander.flight.search import finish


def run(arguments: Namespace) -> int:
    """Read the file before any window opens. `--json` implies `--check`."""
    checking = arguments.check or arguments.json
    if checking and (arguments.scale or arguments.mute):
        raise BadInputError("--scale and --mute are for the window, and a check opens none")
    replay = read_replay(arguments.file)
    if checking:
        return _check(replay, arguments.file, arguments.json)
    launch.watch(replay, scale=arguments.scale, mute=arguments.mute)
    return 0


def _check(replay: Replay, path: Path, as_json: bool) -> int:
    flight = replay.fly()
    summary = finish(debrief(flight))
    differences = replay.results.differences(Results.of(flight.status))
    if as_json:
        fields = flight_fields(flight, summary.par) | _check_fields(summary, not differences)
        print(json.dumps(fields))
    else:
        print(flight_text(flight, summary))
        if not differences:
            recorded = replay.results != Results()
            print("It flies as recorded." if recorded else "The file records no result to check.")
    if differences:
        print(
            f"moonlander: {path} does not fly as recorded: {'; '.join(differences)}",
            file=sys.stderr,
        )
    return 1 if differences else 0


def _check_fields(summary: Debrief, as_recorded: bool) -> dict[str, object]:
    return {
        "stars": summary.stars.total if summary.stars else None,
        "rating": summary.rating or None,
        "last_chance": summary.last_chance,
        "as_recorded": as_recorded,
    }

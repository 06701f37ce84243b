"""What the options of the window and of `fly` choose, checked before anything flies."""

import os
import sys
from argparse import Namespace
from datetime import date
from pathlib import Path

from moonlander.errors import BadInputError
from moonlander.flight.replay.replay import require_replaceable
from moonlander.modes.daily import daily_seed
from moonlander.modes.mode import Mode
from moonlander.modes.registry import default_mode, find_mission, find_mode, mode_names
from moonlander.terminal.games import GAMES as TERMINAL_GAMES


def chosen_start(arguments: Namespace) -> tuple[Mode, int | None]:
    """The mode, and its seed unless that is left to chance."""
    if arguments.mission is not None and arguments.daily:
        raise BadInputError("choose --mission or --daily, not both")
    if arguments.mission is not None and arguments.mode is not None:
        raise BadInputError("choose --mission or --mode, not both")
    mode = _mode(arguments.mode) if arguments.mission is None else find_mission(arguments.mission)
    if arguments.daily and mode != default_mode():
        raise BadInputError(f"--daily flies the {default_mode().name} game, not {mode.name}")
    if not arguments.daily and mode.mission is None:
        return mode, arguments.seed
    what = "the daily landing" if arguments.daily else "a mission"
    if arguments.seed is not None:
        raise BadInputError(f"{what} has its own seed, so leave out --seed")
    if getattr(arguments, "count", 1) > 1:
        raise BadInputError(f"{what} is one flight, so --count must be 1")
    return mode, daily_seed(date.today()) if arguments.daily else mode.fresh_seed()


def chosen_record(arguments: Namespace) -> Path | None:
    """Where to save the flight, if anywhere."""
    path: Path | None = arguments.record
    if path is None:
        return None
    require_replaceable(path)
    return path.absolute()  # a pilot may change the current folder


def abandon_pilot(error: BadInputError) -> None:
    """End the program from the watchdog's thread, since a pilot will never give this one back."""
    try:
        print(f"moonlander: {error}", file=sys.stderr, flush=True)
        sys.stdout.flush()
    finally:  # even if the output has gone
        os._exit(2)


def _mode(name: str | None) -> Mode:
    if name is None:
        return default_mode()
    if name.lower() in TERMINAL_GAMES and name not in mode_names():
        raise BadInputError(f"{name} is played in the terminal: moonlander text {name.lower()}")
    return find_mode(name)

"""Pilots: functions that fly the course game, and loading one from the user's file."""

import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from moonlander.errors import BadInputError
from moonlander.flight.blame import blamed_on, first_line, traced
from moonlander.flight.flight import Flight
from moonlander.flight.user_files import read_bounded
from moonlander.model.game import Game
from moonlander.model.thrusters import Thrusters
from moonlander.modes.games.course import MODE as COURSE

Pilot = Callable[[Game], Thrusters]

_MAX_BYTES = 10_000_000
_MODULE_NAME = "moonlander_pilot"


def fly_course(pilot: Pilot, seed: int) -> Flight:
    """Let a pilot fly the course game to its end, which the finite fuel makes certain."""
    flight = Flight(COURSE, seed)
    flight.assisted = True
    while not flight.is_over and (game := flight.game()):
        flight.step(pilot(game))
    return flight


def load_pilot(path: Path) -> Pilot:
    """The function `pilot` of a Python file. Its faults come as BadInputError, with the line."""
    function = getattr(_run_file(path), "pilot", None)
    if not callable(function):
        raise BadInputError(f"{path}: it must define a function pilot(game) that returns Thrusters")
    defined_at = first_line(function, path)

    def pilot(game: Game) -> Thrusters:
        occasion = f" (seed {game.getSeed()})"
        with blamed_on(path, defined_at, occasion):
            keys, returned_at = traced(lambda: function(game), path)
        if isinstance(keys, Thrusters):
            return keys
        with blamed_on(path, returned_at or defined_at, occasion):
            kind = "None" if keys is None else type(keys).__name__
            raise TypeError(f"pilot must return Thrusters, not {kind}")

    return pilot


def _run_file(path: Path) -> ModuleType:
    source = read_bounded(path, _MAX_BYTES)
    module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
    module.__file__ = str(path.absolute())
    # It may import its neighbours. They go last, so that none of them hides a module of ours.
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    with blamed_on(path):
        exec(compile(source, str(path), "exec"), vars(module))
    return module

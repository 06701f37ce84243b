"""Pilots: functions that fly the course game, and loading one from the user's file."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType, TracebackType

from moonlander.errors import BadInputError
from moonlander.flight.flight import Flight
from moonlander.flight.replay_disk import read_bounded
from moonlander.model.game import Game
from moonlander.model.thrusters import Thrusters
from moonlander.modes.course import MODE as COURSE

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
    first_line = _first_line(function, path)

    def pilot(game: Game) -> Thrusters:
        with _blamed_on(path, first_line, f" (seed {game.getSeed()})"):
            keys = function(game)
            if not isinstance(keys, Thrusters):
                kind = "None" if keys is None else type(keys).__name__
                raise TypeError(f"pilot must return Thrusters, not {kind}")
            return keys

    return pilot


def _run_file(path: Path) -> ModuleType:
    source = read_bounded(path, _MAX_BYTES)
    module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
    module.__file__ = str(path.absolute())
    # It may import its neighbours. They go last, so that none of them hides a module of ours.
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    with _blamed_on(path, None):
        exec(compile(source, str(path), "exec"), vars(module))
    return module


@contextmanager
def _blamed_on(path: Path, default_line: int | None, occasion: str = "") -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:  # the user has stopped us: not the pilot's fault
        raise
    except BaseException as error:  # which includes sys.exit()
        line, detail = _last_line(error.__traceback__, path) or default_line, str(error)
        if isinstance(error, SyntaxError) and error.filename == str(path):
            line, detail = error.lineno, error.msg
        place = f"{path}, line {line}" if line else path
        cause = f"{type(error).__name__}: {' '.join(detail.split()):.200}".removesuffix(": ")
        raise BadInputError(f"{place}: {cause}{occasion}") from None


def _last_line(trace: TracebackType | None, path: Path) -> int | None:
    """The line of the user's file that was running nearest to the error."""
    line = None
    while trace:
        if trace.tb_frame.f_code.co_filename == str(path):
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def _first_line(function: Callable[..., object], path: Path) -> int | None:
    """Where the user's file defines a function, or the `__call__` of an object."""
    for candidate in (getattr(function, "__wrapped__", function), type(function).__call__):
        code = getattr(candidate, "__code__", None)
        if code and code.co_filename == str(path):
            return int(code.co_firstlineno)
    return None

"""Pilots: functions that fly a Game. Loading one from the user's file, and limiting its time."""

import atexit
import ctypes
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent import futures
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from threading import Event, Lock, Thread, current_thread
from time import monotonic
from traceback import walk_stack, walk_tb
from types import ModuleType
from typing import TypeVar

from moonlander.errors import BadInputError
from moonlander.flight.flight import Flight
from moonlander.flight.user_files import read_bounded
from moonlander.model.game import Game
from moonlander.model.thrusters import Thrusters
from moonlander.modes.mode import Mode

Pilot = Callable[[Game], Thrusters]
_In = TypeVar("_In")
_Out = TypeVar("_Out")

TIME_LIMIT = 10  # seconds for one frame, or for loading the file

_CHECKS_PER_LIMIT = 40
_LONGEST_COAST = 3600  # ticks with no fuel burnt; the course's own rules allow under 1,000
_MAX_BYTES = 10_000_000
_MODULE_NAME = "moonlander_pilot"


def fly_with(pilot: Pilot, mode: Mode, seed: int) -> Flight:
    """Let a pilot fly to the end. With changed rules, such as no gravity, there may be none."""
    flight = Flight(mode, seed)
    flight.mark_assisted()
    coasted = 0
    while not flight.is_over and coasted < _LONGEST_COAST and (game := flight.game()):
        fuel = flight.status.fuel
        flight.step(pilot(game))
        coasted = coasted + 1 if flight.status.fuel == fuel else 0
    return flight


def load_pilot(path: Path) -> Pilot:
    """The function `pilot` of a Python file. Its faults come as BadInputError, with the line."""
    function = getattr(_run_file(path), "pilot", None)
    if not callable(function):
        raise BadInputError(f"{path}: it must define a function pilot(game) that returns Thrusters")
    defined_at = _first_line(function, path)

    def pilot(game: Game) -> Thrusters:
        with _blamed_on(path, defined_at, f" (seed {game.getSeed()})"):
            keys = function(game)
            if not isinstance(keys, Thrusters):
                kind = "None" if keys is None else type(keys).__name__
                raise TypeError(f"pilot must return Thrusters, not {kind}")
        return keys

    return pilot


class Watchdog:
    """Times pilots that run on this thread, where a call costs next to nothing to time.

    A stuck call cannot be got out of, so `on_stuck` runs on another thread and must end the
    program.
    """

    def __init__(self, on_stuck: Callable[[BadInputError], None]) -> None:
        self._on_stuck = on_stuck
        self._watched = current_thread()
        self._call: list[int | None] | None = None  # a new list for each call, holding its seed
        self._closed = Event()
        Thread(target=self._watch, name="watchdog", daemon=True).start()

    def load(self, path: Path) -> Pilot:
        """`load_pilot`, within the limit."""
        return self._run(load_pilot, path, seed=None)

    def timed(self, pilot: Pilot) -> Pilot:
        """The same pilot, with the limit on each call."""
        return lambda game: self._run(pilot, game, game.getSeed())

    def close(self) -> None:
        """Stop watching."""
        self._closed.set()

    def _run(self, job: Callable[[_In], _Out], argument: _In, seed: int | None) -> _Out:
        self._call = [seed]
        try:
            return job(argument)
        finally:
            self._call = None

    def _watch(self) -> None:
        # Counting checks, not seconds, leaves out any time for which the program was suspended.
        seen, checks = None, 0
        while not self._closed.wait(TIME_LIMIT / _CHECKS_PER_LIMIT):
            call = self._call
            seen, checks = call, checks + 1 if call is seen else 0
            if call and checks == _CHECKS_PER_LIMIT:
                self._on_stuck(_stuck_error(self._watched, call[0]))


class PilotCall:
    """One frame's question to a pilot on another thread."""

    def __init__(self, answer: Future[Thrusters], give_up: Callable[[], BadInputError]) -> None:
        self._answer, self._give_up = answer, give_up
        self._deadline = monotonic() + TIME_LIMIT

    def result(self, wait: float) -> Thrusters | None:
        """The answer, or None if it has not come in `wait` seconds. A fault is BadInputError."""
        if futures.wait([self._answer], wait).done:
            return self._answer.result()
        if monotonic() < self._deadline:
            return None
        raise self._give_up()


class PilotThread:
    """Runs a pilot away from the window, which can then be closed whatever the pilot does.

    It is not a ThreadPoolExecutor, since Python waits for one of those before it exits.
    """

    def __init__(self, pilot: Pilot) -> None:
        self._pilot = pilot
        self._one_at_a_time = Lock()
        self._thinking: Thread | None = None

    def start(self, game: Game) -> PilotCall:
        """Ask for one frame's thrusters."""
        answer: Future[Thrusters] = Future()
        thread = Thread(target=self._think, args=(game, answer), name=_MODULE_NAME, daemon=True)
        thread.start()

        def give_up() -> BadInputError:
            error = _stuck_error(self._thinking or thread, game.getSeed())
            _stop_pilots()
            return error

        return PilotCall(answer, give_up)

    def _think(self, game: Game, answer: Future[Thrusters]) -> None:
        with suppress(_Stopped), self._one_at_a_time:
            self._thinking = current_thread()
            try:
                answer.set_result(self._pilot(game))
            except _Stopped:
                return
            except BaseException as error:
                answer.set_exception(error)


class _Stopped(KeyboardInterrupt):
    """Raised inside a pilot that is still running when the program is to end."""


@atexit.register
def _stop_pilots() -> None:
    # Python aborts on exit if a thread is in the middle of printing, as a stuck pilot may be.
    for thread in threading.enumerate():
        if thread.name == _MODULE_NAME:
            identity = ctypes.c_ulong(thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(_Stopped))
            thread.join(0.2)


def _stuck_error(thread: Thread, seed: int | None) -> BadInputError:
    """Names the line that the thread has reached in the pilot's file."""
    # Only this function shows where another thread is, which is what finds an endless loop.
    innermost = sys._current_frames().get(thread.ident or 0)
    stack = [(frame.f_code.co_filename, line) for frame, line in walk_stack(innermost)]
    # The pilot's file is the one that this module has called.
    called = (inner for (inner, _), (outer, _) in pairwise(stack) if outer == __file__ != inner)
    file = next(called, stack[0][0])
    line = next(line for name, line in stack if name == file)
    job = "to load" if seed is None else f"on one frame (seed {seed})"
    return BadInputError(f"{file}, line {line}: the pilot took over {TIME_LIMIT} seconds {job}")


def _run_file(path: Path) -> ModuleType:
    source = read_bounded(path, _MAX_BYTES)
    module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
    module.__file__ = str(path.absolute())
    # It may import its neighbours. They go last, so that none of them hides a module of ours.
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    with _blamed_on(path):
        exec(compile(source, str(path), "exec"), vars(module))
    return module


@contextmanager
def _blamed_on(path: Path, default_line: int | None = None, occasion: str = "") -> Iterator[None]:
    """Turn any error into a BadInputError that names the file's line nearest to it."""
    try:
        yield
    except KeyboardInterrupt:  # the user has stopped us: not the file's fault
        raise
    except BaseException as error:  # which includes sys.exit()
        line, detail = default_line, str(error)
        for frame, number in walk_tb(error.__traceback__):
            if frame.f_code.co_filename == str(path):
                line = number
        if isinstance(error, SyntaxError) and error.filename == str(path):
            line, detail = error.lineno, error.msg
        place = f"{path}, line {line}" if line else path
        cause = f"{type(error).__name__}: {' '.join(detail.split()):.200}".removesuffix(": ")
        raise BadInputError(f"{place}: {cause}{occasion}") from None


def _first_line(function: Callable[..., object], path: Path) -> int | None:
    """Where the file defines a function, or the `__call__` of an object."""
    for candidate in (getattr(function, "__wrapped__", function), type(function).__call__):
        code = getattr(candidate, "__code__", None)
        if code and code.co_filename == str(path):
            return int(code.co_firstlineno)
    return None

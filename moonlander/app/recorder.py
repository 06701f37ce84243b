"""The file that --record names. It has its own thread, so it waits for no frame and no logbook."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from moonlander.errors import BadInputError
from moonlander.flight.flight import Flight
from moonlander.flight.replay.replay import Replay, write_replay


class Recorder:
    """Keeps the latest flight that it is given. With no path, it keeps nothing."""

    def __init__(self, path: Path | None, on_problem: Callable[[str], None]) -> None:
        self._path = path
        self._on_problem = on_problem
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._write: Future[None] | None = None
        self._has_saved = False

    @property
    def is_busy(self) -> bool:
        """Whether a write's result is still to be delivered."""
        return self._write is not None

    def save(self, flight: Flight) -> None:
        """Write a flight that nothing else will change. An unfinished one coasts to its end."""
        if self._path:
            self._write, self._has_saved = self._thread.submit(_write, self._path, flight), True

    def deliver(self) -> None:
        """Tell of a write that has failed."""
        if self._write and self._write.done():
            write, self._write = self._write, None
            try:
                write.result()
            except BadInputError as error:
                self._on_problem(str(error))

    def close(self) -> None:
        """Finish writing."""
        self._thread.shutdown()
        self.deliver()
        if self._path and not self._has_saved:
            self._on_problem(f"No flight was finished, so {self._path} was not written.")


def _write(path: Path, flight: Flight) -> None:
    write_replay(path, Replay.of(flight if flight.is_over else Replay.of(flight).fly()))

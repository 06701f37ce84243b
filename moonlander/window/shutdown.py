"""Makes every way of ending a program close it once, as Esc does."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import monotonic
from traceback import print_exc

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_PATIENCE = 1.0  # seconds that a frame may go on after a signal, before it is interrupted


class Shutdown:
    """A `with` block that closes the program as it ends, and then raises whatever ended it."""

    def __init__(self, close_program: Callable[[], None]) -> None:
        self._close_program = close_program
        self._is_requested = self._is_closing = False
        self._closed = threading.Event()
        self._error: BaseException | None = None
        self._signalled_at: float | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> "Shutdown":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        with self._cleanup:
            try:
                if self._error and not error:
                    raise self._error
            finally:
                self._close()

    @property
    def is_requested(self) -> bool:
        """Whether the window's loop should stop."""
        return self._is_requested

    def request(self, error: BaseException | None = None) -> None:
        """Ask the loop to stop between two frames. Any thread may."""
        self._error = self._error or error
        self._is_requested = True

    def wait(self, seconds: float) -> None:
        """On another thread, wait until the program is closed."""
        self._closed.wait(seconds)

    def afterward(self, undo: Callable[..., object], *arguments: object) -> None:
        """Call `undo` once the program is closed."""
        self._cleanup.callback(undo, *arguments)

    @contextmanager
    def on_error(self) -> Iterator[None]:
        """Keep an error for the end. Windows and macOS would drop one raised in their callbacks."""
        try:
            yield
        except BaseException as error:
            self.request(error)

    def close_now(self) -> None:
        """Close the program here, because the system is about to end the process."""
        self.request()
        try:
            self._close()
        except Exception:
            print_exc()
        with suppress(OSError, AttributeError):  # the console may have gone already
            sys.stdout.flush()

    def catch_signals(self) -> None:
        """Until the block ends, take Ctrl-C, `kill` and a closed terminal as requests to stop."""
        if threading.current_thread() is not threading.main_thread():
            return
        for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
            if signal.getsignal(number) not in (signal.SIG_IGN, None):  # as nohup has it
                before = signal.signal(number, self._on_signal)
                self.afterward(signal.signal, number, before)

    def _on_signal(self, number: int, frame: object) -> None:
        if self._is_closing:
            return
        error = KeyboardInterrupt() if number == signal.SIGINT else SystemExit(128 + number)
        if self._signalled_at is None:
            self._signalled_at = monotonic()
            self.request(error)
            again = threading.Timer(1.5 * _PATIENCE, _signal_main_thread, [number])
            again.start()
            self.afterward(again.cancel)
        elif monotonic() - self._signalled_at > _PATIENCE:
            raise error  # the program is stuck, say in a sketch's `while True`

    def _close(self) -> None:
        if not self._is_closing:
            self._is_closing = True
            try:
                self._close_program()
            finally:
                self._closed.set()


def _signal_main_thread(number: int) -> None:
    if sys.platform == "win32":
        signal.raise_signal(number)
    else:  # only a signal to that thread itself wakes it from `sleep` or `input`
        signal.pthread_kill(threading.main_thread().ident or 0, number)

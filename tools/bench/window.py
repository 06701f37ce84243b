"""A program under the probe, on a display of its own, with real keys and a real mouse."""

import ctypes
import pickle
import sys
import time
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.probe import Frame
from tools.desktop import Desktop, wait_until

FULL_HD = 1920, 1080
NO_DEVICE = {"PYGLET_AUDIO": "silent"}
NULL_DEVICE = {"PYGLET_AUDIO": "openal", "ALSOFT_DRIVERS": "null"}  # mixes, and plays to nobody


class Window(Desktop):
    """It has drawn its first frame, and has the keyboard. Events go straight through XTest."""

    def __init__(self, module, *arguments, **env):
        super().__init__(*FULL_HD)
        folder = self.enter_context(TemporaryDirectory())
        self._log, self._frames = Path(folder, "frames"), []
        self._log.touch()
        self._bytes_read = 0
        command = sys.executable, "-m", "tools.bench.probe", self._log, module, *arguments
        env = {"MOONLANDER_HOME": folder} | NO_DEVICE | env
        self._process = self.start(*map(str, command), **env)
        self.callback(self._stop)
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(self.env["DISPLAY"].encode()))
        self.callback(self._x11.XCloseDisplay, self._display)
        self.until(lambda frame: True, "the first frame", since=0)
        self._id = self.xdotool("search", "--onlyvisible", "--name", ".").split()[-1]
        self.xdotool("windowmove", self._id, 0, 0, "windowfocus", self._id)

    def frames(self, since=0):
        """The frames drawn from that time on."""
        assert self._process.poll() is None, self._process.stderr.read()
        with self._log.open("rb") as log, suppress(EOFError, pickle.UnpicklingError):
            log.seek(self._bytes_read)
            while True:  # up to the end, or to a frame that is half written
                self._frames.append(Frame(*pickle.load(log)))
                self._bytes_read = log.tell()
        return [frame for frame in self._frames if frame.time >= since]

    def latest(self):
        return self.frames()[-1]

    def until(self, holds, what, since=None):
        """Wait for a frame of which something holds, and return it."""
        since = time.monotonic() if since is None else since
        return wait_until(lambda: next(filter(holds, self.frames(since)), None), what, pause=0.03)

    def until_screen(self, name):
        wait_until(lambda: self.latest().screen == name, name, pause=0.05)

    def settle(self):
        """Wait for the work that follows a launch. A replay is paused, and flown to its end."""
        if self.latest().screen == "Viewer":
            self.tap("p")
        wait_until(self._is_idle, "the game to settle")

    def cpu(self):
        """The CPU seconds that all of its threads have used. This works while it draws nothing."""
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def resize(self, size):
        self.xdotool("windowsize", self._id, *size)
        wait_until(lambda: self.latest().size == size, "the new size", pause=0.05)

    def minimise(self):
        self.xdotool("windowunmap", self._id)

    def restore(self):
        self.xdotool("windowmap", "--sync", self._id, "windowfocus", self._id)

    def set_key(self, key, is_down):
        code = self._x11.XKeysymToKeycode(self._display, self._x11.XStringToKeysym(key.encode()))
        self._send(self._xtest.XTestFakeKeyEvent, code & 0xFF, is_down)

    def set_button(self, is_down, button=1):
        self._send(self._xtest.XTestFakeButtonEvent, button, is_down)

    def point(self, x, y):
        self._send(self._xtest.XTestFakeMotionEvent, 0, round(x), round(y))

    def tap(self, *keys, hold=0.0, then_wait=0.05):
        for key in keys:
            self.set_key(key, True)
            time.sleep(hold)
            self.set_key(key, False)
            time.sleep(then_wait)

    def play(self, flight):
        """Retry, and press a flight's keys in time. It yields at each change of keys."""
        self.tap("r", then_wait=0)
        due = time.monotonic()
        try:
            for keys, ticks in groupby(flight.keys):
                self._set_arrows(keys.isLeft(), keys.isRight(), keys.isBottom())
                due += len(list(ticks)) / flight.mode.tick_rate
                time.sleep(max(due - time.monotonic(), 0))
                yield
        finally:
            self._set_arrows(False, False, False)

    def _is_idle(self):
        before = self.cpu()
        time.sleep(0.2)
        return self.cpu() - before < 0.005

    def _set_arrows(self, *states):
        for key, is_down in zip(("Left", "Right", "Down"), states, strict=True):
            self.set_key(key, is_down)

    def _send(self, fake_event, *arguments):
        fake_event(self._display, *arguments, 0)
        self._x11.XFlush(self._display)

    def _stop(self):
        self._process.terminate()
        self._process.wait()


def game(*arguments, **env):
    return Window("moonlander", *arguments, **env)


def bare_like(window):
    """The baseline for a window: one of the same size, with the same buffers."""
    bare = Window("tools.bench.bare", *window.latest().size)
    assert bare.latest().config == window.latest().config, "bare.py's Config is not the game's"
    return bare

"""What every benchmark uses: a result, real key events, and a probed window."""

import ctypes
import json
import sys
import time
from pathlib import Path
from typing import NamedTuple

from tools.desktop import wait_until

FRAME = 1 / 60
SEED = "4242"


class Result(NamedTuple):
    """A ratio, its target, and the figures that it came from."""

    what: str
    ratio: float
    detail: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self):
        if self.at_most is not None:
            target, met = f"<= {self.at_most:g}", self.ratio <= self.at_most
        elif self.at_least is not None:
            target, met = f">= {self.at_least:g}", self.ratio >= self.at_least
        else:
            target, met = "", None
        verdict = {True: "met", False: "MISSED", None: ""}[met]
        return f"{self.what:<48}{self.ratio:>7.2f}  {target:<8}{verdict:<7}{self.detail}"


class Keyboard:
    """Key events through XTest, as xdotool sends them, without a process for each."""

    def __init__(self, desktop):
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(desktop.env["DISPLAY"].encode()))
        desktop.callback(self._x11.XCloseDisplay, self._display)

    def set(self, key, is_down):
        code = self._x11.XKeysymToKeycode(self._display, self._x11.XStringToKeysym(key.encode()))
        self._xtest.XTestFakeKeyEvent(self._display, code & 0xFF, is_down, 0)
        self._x11.XFlush(self._display)

    def hold(self, key, seconds=0.0, then_wait=0.0):
        self.set(key, True)
        time.sleep(seconds)
        self.set(key, False)
        time.sleep(then_wait)


class Clocks(NamedTuple):
    """The time, and the CPU seconds that all of a program's threads have used."""

    wall: float
    cpu: float


class Window:
    """A program under the probe, once it has drawn its first frame and settled."""

    def __init__(self, desktop, *command):
        self._process = desktop.start(sys.executable, "-m", "tools.bench.probe", *command)
        wait_for_picture(desktop)
        self.keys = Keyboard(desktop)
        time.sleep(1)

    def clocks(self):
        tasks = Path(f"/proc/{self._process.pid}/task").glob("*/schedstat")
        nanoseconds = sum(int(task.read_text().split()[0]) for task in tasks)
        return Clocks(time.monotonic(), nanoseconds / 1e9)

    def quit(self):
        """Close it, and return what the probe saw."""
        self.keys.hold("Escape")
        return json.loads(self._process.communicate(timeout=20)[0])


def game(desktop):
    """The game at scale 1."""
    return Window(desktop, "moonlander", "--seed", SEED, "--scale", "1")


def wait_for_picture(desktop):
    """Return as soon as a window has drawn something."""
    wait_until(lambda: not _is_blank(desktop), "a window", pause=0.001)


def wait_for_blank(desktop):
    """Return once that window has gone."""
    wait_until(lambda: _is_blank(desktop), "the window to close")


def _is_blank(desktop):
    return not any(desktop.rows(0, 400)[::1604])  # a scatter of pixels' blue bytes


def ms(*seconds):
    """One time, or two side by side."""
    return " against ".join(f"{1000 * value:.2f} ms" for value in seconds)

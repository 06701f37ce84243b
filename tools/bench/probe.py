"""Runs a module as a program, and adds a Frame to a file each time that its window flips.

`python -m tools.bench.probe FILE MODULE ARGUMENTS`
"""

import pickle
import runpy
import select
import sys
from functools import cache
from time import monotonic, process_time
from types import SimpleNamespace
from typing import NamedTuple
from zlib import crc32

from moonlander.app.app import App
from moonlander.window.startup import configure_libraries


class Frame(NamedTuple):
    """A frame that has reached the display. The bare window fills only the first five fields."""

    time: float
    cpu: float  # what all of the process's threads have used so far
    work: float  # the longest that the loop has gone without waiting, since the frame before
    size: tuple[int, int]
    config: int  # equal in two windows whose OpenGL buffers and version are alike
    screen: str = ""
    view: tuple[float, ...] = ()
    has_flame: bool = False
    has_sound: bool = False  # a device is open
    tick: int = 0  # in the viewer
    track: tuple[int, ...] = ()  # the viewer's timeline: its left, right and y, in X's pixels


class Probe:
    """Listens in on the game's pictures, the loop's waits and the window's flips."""

    def __init__(self, file):
        self._file = file
        self._shown = None
        self._woke, self._work = monotonic(), 0

    def install(self):
        configure_libraries()
        import pyglet.app.xlib
        import pyglet.window

        picture, flip = App.picture, pyglet.window.Window.flip
        App.picture = lambda app, aspect: self._note_picture(app.screen, picture(app, aspect))
        pyglet.window.Window.flip = lambda window: (flip(window), self._note_flip(window))
        pyglet.app.xlib.select = SimpleNamespace(select=self._wait)

    def _note_picture(self, screen, picture):
        self._shown = screen, picture
        return picture

    def _wait(self, *arguments):
        self._work = max(self._work, monotonic() - self._woke)
        ready = select.select(*arguments)
        self._woke = monotonic()
        return ready

    def _note_flip(self, window):
        now, size = monotonic(), window.get_size()
        fields = now, process_time(), max(self._work, now - self._woke), size, _config_of(window)
        if self._shown:
            fields += _described(*self._shown, size)
        self._file.write(pickle.dumps(fields))
        self._woke, self._work = now, 0


@cache
def _config_of(window):
    return crc32(repr(window.config.get_gl_attributes()).encode())


def _described(screen, picture, size):
    has_flame = "bottom flame" in [item.name for item in picture.actors]
    device = sys.modules.get("moonlander.window.audio_device")  # another thread may be loading it
    has_sound = hasattr(device, "Voice") and device.is_present()
    fields = type(screen).__name__, tuple(picture.view), has_flame, has_sound
    if fields[0] != "Viewer":
        return fields
    (left, _), (right, top) = picture.on_panel(0, 0, *size), picture.on_panel(*size, *size)
    track, scale = screen.menu.widgets[0].track, size[0] / (right - left)
    pixels = track.left - left, track.right - left, top - track.bottom - track.height / 2
    return *fields, screen.tick, tuple(round(scale * each) for each in pixels)


if __name__ == "__main__":
    _, path, *sys.argv = sys.argv
    with open(path, "wb", buffering=0) as log:
        Probe(log).install()
        runpy.run_module(sys.argv[0], run_name="__main__")

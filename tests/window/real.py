"""Programs in real windows, worked with real keys and read from the screen's pixels."""

import sys
from contextlib import suppress
from functools import reduce
from pathlib import Path
from textwrap import dedent
from threading import Thread

from PIL import Image, ImageChops

from moonlander.drawing import palette
from moonlander.window import events
from moonlander.window.events import KeyDown, KeyUp
from tools.desktop import GAME, wait_until

# A sound device that plays to nobody, so that no test is heard.
SILENCE = {"PYGLET_AUDIO": "openal,silent", "ALSOFT_DRIVERS": "null"}

ROOT = Path(__file__).parents[2]

# X key codes, by what a US keyboard has there. A layout changes what they mean, but not these.
KEYCODES = {"1": 10, "2": 11, "Q": 24, "R": 27, "P": 33, "A": 38, "S": 39, "D": 40, "H": 43}
KEYCODES |= {"SHIFT": 50, "NUMLOCK": 77, "NUM_8": 80, "NUM_4": 83, "NUM_6": 85, "NUM_2": 88}
KEYCODES |= {"NUM_ENTER": 104}


def script(*sources):
    """The command that runs some Python, which may import from tests/."""
    path = f"import sys; sys.path.append({str(ROOT)!r})"
    return sys.executable, "-c", "\n".join([path, *map(dedent, sources)])


ECHO = "from tests.window import echo; echo.run()"


def find(image, colour, within=0):
    """The box (left, top, right, bottom) around the pixels this near a colour, or None."""
    differences = ImageChops.difference(image, Image.new("RGB", image.size, colour[:3])).split()
    return (
        reduce(ImageChops.lighter, differences).point(lambda gap: 255 * (gap <= within)).getbbox()
    )


def part(image, left, top, right, bottom):
    """A part of an image, given in shares of its width and height."""
    width, height = image.size
    return image.crop((left * width, top * height, right * width, bottom * height))


class Window:
    """A running program that has painted its first frame, and has the keyboard."""

    def __init__(self, desktop, *arguments, command=GAME, title="Moon Lander", **env):
        self.desktop, self._title = desktop, title
        desktop.xdotool("mousemove", *(side - 1 for side in desktop.size))  # out of the way
        self.process = desktop.start(*command, *map(str, arguments), **SILENCE | env)
        self.first_frame = self.until(self._whole_frame, "the first frame")
        self.focus()

    def until(self, condition, what, **options):
        """Wait for something, unless the program ends first."""

        def while_running():
            assert self.process.poll() is None, f"it ended early: {self.process.stderr.read()}"
            return condition()

        return wait_until(while_running, what, 45, **options)

    def measure(self):
        """Look up the window's place, and return its size."""
        self.until(self._find, "the window")
        left, top, right, bottom = self._box
        return right - left, bottom - top

    def look(self):
        return self.desktop.screenshot().crop(self._box)

    def lander(self):
        """The box around the lander's gold foil."""
        return find(self.look(), palette.FOIL)

    def has_flame(self):
        return find(self.look(), palette.FLAME, within=20) is not None

    def has_words(self, colour=palette.INK):
        """Whether there is a card's text of this colour in the course game's sky."""
        return find(part(self.look(), 0.2, 0, 0.8, 0.39), colour) is not None

    def tap(self, *keys):
        self.desktop.xdotool("key", *keys)
        return self

    def hold(self, *keys):
        self.desktop.xdotool("keydown", *keys)
        return self

    def release(self, *keys):
        self.desktop.xdotool("keyup", *keys)
        return self

    def focus(self):
        self.desktop.xdotool("windowfocus", "--sync", self._id)

    def unfocus(self):
        root = self.desktop.xdotool("search", "--maxdepth", 0, "--name", "")
        self.desktop.xdotool("windowfocus", root)

    def set_layout(self, layout):
        """Change the keyboard's layout, such as to "fr" or "ru"."""
        self.desktop.run("setxkbmap", layout)
        return self

    def command(self, name, *arguments):
        """Run one of xdotool's commands on this window."""
        self.desktop.xdotool(name, self._id, *arguments)

    def point_at(self, x, y):
        self.desktop.xdotool("mousemove", "--window", self._id, x, y)

    def resize(self, width, height):
        self.desktop.xdotool("windowmove", self._id, 0, 0, "windowsize", self._id, width, height)
        self.until(lambda: self.measure() == (width, height), "the new size")

    def result(self):
        """The exit code and stderr, once it has ended."""
        stderr = self.process.communicate(timeout=60)[1]
        return self.process.returncode, stderr

    def quit(self):
        """Press Esc twice, which must end the program with no complaint."""
        assert self.tap("Escape", "Escape").result() == (0, "")

    def _whole_frame(self):
        """A frame reaches the screen from the top down."""
        return self._find() and part(self.look(), 0, 0.99, 1, 1).getbbox() and self.look()

    def _find(self):
        search = "search", "--onlyvisible", "--name", f"^{self._title}$"
        lines = self.desktop.xdotool(*search, "getwindowgeometry", "--shell").split()
        if lines:
            self._id, x, y, width, height = (int(line.split("=")[1]) for line in lines[:5])
            self._box = x, y, x + width, y + height
        return bool(lines)


class Listener(Thread):
    """Collects the lines that a program prints, as it prints them."""

    def __init__(self, process):
        super().__init__(daemon=True)
        self.lines, self._output = [], process.stdout
        self.start()

    def run(self):
        with suppress(ValueError):  # the test has ended, and closed the pipe
            for line in self._output:
                self.lines.append(line.strip())


class EchoWindow(Window):
    """The window of tests/window/echo.py."""

    def __init__(self, desktop, *preludes, **env):
        super().__init__(desktop, command=script(*preludes, ECHO), **env)
        self._listener = Listener(self.process)
        self.lines = self._listener.lines
        self.hear("attached")

    def hear(self, line):
        """Wait until the program has printed this."""
        self.until(lambda: str(line) in self.lines, line)

    def news(self):
        """All that it has printed since the last call. One more key marks the end."""
        down, up = str(KeyDown("F12")), str(KeyUp("F12"))
        self.tap("F12").hear(up)
        news = self.lines[: self.lines.index(down)]
        del self.lines[: self.lines.index(up) + 1]
        return news

    def events(self):
        """The events since the last call."""
        return [eval(line, vars(events)) for line in self.news() if line.endswith(")")]

    def result(self):
        code = self.process.wait(timeout=60)
        self._listener.join()
        return code, self.process.stderr.read()

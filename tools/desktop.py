"""A private X display, on which tests and benchmarks run real windows and read real pixels."""

import mmap
import os
import struct
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

PROGRAMS = ("Xvfb", "xdotool")
GAME = (sys.executable, "-m", "moonlander")


def wait_until(condition, what, seconds=20, pause=0.01):
    """The first true value of `condition()`. The limit is generous: it only ends a hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
    return value


class Desktop(ExitStack):
    """An Xvfb server, which ends with the `with` block, as does everything started on it."""

    def __init__(self, width=1280, height=1024):
        super().__init__()
        self.size = width, height
        folder = Path(self.enter_context(TemporaryDirectory()))
        self.env = {}
        options = "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder
        self.server = self.start("Xvfb", *options, "-screen", "0", f"{width}x{height}x24")
        self.env = {"DISPLAY": f":{self.server.stdout.readline().strip()}"}
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._screen = self.enter_context(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
        # The file is an XWD image: a header, a table of colours, and then the pixels.
        header = struct.unpack_from(">25I", self._screen)
        self._first_pixel, self._row_bytes = header[0] + 12 * header[19], header[12]

    def start(self, *command, **env):
        """Run a program on this display, with its output in pipes."""
        process = subprocess.Popen(
            command,
            env=os.environ | self.env | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.enter_context(process)
        self.callback(process.terminate)
        return process

    def run(self, *command):
        """Run a short command on this display, and return what it prints."""
        env = os.environ | self.env
        done = subprocess.run(map(str, command), env=env, capture_output=True, text=True)
        return done.stdout.strip()

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def rows(self, top, bottom):
        """The raw bytes of some rows of the screen, for a look that takes microseconds."""
        start = self._first_pixel
        return self._screen[start + top * self._row_bytes : start + bottom * self._row_bytes]

    def screenshot(self):
        """The whole screen."""
        pixels = self.rows(0, self.size[1])
        return Image.frombytes("RGB", self.size, pixels, "raw", "BGRX", self._row_bytes)

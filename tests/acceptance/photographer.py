"""Flies a landing and a crash in a real window, and saves what OpenGL painted into a folder.

It runs in a process of its own and presses no real keys, so it works on any desktop.
"""

import json
import sys
from pathlib import Path

from PIL import Image

from moonlander.errors import MachineError
from moonlander.geometry.view import View
from moonlander.window.startup import run_window
from tests.acceptance.full_game import FullGame
from tests.acceptance.scenario import Scene

SCALE = 2  # saved pixels for each of the world's
CANNOT_OPEN = 77  # the exit code where this machine has no window to offer


def moments():
    """Play, and stop at each moment to be photographed."""
    with FullGame() as full:
        yield "opening", full
        yield "falling", full.fly(frames=25)
        yield "burning", full.fly("DOWN", frames=3)
        yield "landed", full.land()
    with FullGame() as full:
        full.finish().player.wait(1)  # until the picture has stopped shaking
        yield "crashed", full


class Photographer:
    """A Program that shows each moment until the window has painted it."""

    def __init__(self, folder):
        self._folder, self._moments = folder, moments()
        self._name, self._full = next(self._moments)
        self._is_painted = True  # the window paints its first frame before it calls attach
        self.is_done = False

    def attach(self, window):
        # A frame can be read only between its painting and the flip that shows it.
        flip = window.flip

        def read_and_flip():
            self._read(*window.get_framebuffer_size())
            self._is_painted = True
            flip()

        window.flip = read_and_flip

    def handle(self, event):
        """The person at the desk must not disturb the flight."""

    def update(self, seconds):
        if self._is_painted:
            self._is_painted = False
            self._name, self._full = next(self._moments, (None, None))
            self.is_done = self._name is None

    def rest(self):
        return 0

    def picture(self, aspect):
        return self._full.player.picture(aspect)

    def close(self):
        self._moments.close()

    def _read(self, width, height):
        from OpenGL import GL  # only now that the window has configured it

        GL.glBindFramebuffer(GL.GL_READ_FRAMEBUFFER, 0)
        pixels = GL.glReadPixels(0, 0, width, height, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE)
        image = Image.frombytes("RGBA", (width, height), bytes(pixels), "raw", "RGBA", 0, -1)
        side = min(width, height)  # a tiling desktop may choose another shape
        left, top = (width - side) // 2, (height - side) // 2
        square = image.convert("RGB").crop((left, top, left + side, top + side))
        path = self._folder / self._name
        square.resize((400 * SCALE,) * 2, Image.Resampling.NEAREST).save(path.with_suffix(".bmp"))
        drawn = Scene(self._full.game).screen.items
        places = {item.name: (item.x, item.y) for item in drawn}
        path.with_suffix(".json").write_text(json.dumps(places))


if __name__ == "__main__":
    try:
        run_window(Photographer(Path(sys.argv[1])), View(-200, -200, 400, 400))
    except MachineError as error:
        print(error)
        sys.exit(CANNOT_OPEN)

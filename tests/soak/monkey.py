"""Works a real window at random, and prints what it met and what the process then held.

python -m tests.soak.monkey events|restarts COUNT
"""

import gc
import json
import mmap
import sys
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

from moonlander.app.app import App
from moonlander.app.session import Options, Session
from moonlander.app.soundtrack import Soundtrack
from moonlander.modes.registry import find_mode
from moonlander.window.startup import open_window
from tests.app.scenario import MODES, Ears

CHECKPOINTS = 10
# Counting disturbs the heap, so objects are counted only once warm and at the end.
COUNTED_AT = (3, CHECKPOINTS)
THRUSTS = ("LEFT", "RIGHT", "DOWN", "A", "S", "D", "UP", "SPACE")
COMMANDS = (*"RNPPGOBBVTMHWQ", "ESCAPE", "ENTER", "LSHIFT", "F1")
SIZES = ((1, 1), (2, 300), (1000, 50), (400, 400), (401, 399), (640, 360))
STEPS = (0, 1 / 240, 1 / 60, 1 / 60, 1 / 30, 0.14, 30)  # seconds


def empty_bounded_caches():
    """They cannot leak, but what they happen to hold would hide a leak elsewhere."""
    cache_type = type(cache(print))
    for each in gc.get_objects():
        if type(each) is cache_type and each.cache_info().maxsize:
            each.cache_clear()


class Monkey:
    """Sends events to the window's own handlers, and paints a frame after each."""

    def __init__(self):
        self.chance = Random(7)
        self.session = Session(Options(), Soundtrack(Ears().open))
        self.app = App(self.session, find_mode("course"), 0)
        self.window = open_window(self.app, self.app.attempt.flight.status.view, 1)
        self.met = set()
        import pyglet  # only now, since the game must set its options first

        self.pyglet = pyglet

    def event(self):
        weights = {self.thrust: 60, self.command: 26, self.coast: 6, self.choose_mode: 2}
        weights |= {self.lose_focus: 3, self.resize: 3}
        self.chance.choices(list(weights), weights.values())[0]()
        self.frame(self.chance.choice(STEPS))

    def restart(self):
        if self.chance.random() < 0.3:
            self.choose_mode()
        self.tap(self.chance.choice("RNN"))
        self.frame(0.1)
        self.coast()
        self.frame(0.1)

    def thrust(self):
        symbol = getattr(self.pyglet.window.key, self.chance.choice(THRUSTS))
        handlers = self.window.on_key_press, *[self.window.on_key_release] * 2
        self.chance.choice(handlers)(symbol, 0)

    def command(self):
        self.tap(self.chance.choice(COMMANDS))

    def coast(self):
        for _ in range(self.chance.choice((5, 20, 40, 150))):
            self.app.update(0.14)

    def choose_mode(self):
        self.tap("R", "T", *["DOWN"] * self.chance.randrange(len(MODES)), "ENTER")

    def lose_focus(self):
        self.window.on_activate()
        self.window.on_deactivate()

    def resize(self):
        odd_size = self.chance.randint(1, 700), self.chance.randint(1, 700)
        self.window.set_size(*self.chance.choice((*SIZES, odd_size, odd_size)))

    def tap(self, *names):
        for symbol in (getattr(self.pyglet.window.key, name) for name in names):
            self.window.on_key_press(symbol, 0)
            self.window.on_key_release(symbol, 0)
        self.app.is_done = False

    def frame(self, seconds):
        self.window.dispatch_events()
        self.app.update(seconds)
        self.pyglet.clock.tick()
        self.window.draw(0)
        assert self.pyglet.gl.glGetError() == 0
        self.met |= {type(self.app.screen).__name__, self.app.mode.name}

    def count_objects(self):
        """Python's blocks and OpenGL's objects, at the start of a course game of one size."""
        self.tap("R", "T", *["UP"] * MODES.index(self.app.mode.name), "ENTER")
        self.frame(0)
        while self.session.keeper.is_busy:
            self.frame(0)
        self._paint_at(300)
        empty_bounded_caches()
        self._paint_at(400)  # a change of scale, or text would still use the fonts just dropped
        gc.collect()
        self.window.switch_to()  # pyglet now deletes the textures of fonts that it has dropped
        return {"python_blocks": sys.getallocatedblocks(), "gl_objects": self._count_gl_objects()}

    def _paint_at(self, side):
        self.window.set_size(side, side)
        self.window.on_resize(side, side)
        self.window.draw(0)

    def _count_gl_objects(self):
        gl, count = self.pyglet.gl, 0
        for kind in ("Texture", "Buffer", "VertexArray", "Framebuffer"):
            newest = gl.GLuint()
            getattr(gl, f"glGen{kind}s")(1, newest)
            getattr(gl, f"glDelete{kind}s")(1, newest)
            count += sum(map(getattr(gl, f"glIs{kind}"), range(1, newest.value + 1000)))
        return count + sum(map(gl.glIsProgram, range(1, 1000)))


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE // 10**6


def main(kind, count):
    monkey, megabytes, counts = Monkey(), [], []
    step = {"events": monkey.event, "restarts": monkey.restart}[kind]
    with closing(monkey.app):
        for checkpoint in range(1, CHECKPOINTS + 1):
            for _ in range(int(count) // CHECKPOINTS):
                step()
            megabytes.append(resident_megabytes())
            if checkpoint in COUNTED_AT:
                counts.append(monkey.count_objects())
    print(json.dumps({"met": sorted(monkey.met), "megabytes": megabytes, "counts": counts}))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Works the game at random, paints it with OpenGL, and prints what it met and what it then held.

python -m tests.soak.monkey events|restarts COUNT [SEED]

After a fault it prints its latest steps. Terrain and the logbook's timing differ between runs.
"""

import gc
import json
import mmap
import sys
from collections import deque
from functools import cache, partial
from itertools import cycle
from pathlib import Path
from random import Random

from moonlander.app.bindings import COMMANDS
from moonlander.app.today import is_daily
from moonlander.model.thrusters import NO_THRUST
from moonlander.modes.registry import games, missions
from moonlander.window.events import InputLost, KeyDown, KeyUp, Mouse, TextTyped, Wheel
from moonlander.window.keys import KEY_NAMES
from moonlander.window.startup import configure_libraries
from tests.app.scenario import MODES, Player, stored_win

CHECKPOINTS = 10
# Counting disturbs the heap, so objects are counted only once warm and at the end.
COUNTED_AT = (3, CHECKPOINTS)
EVENTS_PER_VISIT = 40

THRUSTS = ("LEFT", "RIGHT", "DOWN", "A", "S", "D", "UP", "SPACE", "a", "righttrigger", "left")
MENU_KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "ENTER", "PAGEUP", "PAGEDOWN", "HOME", "END", "DELETE")
COMMAND_KEYS = sorted({key for binding in COMMANDS.values() for key in binding.keys})
BUTTONS = (*"abxy", "start", "back", "guide", "up", "down", "left", "right")
BUTTONS += ("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger")
TEXTS = (*"0179", "9" * 19, "x", " ", "-", "é", "²", "٣", "月", "🚀")
SIZES = ((1, 1), (2, 300), (2000, 50), (400, 400), (401, 399), (640, 360))
STEPS = (0, 1 / 240, 1 / 60, 1 / 60, 1 / 60, 1 / 30, 0.14, 30)  # seconds


class Painter:
    """A real window, and the game's renderer in it."""

    def __init__(self):
        configure_libraries()
        import pyglet  # only now, since the game must set its options first

        from moonlander.window.graphics.renderer import Renderer

        config = pyglet.gl.Config(
            double_buffer=True, major_version=3, minor_version=3, forward_compatible=True
        )
        self.gl, self.size = pyglet.gl, (400, 400)
        self.window = pyglet.window.Window(*self.size, resizable=True, config=config)
        self.renderer = Renderer()

    def resize(self, size):
        self.size = size
        self.window.set_size(*size)
        self.window.dispatch_events()
        self.renderer.forget_frame()

    def paint(self, app):
        picture = app.picture(self.size[0] / self.size[1])
        self.renderer.paint(picture, *self.size)
        self.window.flip()
        assert self.gl.glGetError() == 0
        return picture

    def count_objects(self):
        self.window.switch_to()  # pyglet now deletes the textures of fonts that it has dropped
        gl, count = self.gl, 0
        for kind in ("Texture", "Buffer", "VertexArray", "Framebuffer"):
            newest = gl.GLuint()
            getattr(gl, f"glGen{kind}s")(1, newest)
            getattr(gl, f"glDelete{kind}s")(1, newest)
            count += sum(map(getattr(gl, f"glIs{kind}"), range(1, newest.value + 1000)))
        return count + sum(map(gl.glIsProgram, range(1, 1000)))


class Monkey:
    """It visits each part of the game in turn, and there does whatever comes to hand.

    Unlike a Player, it seldom waits for the searches or the logbook, so their answers come late.
    """

    def __init__(self, seed):
        self.chance = Random(seed)
        self.painter = Painter()
        self.player = Player()
        self.met, self.trail, self.events = set(), deque(maxlen=40), 0
        self.visits = cycle(
            [
                *[partial(self.launch, mode) for mode in MODES],
                self.launch_mission,
                self.land,
                partial(self.visit, "Logbook"),
                partial(self.visit, "Logbook", then="ENTER"),
                partial(self.visit, "Missions"),
                partial(self.visit, "Missions", then="ENTER"),
                partial(self.visit, "Daily landing"),
                partial(self.visit, "Settings"),
                partial(self.visit, "Help"),
                self.visit_seed_page,
                self.launch_replay,
            ]
        )
        self.weights = {self.thrust: 25, self.menu_key: 16, self.command: 9, self.button: 8}
        self.weights |= {self.any_key: 2, self.type: 3, self.mouse: 12, self.click: 7}
        self.weights |= {self.wheel: 4, self.coast: 5, self.linger: 2, self.catch_up: 3}
        self.weights |= {self.lose_input: 2, self.resize: 2}

    # The two kinds of soak

    def event(self):
        if self.events % EVENTS_PER_VISIT == 0 and self.chance.random() < self.restlessness():
            next(self.visits)()
            self.frame(0)
        self.events += 1
        self.chance.choices(list(self.weights), self.weights.values())[0]()
        self.frame(self.chance.choice(STEPS))

    def restlessness(self):
        """The first round of visits is quick. Later it stays for longer, and so gets further."""
        return 1 if self.events < 20 * EVENTS_PER_VISIT else 0.3

    def restart(self):
        """All in one launch, so that whatever a flight leaves behind adds up."""
        self.visit(games()[self.events % len(MODES)].display_name)
        self.events += 1
        self.tap(*self.chance.choice((["R"], ["N", "ENTER"])))
        self.frame(0.1)
        self.coast()
        self.frame(0.1)

    # Visits

    def launch(self, *arguments, **options):
        self.trail.append(f"launch {arguments or ''} {', '.join(options)}")
        self.player.close()
        self.player = Player(*arguments, **options)

    def launch_mission(self):
        mission = self.chance.choice(missions())
        self.launch(mission.name, mission.fixed_seed, autopilot=self.chance.random() < 0.3)

    def launch_replay(self):
        self.launch(replay=stored_win(self.chance.choice((*MODES, "mission-8", "mission-20"))))

    def land(self):
        self.launch("course", self.chance.getrandbits(63), autopilot=True)
        self.player.finish()

    def visit(self, label, then=None):
        while self.player.screen != "Title":
            screen = self.player.screen
            self.tap("T")
            if self.player.screen == screen:
                self.tap("ESCAPE")
            self.frame(0)
        self.trail.append(f"click {label}")
        self.player.frame(0).click(label)
        self.frame(0)
        if then:
            self.tap(then)
            self.catch_up()

    def visit_seed_page(self):
        self.launch("vector")
        self.player.tap("P").click("Enter a seed")

    # Events

    def thrust(self):
        self.send(self.chance.choice((KeyDown, KeyUp, KeyUp))(self.chance.choice(THRUSTS)))

    def menu_key(self):
        key = self.chance.choice(MENU_KEYS)
        self.send(KeyDown(key), *[KeyUp(key)] * (self.chance.random() < 0.9))

    def command(self):
        self.tap(self.chance.choice(COMMAND_KEYS))

    def button(self):
        self.tap(self.chance.choice(BUTTONS))

    def any_key(self):
        name, position = self.chance.choices(sorted(KEY_NAMES), k=2)
        self.send(KeyDown(name, position), KeyUp(name))

    def type(self):
        self.send(TextTyped(self.chance.choice(TEXTS)))

    def mouse(self):
        """Anywhere in the window or, as in a drag, beyond it."""
        picture, size = self.painter.paint(self.player.app), self.painter.size
        x, y = (self.chance.uniform(-0.1, 1.1) * side for side in size)
        did = self.chance.choice(("move", "press", "drag", "drag", "release"))
        self.send(Mouse(*picture.on_panel(x, y, *size), did))

    def click(self):
        if widgets := self.player.app.screen.menu.widgets:
            box = self.chance.choice(widgets).box
            x, y = box.left + self.chance.random() * box.width, box.bottom + box.height / 2
            self.send(Mouse(x, y, "press"), Mouse(x, y, self.chance.choice(("release", "drag"))))

    def wheel(self):
        self.send(Wheel(self.chance.choice((-1000, -3, -1, 1, 3, 1000))))

    def coast(self):
        steps = self.chance.choice((5, 20, 40, 150))
        self.trail.append(f"{steps} x 0.14 s on {self.player.screen}")
        for _ in range(steps):
            self.player.app.update(0.14)

    def linger(self):
        """Enough frames for the renderer to keep the pixels of what stands still."""
        for _ in range(10):
            self.frame(1 / 60)

    def catch_up(self):
        self.trail.append("catch up")
        self.player.frame(0)

    def lose_input(self):
        self.send(InputLost())
        assert self.player.session.input.peek() == NO_THRUST, "a key is still held"

    def resize(self):
        odd_size = self.chance.randint(1, 700), self.chance.randint(1, 700)
        self.painter.resize(self.chance.choice((*SIZES, odd_size, odd_size)))
        self.trail.append(f"size {self.painter.size}")

    # What they share

    def tap(self, *names):
        for name in names:
            self.send(KeyDown(name), KeyUp(name))

    def send(self, *events):
        for event in events:
            self.trail.append(f"{event} on {self.player.screen}")
            self.player.app.handle(event)

    def frame(self, seconds):
        self.trail.append(f"{seconds:.3g} s")
        app = self.player.app
        app.update(seconds)
        if app.is_done:
            self.launch()
            return
        picture = self.painter.paint(app)
        if app.rest() is None:  # the window now sleeps, so whatever changed would not be shown
            app.update(1 / 60)
            width, height = self.painter.size
            assert app.picture(width / height) == picture, "the picture moves while at rest"
        flight = self.player.flight
        game = "a mission" if flight.mode.mission else flight.mode.name
        self.met |= {self.player.screen, "the daily landing" if is_daily(flight) else game}

    def count_objects(self):
        """Python's blocks and OpenGL's objects, on the title screen at one size."""
        self.visit("Back to flight")
        self.tap("T")
        self.catch_up()
        for side in (300, 400):  # a change of scale, or text would still use the fonts dropped
            empty_bounded_caches()
            self.painter.resize((side, side))
            self.frame(0)
        gc.collect()
        return {"python_blocks": sys.getallocatedblocks(), "gl": self.painter.count_objects()}


def empty_bounded_caches():
    """They cannot leak, but what they happen to hold would hide a leak elsewhere."""
    cache_type = type(cache(print))
    for each in gc.get_objects():
        if type(each) is cache_type and each.cache_info().maxsize:
            each.cache_clear()


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE // 10**6


def main(kind, count, seed="7"):
    monkey, megabytes, counts = Monkey(int(seed)), [], []
    step = {"events": monkey.event, "restarts": monkey.restart}[kind]
    try:
        for checkpoint in range(1, CHECKPOINTS + 1):
            for _ in range(int(count) // CHECKPOINTS):
                step()
            megabytes.append(resident_megabytes())
            if checkpoint in COUNTED_AT:
                counts.append(monkey.count_objects())
    except Exception as error:
        flight = monkey.player.flight
        error.add_note(
            f"In {flight.mode.name}, seed {flight.seed}, tick {len(flight.keys)}, after:"
        )
        error.add_note("\n".join(monkey.trail))
        raise
    finally:
        monkey.player.close()
    print(json.dumps({"met": sorted(monkey.met), "megabytes": megabytes, "counts": counts}))


if __name__ == "__main__":
    main(*sys.argv[1:])

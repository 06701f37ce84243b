"""A flight in a Scene, with no window and no screens: the test is the clock and the eyes."""

from itertools import chain, repeat

from moonlander import Thrusters
from moonlander.app.scene.scene import Scene
from moonlander.app.scene.state import Ghost, SceneState
from moonlander.drawing.frame import Text
from moonlander.flight.flight import Flight
from moonlander.geometry.view import View
from moonlander.modes.registry import find_mode, missions
from moonlander.window.picture import visible
from tests.modes.scenario import stored_replay

FRAME = 1 / 60
SEED = 61  # the course game starts straight above the deck, in the middle of the screen
COAST, DOWN, LEFT, RIGHT = (
    Thrusters(),
    Thrusters(bottom=True),
    Thrusters(left=True),
    Thrusters(right=True),
)


def mission(condition):
    """The first mission whose mode and starting status meet a condition."""
    return next(mode for mode in missions() if condition(mode, mode.start(0).status()))


NIGHT = mission(lambda mode, _: mode.night)
DEAD = mission(lambda mode, _: not mode.instruments)
WIDE = mission(lambda _, status: status.bounds.width > 800)
TALL = mission(lambda _, status: status.bounds.height > 800)


def winning(mode, **options):
    """A flight that is going to land."""
    replay = stored_replay(getattr(mode, "name", mode))
    return Showing(replay.mode, replay.seed, replay.keys, **options)


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.bottom < b.top and b.bottom < a.top


def box_of(text):
    width = 0.6 * text.size * len(text.text)
    left = text.x - width * {"left": 0, "centre": 0.5, "right": 1}[text.align]
    return View(left, text.y, width, text.size * 0.8)


def extent(sprite):
    """The box around an upright sprite."""
    points = [point for part in sprite.shape.parts for point in part.points]
    xs = [sprite.x + x * sprite.stretch[0] for x, _ in points]
    ys = [sprite.y + y * sprite.stretch[1] for _, y in points]
    return View(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Showing:
    """It flies `keys`, and then coasts. A `ghost` is the keys of a second flight."""

    def __init__(self, mode="course", seed=SEED, keys=(), ghost=None, bare=False, **options):
        mode = find_mode(mode) if isinstance(mode, str) else mode
        self.flight, self.scene = Flight(mode, seed), Scene(mode, bare=bare)
        self.before, self.progress, self.aspect = self.flight.status, 0.0, 1.0
        self.options = options
        self._keys = chain(keys, repeat(COAST))
        self._ghost_keys = chain(ghost or (), repeat(COAST))
        if ghost is not None:
            options["ghost"] = Ghost(Flight(mode, seed), self.before, "BEST")

    @property
    def status(self):
        return self.flight.status

    @property
    def state(self):
        return SceneState(self.flight, self.before, self.progress, **self.options)

    def ticks(self, count=1, keys=None):
        """Fly whole ticks, with these keys or the script's, and show the end of the last."""
        for _ in range(count):
            self._step(keys)
            self.scene.update(1 / self.flight.mode.tick_rate, self.state)
        self.progress = 1.0
        return self

    def frame(self):
        self.progress += FRAME * self.flight.mode.tick_rate
        while self.progress > 1:
            self.progress -= 1
            self._step(None)
        self.scene.update(FRAME, self.state)
        return self

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()
        return self

    def skip(self, condition):
        """Fly unseen until the status meets a condition."""
        for _ in range(20_000):
            if condition(self.status):
                self.progress = 1.0
                return self
            self._step(None)
        raise AssertionError("it never happened")

    def end(self):
        """Go to the first moment of the ending."""
        self.skip(lambda status: status.outcome != "flying")
        self.before = self.status
        self.scene.update(0, self.state)
        return self

    def settle(self):
        """Wait for the effects to come to rest, which they must within five seconds."""
        for _ in range(50):
            if not self.scene.is_moving:
                return self
            self.scene.update(0.1, self.state)
        raise AssertionError("the effects never came to rest")

    def picture(self):
        return self.scene.picture(self.state, self.aspect)

    def items(self, *names):
        return [item for item in self.picture().items() if not names or item.name in names]

    def item(self, name):
        (only,) = self.items(name)
        return only

    def texts(self):
        return [item.text for item in self.items() if isinstance(item, Text)]

    def on_panel(self, box):
        """Where a part of the world shows."""
        picture = self.picture()
        world, panel = visible(picture.view, self.aspect), visible(picture.panel, self.aspect)
        scale = panel.width / world.width
        left, bottom = (box.left - world.left) * scale, (box.bottom - world.bottom) * scale
        return View(panel.left + left, panel.bottom + bottom, box.width * scale, box.height * scale)

    def _step(self, keys):
        self.before = self.status
        self.flight.step(keys or next(self._keys))
        if ghost := self.options.get("ghost"):
            self.options["ghost"] = ghost._replace(before=ghost.flight.status)
            ghost.flight.step(next(self._ghost_keys))

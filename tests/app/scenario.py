"""A player at the game's screens, with no window: the test is the clock, the eyes and the ears."""

from pathlib import Path

from moonlander import Thrusters
from moonlander.app.app import App
from moonlander.app.running_flight import Options, RunningFlight
from moonlander.app.session import Session
from moonlander.app.soundtrack import Soundtrack
from moonlander.drawing.frame import Text
from moonlander.drawing.module import FLAME_NAMES
from moonlander.flight.autopilot import plan_landing
from moonlander.flight.logbook.logbook import Logbook
from moonlander.flight.replay.replay import read_replay
from moonlander.flight.search import finish
from moonlander.modes.registry import find_mode
from moonlander.window.events import InputLost, KeyDown, KeyUp, Mouse, TextTyped
from tools.desktop import wait_until

FRAME = 1 / 60
SEED = 61  # it starts straight above the deck, which is in the middle of the screen
MODES = ("course", "vector", "toggle", "taxi", "arcade")
LANDED, CRASHED = "You have successfully landed!", "You have crashed."


def stored_win(mode):
    """A replay that lands, in any mode."""
    path = "flight/replays/par" if mode == "course" else f"modes/flights/{mode}"
    return read_replay(Path(__file__).parents[1] / f"{path}.json")


def arrows(thrusters):
    """The keys that ask for these thrusters."""
    keys = {"LEFT": thrusters.isLeft(), "RIGHT": thrusters.isRight(), "DOWN": thrusters.isBottom()}
    return [name for name, is_on in keys.items() if is_on]


def flights_in(folder, mode="course"):
    """A mode's flights in the logbook, oldest first."""
    return Logbook(folder).page(find_mode(mode), False, 0, 1000)[::-1]


class Ears:
    """A speaker that only listens."""

    def __init__(self):
        self.held, self.effects, self.is_open = {}, [], False

    def open(self):
        self.is_open = True
        return self

    def hold(self, volumes):
        self.held = dict(volumes)

    def play(self, effect, volume):
        self.effects.append(effect)

    def hush(self):
        self.held = {}

    def close(self):
        self.is_open = False


class Desk:
    """A window that only takes note."""

    is_full_screen, clipboard = False, ""

    def show_full_screen(self, is_on):
        self.is_full_screen = is_on

    def copy_text(self, text):
        self.clipboard = text


class Player:
    """After each step, the searches and the logbook catch up while the clock stands still."""

    def __init__(self, mode="course", seed=SEED, replay=None, mute=False, **options):
        self.ears, self.window = Ears(), Desk()
        mode, seed = (replay.mode, replay.seed) if replay else (find_mode(mode), seed)
        self.session = Session(Soundtrack(self.ears.open), mute=mute)
        self.running = RunningFlight(self.session, Options(**options), mode, seed)
        self.app = App(self.session, self.running, replay)
        self.app.attach(self.window)
        self._is_closed = False
        self.frame(0)

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def flight(self):
        return self.running.flight

    @property
    def status(self):
        return self.flight.status

    @property
    def fired(self):
        """The keys of each tick so far, as in ["DOWN", "", "LEFT DOWN"]."""
        return [" ".join(arrows(keys)) for keys in self.flight.keys]

    @property
    def labels(self):
        """The labels of the screen's widgets."""
        return [widget.label.strip() for widget in self.app.screen.menu.widgets]

    @property
    def focused(self):
        return self.labels[self.app.screen.menu.focus]

    def send(self, *events):
        for event in events:
            self.app.handle(event)
        return self.frame(0)

    def hold(self, *names):
        return self.send(*map(KeyDown, names))

    def release(self, *names):
        return self.send(*map(KeyUp, names))

    def tap(self, *names):
        for name in names:
            self.hold(name).release(name)
        return self

    def type(self, text):
        return self.send(*map(TextTyped, text))

    def lose_focus(self):
        return self.send(InputLost())

    def widget(self, label):
        """The first widget whose label starts with these words."""
        widgets = self.app.screen.menu.widgets
        return next(widget for widget in widgets if widget.label.startswith(label))

    def click(self, *labels):
        for label in labels:
            box = self.widget(label).box
            x, y = box.left + box.width * 0.97, box.bottom + box.height / 2
            self.send(Mouse(x, y), Mouse(x, y, "press")).send(Mouse(x, y, "release"))
        return self

    def frame(self, seconds=FRAME):
        self.app.update(seconds)
        if self.app.is_busy:
            wait_until(self._has_caught_up, "the searches and the logbook", 60, pause=0.0002)
        return self

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()
        return self

    def ticks(self, count=1):
        """Let exactly this many ticks' time pass."""
        seconds = 1 / self.flight.mode.tick_rate
        steps = 1 + int(seconds / 0.1)  # each too short to be a stall
        for _ in range(count * steps):
            self.frame(seconds / steps)
        return self

    def fly(self, script):
        """Press the keys of a script, tick by tick."""
        for thrusters in script:
            if self.flight.is_over:
                break
            self.tap(*arrows(thrusters)).ticks()
        return self

    def arrive(self):
        """Leave the keys as they are until the closing message shows."""
        assert self.screen in ("Flying", "Ending")
        for _ in range(5_000):
            if self.screen == "Ending":
                return self
            self.frame(0.1)
        raise AssertionError("the flight never ended")

    def finish(self):
        """Go on until the ending's card shows."""
        self.arrive()
        for _ in range(12):
            self.frame(0.1)
        return self

    def land(self, waste=0):
        """Fly the autopilot's plan by hand, with `waste` more ticks of both side jets."""
        plan = list(finish(plan_landing(self.flight.game())))
        idle = [tick for tick, keys in enumerate(plan) if keys == Thrusters()]
        for tick in idle[:waste]:
            plan[tick] = Thrusters(left=True, right=True)
        if self.screen == "Waiting":
            self.tap("ENTER")
        return self.fly(plan).finish()

    def picture(self, aspect=1.0):
        return self.app.picture(aspect)

    def items(self, *names):
        """What is in the picture, or the part of it with these names."""
        return [item for item in self.picture().items() if not names or item.name in names]

    def item(self, name):
        (only,) = self.items(name)
        return only

    def flames(self):
        return {item.name.split()[0] for item in self.items(*FLAME_NAMES)}

    def texts(self):
        return [item.text for item in self.items() if isinstance(item, Text)]

    def reads(self, words):
        return any(words in text for text in self.texts())

    def close(self):
        if not self._is_closed:
            self._is_closed = True
            self.app.close()

    def _has_caught_up(self):
        self.app.update(0)
        return not self.app.is_busy

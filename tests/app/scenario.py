"""A player at the game's screens, with no window: the test is the clock, the eyes and the ears."""

from pathlib import Path

from moonlander import Thrusters
from moonlander.app.app import App
from moonlander.app.session import Options, Session
from moonlander.app.soundtrack import Soundtrack
from moonlander.drawing.frame import Text
from moonlander.drawing.module import FLAME_NAMES
from moonlander.flight.autopilot import plan_landing
from moonlander.flight.replay.replay import read_replay
from moonlander.flight.search import finish
from moonlander.modes.registry import find_mode
from moonlander.window.sound.mix import Mix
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


class Ears:
    """A sound Output that only listens."""

    def __init__(self):
        self.mix, self.effects, self.is_open = Mix(), [], False

    def open(self):
        self.is_open = True
        return self

    def hold(self, mix):
        self.mix = mix

    def play(self, effect):
        self.effects.append(effect)

    def hush(self):
        self.mix = Mix()

    def close(self):
        self.is_open = False


class Player:
    """After each step, the searches and the logbook catch up while the clock stands still."""

    def __init__(self, mode="course", seed=SEED, replay=None, **options):
        self.ears = Ears()
        self.session = Session(Options(**options), Soundtrack(self.ears.open))
        mode, seed = (replay.mode, replay.seed) if replay else (find_mode(mode), seed)
        self.app = App(self.session, mode, seed, replay)
        self._is_closed = False
        self.frame(0)

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def flight(self):
        return self.app.attempt.flight

    @property
    def status(self):
        return self.flight.status

    @property
    def fired(self):
        """The keys of each tick so far, as in ["DOWN", "", "LEFT DOWN"]."""
        return [" ".join(arrows(keys)) for keys in self.flight.keys]

    def hold(self, *names):
        for name in names:
            self.app.press(name)
        return self.frame(0)

    def release(self, *names):
        for name in names:
            self.app.release(name)
        return self.frame(0)

    def tap(self, *names):
        for name in names:
            self.hold(name).release(name)
        return self

    def frame(self, seconds=FRAME):
        self.app.update(seconds)
        wait_until(self._has_caught_up, "the searches and the logbook", 60, pause=0.0002)
        return self

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()
        return self

    def ticks(self, count=1):
        """Let exactly this many ticks' time pass."""
        seconds = 1 / self.app.mode.tick_rate
        steps = 1 + int(seconds / 0.1)  # each too short to be a stall
        for _ in range(count * steps):
            self.frame(seconds / steps)
        return self

    def fly(self, script):
        """Press the keys of a script, tick by tick."""
        for thrusters in script:
            self.tap(*arrows(thrusters)).ticks()
        return self

    def finish(self):
        """Leave the keys as they are until the ending shows."""
        assert self.screen in ("Countdown", "Flying", "Ending")
        for _ in range(20_000):
            if self.screen == "Ending":
                return self
            self.ticks()
        raise AssertionError("the flight never ended")

    def land(self, waste=0):
        """Fly a course game that has just begun at par, and `waste` ticks of both side jets."""
        plan = list(finish(plan_landing(self.flight.game())))
        idle = [tick for tick, keys in enumerate(plan) if keys == Thrusters()]
        for tick in idle[:waste]:
            plan[tick] = Thrusters(left=True, right=True)
        return self.fly(plan).finish()

    def items(self, *names):
        """What is in the picture, or the part of it with these names."""
        picture = self.app.picture()
        everything = [item for layer in picture.still + picture.moving for item in layer.items]
        return [item for item in everything if not names or item.name in names]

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
        while self.app.attempt.jobs.is_busy:
            self.app.update(0)
        if not self.session.keeper.is_busy:
            return True
        self.app.update(0)
        return False

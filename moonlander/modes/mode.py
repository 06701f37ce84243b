"""All that the window, the replays and the logbook know about a game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from moonlander.geometry.surface import XY, Surface
from moonlander.geometry.view import View as View
from moonlander.model.game import Game
from moonlander.model.seeds import choose_seed
from moonlander.model.thrusters import Thrusters

Outcome = Literal["flying", "landed", "crashed"]
Record = Literal["fuel", "frames", "score"]  # most fuel left, fewest frames or highest score
Note = tuple[int | None, float]  # semitones above middle C (None is a rest), and seconds

STRIP_SHARE = 0.07  # the instruments cover the bottom of the view, this share of its width high


def above_instruments(view: View) -> View:
    """A view, extended downward so that the instruments hide none of it."""
    strip = view.width * STRIP_SHARE
    return view._replace(bottom=view.bottom - strip, height=view.height + strip)


class Status(NamedTuple):
    """A world between two ticks. y points up, and speeds are in the mode's own units."""

    outcome: Outcome
    x: float  # the middle of the craft's base
    y: float
    dx: float
    dy: float
    altitude: float  # the clearance under the whole base
    fuel: int | None  # None where there is no limit
    tank: int | None  # the fuel at the start of this level
    view: View  # its shape never changes, and at the start it gives the window's size
    angle: float = 0.0  # degrees anticlockwise
    level: int | None = None
    score: int | None = None
    bounds: View | None = None  # the whole world, of which `view` may show only a part
    surface: Surface | None = None  # the ground, with its pads
    contact: XY | None = None  # the point of the craft that hit, after a crash
    is_parked: bool = False  # it rests on a pad between two levels, so the run goes on


class Reading(NamedTuple):
    """One instrument. A label fits 8 characters, and a value 6."""

    label: str
    value: str
    over_limit: bool = False


class World(Protocol):
    """One run of a game. Equal seeds and keys give equal runs on every machine."""

    def step(self, keys: Thrusters) -> None:
        """Fly one tick. Once the run is over, this changes nothing."""

    def status(self) -> Status:
        """Where things stand."""

    def flames(self, keys: Thrusters) -> Thrusters:
        """The flames of the latest tick, with those that `keys` would light on the next."""

    def readings(self) -> tuple[Reading, ...]:
        """Up to five instruments, besides the fuel."""

    def reason(self) -> str:
        """How the latest landing or crash came about and by what margin, or "" before one."""

    def draw(self, keys: Thrusters) -> None:
        """Draw the scenery, the craft, `flames(keys)`, the fuel and any message."""

    def copy(self) -> World:
        """An independent world in the same state."""


class Controls(NamedTuple):
    """What the three keys do, in a few words each."""

    left: str
    right: str
    bottom: str
    also_bottom: str = ""  # one more key that does what Down does, such as "UP" or "SPACE"
    on_press: bool = False  # each press counts for one tick, however long the key is held
    sides_reversed: bool = True  # the Left key sends the craft to the right


PUSHES = Controls(left="pushes you right", right="pushes you left", bottom="pushes you up")


class Mode(NamedTuple):
    """A window game, and what it offers."""

    name: str  # on the command line, in replays and in the logbook
    blurb: str  # for the title screen, in up to 44 characters
    goal: str  # for the start of a flight and the help, in up to 56 characters
    tick_rate: int
    start: Callable[[int], World]  # from a seed
    controls: Controls
    engine_cost: int = 1  # the least fuel that lights the main engine
    record: Record = "fuel"
    starry: bool = True  # otherwise the sky is plain black
    engine_tone: int | None = None  # a pitch in hertz, in place of the rumble
    tune: tuple[Note, ...] = ()
    returns_to_title: bool = False  # on Enter, once the run is over
    varies: bool = True  # from seed to seed
    fixed_seed: int = 0  # of a mode that does not vary
    title: str = ""  # if the name will not do: up to 16 characters, or 22 for a mission
    speed_limit: float | None = None  # on the falling speed, for the plot and for rewinding
    game_of: Callable[[World], Game] | None = None  # a copy of the Game, where a world has one
    thrifty_fuel: int | None = None  # the most for the thrifty star, in place of a multiple of par
    night: bool = False
    instruments: bool = True  # otherwise they are dead
    prompt: Callable[[World], str] | None = None  # advice for this moment, in up to 52 characters
    mission: int | None = None  # its number

    @property
    def display_name(self) -> str:
        """What the player sees it called."""
        return self.title or self.name.title()

    @property
    def has_autopilot(self) -> bool:
        """Whether it offers pilots, the autopilot, par, stars and the braking cue."""
        return self.game_of is not None

    def fresh_seed(self) -> int:
        """A seed for a new game. Where all are alike it is fixed, so that the ghost is kept."""
        return choose_seed(None) if self.varies else self.fixed_seed

"""What each key and button does. The help and every hint on screen are built from this."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from moonlander.modes.mode import Controls


class Action(Enum):
    """Something that a player can ask for."""

    LEFT = auto()
    RIGHT = auto()
    BOTTOM = auto()
    RETRY = auto()
    NEW = auto()
    PAUSE = auto()
    GUIDES = auto()
    AUTOPILOT = auto()
    REWIND = auto()
    RESCUE = auto()
    TITLE = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    HELP = auto()
    BACK = auto()
    PREVIOUS = auto()
    NEXT = auto()
    CHOOSE = auto()


class Binding(NamedTuple):
    """An action, the keys (by pyglet's names) and controller buttons for it, and what it does."""

    action: Action
    keys: tuple[str, ...]
    buttons: tuple[str, ...]
    does: str


THRUSTS = (Action.LEFT, Action.RIGHT, Action.BOTTOM)
COURSE_ONLY = (Action.AUTOPILOT, Action.REWIND, Action.RESCUE)

COMMANDS = (
    Binding(Action.RETRY, ("R",), ("x",), "retry"),
    Binding(Action.NEW, ("N",), ("y",), "new seed"),
    Binding(Action.PAUSE, ("P",), ("start",), "pause"),
    Binding(Action.GUIDES, ("G",), ("leftshoulder",), "guides on or off"),
    Binding(Action.AUTOPILOT, ("O",), ("rightshoulder",), "autopilot on or off"),
    Binding(Action.REWIND, ("B",), ("b",), "rewind after a crash"),
    Binding(Action.RESCUE, ("V",), ("lefttrigger",), "watch the autopilot save it"),
    Binding(Action.TITLE, ("T",), ("back",), "other landers"),
    Binding(Action.MUTE, ("M",), (), "sound on or off"),
    Binding(Action.FULL_SCREEN, ("F11",), (), "full screen"),
    Binding(Action.HELP, ("H",), (), "help"),
    Binding(Action.BACK, ("ESCAPE",), (), "close, or quit"),
)
MENU = (
    Binding(Action.PREVIOUS, ("UP", "W"), ("up",), "previous"),
    Binding(Action.NEXT, ("DOWN", "S"), ("down",), "next"),
    Binding(Action.CHOOSE, ("ENTER", "NUM_ENTER", "SPACE"), ("a", "start"), "play"),
)

_SHORT_NAMES = {
    "LEFT": "←",
    "RIGHT": "→",
    "DOWN": "↓",
    "UP": "↑",
    "ESCAPE": "Esc",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
}


@cache
def thrust_bindings(controls: Controls) -> tuple[Binding, ...]:
    """The three flight controls of a mode."""
    main_keys = tuple(key for key in (controls.also_bottom, "DOWN", "S") if key)
    direction = "up" if "UP" in main_keys else "down"
    return (
        Binding(Action.BOTTOM, main_keys, ("a", "righttrigger", direction), controls.bottom),
        Binding(Action.LEFT, ("LEFT", "A"), ("left",), controls.left),
        Binding(Action.RIGHT, ("RIGHT", "D"), ("right",), controls.right),
    )


def action_for(name: str, bindings: tuple[Binding, ...]) -> Action | None:
    """What a key (upper case) or a button (lower case) asks for."""
    return next((b.action for b in bindings if name in b.keys or name in b.buttons), None)


def printed(name: str) -> str:
    """A key or a button, as a player knows it."""
    return _SHORT_NAMES.get(name, name.title())


def key_for(action: Action) -> str:
    """The printed name of a command's first key."""
    return next(printed(b.keys[0]) for b in (*COMMANDS, *MENU) if b.action is action)

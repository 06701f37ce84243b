"""What each key and button does. The help and every hint on screen are built from this."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from moonlander.app.settings import Settings
from moonlander.modes.mode import Controls
from moonlander.window.events import KeyDown


class Action(Enum):
    """Something that a player can ask for."""

    # The three flight controls
    BOTTOM = auto()
    LEFT = auto()
    RIGHT = auto()
    # Commands
    RETRY = auto()
    NEW = auto()
    PAUSE = auto()
    GUIDES = auto()
    AUTOPILOT = auto()
    REWIND = auto()
    RESCUE = auto()
    SHARE = auto()
    SCHOOL = auto()
    TITLE = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    HELP = auto()
    ESCAPE = auto()
    # Menus
    GO_UP = auto()
    GO_DOWN = auto()
    GO_LEFT = auto()
    GO_RIGHT = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    CHOOSE = auto()
    ERASE = auto()
    BACK = auto()


class Binding(NamedTuple):
    """An action's keys (in upper case) and controller buttons (in lower case), and what it does."""

    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()
    does: str = ""


THRUSTS = (Action.BOTTOM, Action.LEFT, Action.RIGHT)
COMMANDS = {
    Action.RETRY: Binding(("R",), ("x",), "retry"),
    Action.NEW: Binding(("N",), ("y",), "new terrain"),
    Action.PAUSE: Binding(("P",), ("start",), "pause"),
    Action.GUIDES: Binding(("G",), ("leftshoulder",), "guides on or off"),
    Action.AUTOPILOT: Binding(("O",), ("rightshoulder",), "autopilot on or off"),
    Action.REWIND: Binding(("B",), ("b",), "rewind after a crash"),
    Action.RESCUE: Binding(("V",), ("lefttrigger",), "autopilot saves a crash"),
    Action.SHARE: Binding(("C",), (), "copy a landing to share"),
    Action.SCHOOL: Binding(("L",), ("b",)),
    Action.TITLE: Binding(("T",), ("back",), "title screen"),
    Action.MUTE: Binding(("M",), (), "sound on or off"),
    Action.FULL_SCREEN: Binding(("F", "F11"), (), "full screen"),
    Action.HELP: Binding(("H",), (), "help"),
    Action.ESCAPE: Binding(("ESCAPE",), (), "menu; twice to quit"),
}
_MENU = {
    Action.GO_UP: Binding(("UP", "W"), ("up",)),
    Action.GO_DOWN: Binding(("DOWN", "S"), ("down",)),
    Action.GO_LEFT: Binding(("LEFT", "A"), ("left",)),
    Action.GO_RIGHT: Binding(("RIGHT", "D"), ("right",)),
    Action.PAGE_UP: Binding(("PAGEUP",)),
    Action.PAGE_DOWN: Binding(("PAGEDOWN",)),
    Action.FIRST: Binding(("HOME",)),
    Action.LAST: Binding(("END",)),
    Action.CHOOSE: Binding(("ENTER", "SPACE"), ("a", "start")),
    Action.ERASE: Binding(("BACKSPACE", "DELETE"), ("x",)),
    Action.BACK: Binding(("ESCAPE",), ("b",)),
}
RESERVED_KEYS = frozenset({"ENTER"}.union(*(binding.keys for binding in COMMANDS.values())))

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


class Bindings:
    """The keys in use in one mode, under the player's settings."""

    def __init__(self, controls: Controls, settings: Settings, uses_controller: bool) -> None:
        self._table = _thrust_bindings(controls, settings) | COMMANDS | _MENU
        self._uses_controller = uses_controller
        self._sides = _arrows(controls, settings)

    @property
    def sides(self) -> tuple[Action, Action]:
        """The control that usually has the Left arrow, and the one that has the Right."""
        return self._sides

    def __getitem__(self, action: Action) -> Binding:
        return self._table[action]

    def find(self, key: KeyDown, offered: Iterable[Action]) -> Action | None:
        """The first of the `offered` actions that a key or a button asks for."""
        name = key.name
        # On AZERTY the key to the left of S is Q, which means nothing else: so it acts as A.
        if not self._first_bound(name, self._table) and self._first_bound(key.position, THRUSTS):
            name = key.position
        return self._first_bound(name, offered)

    def label(self, action: Action) -> str:
        """An action's first key or, for a player with a controller, its first button."""
        binding = self._table[action]
        names = binding.buttons if self._uses_controller else binding.keys
        return printed(names[0]) if names else ""

    def _first_bound(self, name: str, actions: Iterable[Action]) -> Action | None:
        for action in actions:
            if name in self._table[action].keys or name in self._table[action].buttons:
                return action
        return None


bindings_for = lru_cache(maxsize=8)(Bindings)


def printed(name: str) -> str:
    """A key or a button, as a player knows it.

    >>> printed("LEFT"), printed("left"), printed("SPACE"), printed("NUM_5")
    ('←', '←', 'Space', 'Num 5')
    """
    return _SHORT_NAMES.get(name) or _SHORT_NAMES.get(name.upper(), name.replace("_", " ").title())


def is_button(name: str) -> bool:
    """Whether a name is that of a controller's button, rather than a key."""
    return name.islower()


def sideways_actions(controls: Controls) -> tuple[Action, Action]:
    """The control that sends the craft to the left, and the one that sends it to the right."""
    return (Action.RIGHT, Action.LEFT) if controls.sides_reversed else (Action.LEFT, Action.RIGHT)


def _arrows(controls: Controls, settings: Settings) -> tuple[Action, Action]:
    return sideways_actions(controls) if settings.direct_arrows else (Action.LEFT, Action.RIGHT)


def _thrust_bindings(controls: Controls, settings: Settings) -> dict[Action, Binding]:
    go_left, go_right = sideways_actions(controls)
    left, right = _arrows(controls, settings)
    upward = ("UP", "W") if settings.direct_arrows else ()
    engine = tuple(dict.fromkeys(filter(None, (*upward, controls.also_bottom, "DOWN", "S"))))
    usual = {
        Action.BOTTOM: Binding(engine, ("a", "righttrigger", "up" if "UP" in engine else "down")),
        left: Binding(("LEFT", "A"), ("left",)),
        right: Binding(("RIGHT", "D"), ("right",)),
    }
    chosen = {
        Action.BOTTOM: settings.engine_key,
        go_left: settings.go_left_key,
        go_right: settings.go_right_key,
    }
    bindings = {}
    for action, does in zip(THRUSTS, (controls.bottom, controls.left, controls.right), strict=True):
        free = tuple(key for key in usual[action].keys if key not in chosen.values())
        keys = (chosen[action],) if chosen[action] else free
        bindings[action] = Binding(keys, usual[action].buttons, does)
    return bindings

"""The window games, by name."""

from importlib import import_module

from moonlander.errors import BadInputError
from moonlander.modes.mode import Mode

# Each is a module here with a MODE. They load on first use, so a launch pays for only one.
_BUILT_IN = ("course", "vector", "toggle", "taxi", "arcade")
_added: dict[str, Mode] = {}


def register(mode: Mode) -> None:
    """Add a game of your own."""
    if mode.name in mode_names():
        raise ValueError(f"there is already a mode called {mode.name!r}")
    _added[mode.name] = mode


def mode_names() -> list[str]:
    """Every game's name, the course first."""
    return [*_BUILT_IN, *_added]


def find_mode(name: str) -> Mode:
    """The game called `name`, which people may write with capitals."""
    if name not in mode_names() and name.lower() in mode_names():
        name = name.lower()
    if name in _BUILT_IN:
        mode: Mode = import_module(f"moonlander.modes.games.{name}").MODE
        return mode
    if name in _added:
        return _added[name]
    raise BadInputError(f"unknown mode {name!r:.40}; the modes are {', '.join(mode_names())}")

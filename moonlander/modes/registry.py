"""The window games and the missions, by name."""

from moonlander.errors import BadInputError
from moonlander.modes.games import arcade, course, taxi, toggle, vector
from moonlander.modes.games.missions import MISSIONS
from moonlander.modes.mode import Mode

_GAMES = [course.MODE, vector.MODE, toggle.MODE, taxi.MODE, arcade.MODE]


def register(mode: Mode) -> None:
    """Add a game of your own."""
    if mode.name in _by_name():
        raise ValueError(f"there is already a mode called {mode.name!r}")
    _GAMES.append(mode)


def default_mode() -> Mode:
    """The course game."""
    return course.MODE


def games() -> list[Mode]:
    """Every game, the course first. Missions are not among them."""
    return list(_GAMES)


def mode_names() -> list[str]:
    """The names of `games()`."""
    return [mode.name for mode in _GAMES]


def missions() -> tuple[Mode, ...]:
    """Every mission, in order."""
    return MISSIONS


def find_mode(name: str) -> Mode:
    """The game or mission called `name`, which people may write with capitals."""
    modes = _by_name()
    if mode := modes.get(name) or modes.get(name.lower()):
        return mode
    raise BadInputError(
        f"unknown mode {name!r:.40}; the modes are {', '.join(mode_names())}, "
        f"and {MISSIONS[0].name} to {MISSIONS[-1].name}"
    )


def find_mission(number: int) -> Mode:
    """The mission with this number. They count from 1."""
    if not 1 <= number <= len(MISSIONS):
        raise BadInputError(f"there is no mission {number}; the missions are 1 to {len(MISSIONS)}")
    return MISSIONS[number - 1]


def _by_name() -> dict[str, Mode]:
    return {mode.name: mode for mode in (*_GAMES, *MISSIONS)}

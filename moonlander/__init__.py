"""Moon Lander: the course's classes and draw helpers, usable with no display."""

# Type checkers treat this name as true; importing `typing` for it would slow every command.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from moonlander.drawing.frame import newFrame as newFrame
    from moonlander.drawing.helpers import drawLander as drawLander
    from moonlander.drawing.helpers import drawLanderFlames as drawLanderFlames
    from moonlander.drawing.helpers import drawNumber as drawNumber
    from moonlander.drawing.helpers import drawText as drawText
    from moonlander.geometry.point import Point as Point
    from moonlander.geometry.velocity import Velocity as Velocity
    from moonlander.model.game import Game as Game
    from moonlander.model.ground import Ground as Ground
    from moonlander.model.lander import Lander as Lander
    from moonlander.model.thrusters import Thrusters as Thrusters

_HOMES = {
    "Game": "model.game",
    "Ground": "model.ground",
    "Lander": "model.lander",
    "Point": "geometry.point",
    "Thrusters": "model.thrusters",
    "Velocity": "geometry.velocity",
    "drawLander": "drawing.helpers",
    "drawLanderFlames": "drawing.helpers",
    "drawNumber": "drawing.helpers",
    "drawText": "drawing.helpers",
    "newFrame": "drawing.frame",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    """Load each name on first use, so that `--help` and the terminal games start at once."""
    if name not in _HOMES:
        raise AttributeError(f"module 'moonlander' has no attribute {name!r}")
    from importlib import import_module

    globals()[name] = getattr(import_module(f"moonlander.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})

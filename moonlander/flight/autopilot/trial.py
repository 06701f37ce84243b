"""Trying keys on a copy of the game, so that the rules alone say what lands."""

from collections.abc import Iterable

from moonlander.flight.search import Search
from moonlander.model.game import Game
from moonlander.model.thrusters import Thrusters

Plan = tuple[Thrusters, ...]  # one for each frame, up to the landing

_FRAMES_PER_STRETCH = 32


def fly(game: Game, keys: Iterable[Thrusters]) -> Search[Plan]:
    """Fly `game` itself until the keys or the flight end, and return the keys that were used."""
    used = []
    for thrusters in keys:
        game.handleInput(thrusters)
        game.advance()
        used.append(thrusters)
        if game.getMessage():
            break
        if len(used) % _FRAMES_PER_STRETCH == 0:
            yield
    yield
    return tuple(used)


def try_landing(game: Game, keys: Iterable[Thrusters]) -> Search[Plan | None]:
    """The keys up to the landing, if they land a copy of `game`."""
    trial = game.copy()
    plan = yield from fly(trial, keys)
    return plan if trial.getLander().isLanded() else None


def fuel_of(plan: Plan) -> int:
    """What a plan burns."""
    return sum(thrusters.getFuelCost() for thrusters in plan)

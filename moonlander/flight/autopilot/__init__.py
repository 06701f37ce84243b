"""The autopilot, which flies with the same keys as a player, and the par that it sets.

Both follow a plan from `plan_landing`, in planner.py.
"""

from collections.abc import Iterator

from moonlander.flight.autopilot.planner import Plan, fly, plan_landing
from moonlander.flight.search import Search, finish
from moonlander.model.game import Game
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Mode
from moonlander.modes.registry import default_mode

__all__ = ["Autopilot", "Plan", "find_par", "plan_landing"]


class Autopilot:
    """A pilot: call it once a frame. It coasts when it finds no way down."""

    def __init__(self) -> None:
        self._keys: Iterator[Thrusters] = iter(())
        self._expected: Game | None = None

    def __call__(self, game: Game) -> Thrusters:
        """The thrusters for this frame. It plans afresh if the game is not where it expects."""
        if self._expected is None or _state(game) != _state(self._expected):
            plan = finish(plan_landing(game))
            self._keys = iter(plan or ())
            self._expected = game.copy()
        thrusters = next(self._keys, NO_THRUST)
        self._expected.handleInput(thrusters)
        self._expected.advance()
        return thrusters


def find_par(seed: int, mode: Mode | None = None) -> Search[int | None]:
    """The fuel that the autopilot burns from a start of `mode`, by default the course game.

    There is no par if the mode has no autopilot or it finds no way down. Nor is there one if the
    landing takes no fuel, since fuel is measured in multiples of par.
    """
    mode = mode or default_mode()
    if mode.game_of is None:
        return None
    game = mode.game_of(mode.start(seed))
    tank = game.getLander().getFuel()
    yield
    plan = yield from plan_landing(game)
    yield from fly(game, plan or ())
    return tank - game.getLander().getFuel() or None


def _state(game: Game) -> tuple[object, ...]:
    lander = game.getLander()
    return game.getSeed(), lander.getPoint(), lander.getVelocity(), lander.getFuel()

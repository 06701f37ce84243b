"""The autopilot, which flies with the same keys as a player, and the par that it sets."""

from collections.abc import Iterator

from moonlander.flight.autopilot.planner import plan_landing
from moonlander.flight.autopilot.trial import Plan, fuel_of
from moonlander.flight.search import Search, finish
from moonlander.model.game import Game
from moonlander.model.thrusters import NO_THRUST, Thrusters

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


def find_par(seed: int) -> Search[int]:
    """The fuel that the autopilot burns from this seed's start."""
    plan = yield from plan_landing(Game(seed=seed))
    if plan is None:
        raise RuntimeError(f"the autopilot finds no way down from the start of seed {seed}")
    return fuel_of(plan)


def _state(game: Game) -> tuple[object, ...]:
    lander = game.getLander()
    return game.getSeed(), lander.getPoint(), lander.getVelocity(), lander.getFuel()

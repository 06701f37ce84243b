"""How the autopilot finds a way down: the simplest ideas first."""

from collections.abc import Iterable

from moonlander.flight.autopilot.detour import avoid_hills
from moonlander.flight.autopilot.trial import Plan, try_landing
from moonlander.flight.route import KEYS, cheapest_route
from moonlander.flight.route.axis import GRAVITY, SAFE_FALL, SAFE_HEIGHT, Axis, axes, carry
from moonlander.flight.route.descent import summit
from moonlander.flight.search import Search
from moonlander.model.game import Game
from moonlander.model.thrusters import NO_THRUST, Thrusters

_HIGHEST_SAFE_DROP = GRAVITY * carry(SAFE_FALL, SAFE_FALL) + SAFE_HEIGHT


def plan_landing(game: Game) -> Search[Plan | None]:
    """Keys that land `game` from where it is, or None if no way down is found."""
    lander = game.getLander()
    if not lander.isFlying():
        return () if lander.isLanded() else None
    across, up = axes(lander, game.getGround().getPlatformPosition())
    return (
        (yield from _hold(game, up, [NO_THRUST]))
        or (yield from _follow_route(game, across, up))
        or (yield from _hold(game, up, KEYS.values()))
    )


def _follow_route(game: Game, across: Axis, up: Axis) -> Search[Plan | None]:
    """The cheapest route of all or, if a hill is in its way, a dearer one."""
    ideal = yield from cheapest_route(across, up, game.getLander().getFuel())
    if ideal is None:
        return None
    plan = yield from try_landing(game, ideal.keys())
    return plan or (yield from avoid_hills(game, across, up))


def _hold(game: Game, up: Axis, choices: Iterable[Thrusters]) -> Search[Plan | None]:
    """Low down, try holding some keys. Routes land as late as they can, and miss a quick touch."""
    if 0 < summit(up, 0) <= _HIGHEST_SAFE_DROP:
        for keys in choices:
            plan = yield from try_landing(game, [keys] * (2 * SAFE_FALL + 1))  # up, then down
            if plan:
                return plan
    return None

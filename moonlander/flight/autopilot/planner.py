"""How the autopilot finds a way down: the simplest ideas first, then detours round the hills.

Every candidate is flown on a copy of the game, so the rules alone say what lands.
"""

from collections.abc import Iterable
from itertools import repeat, takewhile
from math import ceil

from moonlander.flight.route import KEYS, Route, cheapest_route, descents, keys_for
from moonlander.flight.route.axes import (
    CAN_PLAN,
    GRAVITY,
    LIFT,
    PUSH,
    SAFE_FALL,
    SAFE_HEIGHT,
    Axis,
    Descent,
    Pushes,
    axes_of,
    block,
    carry,
    cheapest_crossing,
    steeper_crossings,
    summit,
    tenths,
)
from moonlander.flight.search import Search
from moonlander.geometry.point import Point
from moonlander.model.game import Game
from moonlander.model.lander import Lander
from moonlander.model.thrusters import NO_THRUST, Thrusters

Plan = tuple[Thrusters, ...]  # one for each frame, up to the landing

_HIGHEST_SAFE_DROP = GRAVITY * carry(SAFE_FALL, SAFE_FALL) + SAFE_HEIGHT
_FRAMES_PER_STRETCH = 32
_RIDGE_SAMPLES = 40
_SCOUTS = 12  # how many descents are tried before an opening is given up
_OPENING_FRAMES = (4, 10, 20, 40)
_LONGEST_STOP = 2000  # frames
_AMPLE_FUEL = 1_000_000


def plan_landing(game: Game) -> Search[Plan | None]:
    """Keys that land `game` from where it is, or None if no way down is found."""
    lander = game.getLander()
    if not lander.isFlying():
        return () if lander.isLanded() else None
    if not CAN_PLAN:
        return None
    across, up = axes_of(lander, game.getGround().getPlatformPosition())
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
    plan = yield from _try_landing(game, ideal.keys())
    return plan or (yield from _avoid_hills(game, across, up))


def _hold(game: Game, up: Axis, choices: Iterable[Thrusters]) -> Search[Plan | None]:
    """Low down, try holding some keys. Routes land as late as they can, and miss a quick touch."""
    if 0 < summit(up, 0) <= _HIGHEST_SAFE_DROP:
        for keys in choices:
            plan = yield from _try_landing(game, [keys] * (2 * SAFE_FALL + 1))  # up, then down
            if plan:
                return plan
    return None


def _avoid_hills(game: Game, across: Axis, up: Axis) -> Search[Plan | None]:
    """Search without an opening first, and then with each safe one in turn."""
    ridge, fuel = _ridge(game), game.getLander().getFuel()
    yield
    choices = [descent for descent in descents(up, fuel) if summit(up, descent.early + 1) > ridge]
    yield
    openings = (yield from _safe_openings(game, across, up)) if choices else []
    if not openings:
        return None
    for opening in [(), *openings]:
        detour = _Detour(game, opening, _after(across, opening))
        plan = yield from detour.cheapest_plan((yield from detour.worth_trying(choices)))
        if plan:
            return plan
    return None


class _Detour:
    """The routes that begin with one opening."""

    def __init__(self, game: Game, opening: Pushes, across: Axis) -> None:
        self._game = game
        self._opening = opening
        self._across = across
        self._fuel = game.getLander().getFuel()

    def worth_trying(self, choices: list[Descent]) -> Search[list[Descent]]:
        """Scout ahead in long strides, and drop the descents that are plainly too low."""
        stride = ceil(len(choices) / _SCOUTS)
        for index in range(0, len(choices), stride):
            routes = self._routes(choices[index], self._fuel)
            yield
            if (yield from self._first_to_land(routes[-1:])):
                return choices[max(index - stride + 1, 0) :]
        return []

    def cheapest_plan(self, choices: list[Descent]) -> Search[Plan | None]:
        """Trade main burns against side burns. Each landing lowers the budget for the rest."""
        best, budget = None, self._fuel
        for descent in choices:
            if descent.fuel > budget:
                break
            routes = self._routes(descent, budget)
            yield
            plan = yield from self._first_to_land(routes)
            if plan:
                best, budget = plan, _fuel_of(plan) - 1
        return best

    def _routes(self, descent: Descent, budget: int) -> list[Route]:
        """The routes within budget that use this descent, from the cheapest to the steepest."""
        cheapest = cheapest_crossing(self._across, descent.frames - len(self._opening))
        routes = (Route(descent, each, self._opening) for each in steeper_crossings(cheapest))
        return list(takewhile(lambda route: route.fuel <= budget, routes))

    def _first_to_land(self, routes: list[Route]) -> Search[Plan | None]:
        """A binary search that tries the steepest first, and gives up if even that crashes."""
        best = None
        low, high, index = 0, len(routes), len(routes) - 1
        while low < high:
            plan = yield from _try_landing(self._game, routes[index].keys())
            if plan:
                best, high = plan, index
            else:
                low = index + 1
            index = (low + high) // 2
        return best


def _ridge(game: Game) -> float:
    """A height above the deck that the ground reaches somewhere on the way there."""
    ground, x = game.getGround(), game.getLander().getPoint().getX()
    deck = ground.getPlatformPosition()
    step = (deck.getX() - x) / _RIDGE_SAMPLES
    places = (Point(x + step * index, deck.getY()) for index in range(_RIDGE_SAMPLES))
    return tenths(-min(map(ground.getAltitude, places)))


def _safe_openings(game: Game, across: Axis, up: Axis) -> Search[list[Pushes]]:
    """The first moves sideways after which the lander can still stop, given ample fuel."""
    lander = game.getLander()
    refuelled = Lander(lander.getPoint(), lander.getVelocity(), _AMPLE_FUEL)
    unlimited = Game(*game.getGround().getCorners(), seed=game.getSeed(), lander=refuelled)
    frames_to_stop = ceil(-up.speed / (LIFT - GRAVITY)) if LIFT > GRAVITY else 0
    falling = (0,) * min(frames_to_stop, _LONGEST_STOP)
    safe = []
    for opening in _openings(across):
        pushes = opening + _stop(_after(across, opening))
        trial = unlimited.copy()
        yield from fly(trial, keys_for(pushes + falling[len(pushes) :], repeat(True)))
        if trial.getLander().isAlive():
            safe.append(opening)
    return safe


def _openings(across: Axis) -> list[Pushes]:
    """For each length: stop and wait, drift, swerve right and swerve left."""
    stop = _stop(across)
    openings: list[Pushes] = []
    for length in _OPENING_FRAMES:
        drift = (0,) * length
        openings += (stop + drift)[:length], drift, block(length), block(-length)
    return list(dict.fromkeys(openings))


def _stop(across: Axis) -> Pushes:
    return block(max(-_LONGEST_STOP, min(round(-across.speed / PUSH), _LONGEST_STOP)))


def _after(across: Axis, pushes: Pushes) -> Axis:
    """The sideways motion once `pushes` have been flown."""
    place, speed = across
    for push in pushes:
        speed += PUSH * push
        place += speed
    return Axis(place, speed)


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


def _try_landing(game: Game, keys: Iterable[Thrusters]) -> Search[Plan | None]:
    """The keys up to the landing, if they land a copy of `game`."""
    trial = game.copy()
    plan = yield from fly(trial, keys)
    return plan if trial.getLander().isLanded() else None


def _fuel_of(plan: Plan) -> int:
    """What a plan burns."""
    return sum(thrusters.getFuelCost() for thrusters in plan)

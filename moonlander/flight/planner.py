"""The search for a cheap route that the terrain lets through."""

from itertools import takewhile

from moonlander.flight.axis import Axis, axes, tenths
from moonlander.flight.crossing import Pushes, cheapest_crossing, steeper_crossings
from moonlander.flight.descent import Descent, summit
from moonlander.flight.openings import after, safe_openings
from moonlander.flight.route import Route, cheapest_route, descents
from moonlander.flight.search import Search
from moonlander.flight.trial import Plan, fuel_of, try_landing
from moonlander.geometry.point import Point
from moonlander.model.game import Game

_RIDGE_SAMPLES = 40


def plan_landing(game: Game) -> Search[Plan | None]:
    """Keys that land `game` from where it is, or None if no way down is found."""
    lander = game.getLander()
    if not lander.isFlying():
        return () if lander.isLanded() else None
    across, up = axes(lander, game.getGround().getPlatformPosition())
    ideal = yield from cheapest_route(across, up, lander.getFuel())
    if ideal is None:
        return None
    plan = yield from try_landing(game, ideal.keys())
    return plan or (yield from _avoid_hills(game, across, up))


def _avoid_hills(game: Game, across: Axis, up: Axis) -> Search[Plan | None]:
    """Search without an opening first, and then with each in turn."""
    ridge = _ridge(game)
    high_enough = [
        descent
        for descent in descents(up, game.getLander().getFuel())
        if summit(up, descent.early + 1) > ridge
    ]
    yield
    openings = (yield from safe_openings(game, across, up)) if high_enough else []
    if not openings:
        return None
    for opening in [(), *openings]:
        plan = yield from _cheapest_plan(game, high_enough, opening, after(across, opening))
        if plan:
            return plan
    return None


def _ridge(game: Game) -> float:
    """A height above the deck that the ground reaches somewhere on the way there."""
    ground, x = game.getGround(), game.getLander().getPoint().getX()
    deck = ground.getPlatformPosition()
    step = (deck.getX() - x) / _RIDGE_SAMPLES
    places = (Point(x + step * index, deck.getY()) for index in range(_RIDGE_SAMPLES))
    return tenths(-min(map(ground.getAltitude, places)))


def _cheapest_plan(
    game: Game, choices: list[Descent], opening: Pushes, across: Axis
) -> Search[Plan | None]:
    """Trade main burns against side burns. Each landing lowers the budget for the rest."""
    best, budget = None, game.getLander().getFuel()
    for descent in choices:
        if descent.fuel > budget:
            break
        routes = _routes(descent, opening, across, budget)
        yield
        plan = yield from _first_to_land(game, routes)
        if plan:
            best, budget = plan, fuel_of(plan) - 1
    return best


def _routes(descent: Descent, opening: Pushes, across: Axis, budget: int) -> list[Route]:
    """The routes within budget that use this descent, from the cheapest to the steepest."""
    crossings = steeper_crossings(cheapest_crossing(across, descent.frames - len(opening)))
    routes = (Route(descent, crossing, opening) for crossing in crossings)
    return list(takewhile(lambda route: route.fuel <= budget, routes))


def _first_to_land(game: Game, routes: list[Route]) -> Search[Plan | None]:
    """A binary search that tries the steepest first: if that crashes, so will the others."""
    best = None
    low, high, index = 0, len(routes), len(routes) - 1
    while low < high:
        plan = yield from try_landing(game, routes[index].keys())
        if plan:
            best, high = plan, index
        else:
            low = index + 1
        index = (low + high) // 2
    return best

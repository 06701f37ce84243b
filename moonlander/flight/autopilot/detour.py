"""The search for a cheap route that the terrain lets through."""

from itertools import takewhile
from math import ceil

from moonlander.flight.autopilot.openings import after, safe_openings
from moonlander.flight.autopilot.trial import Plan, fuel_of, try_landing
from moonlander.flight.route import Route, descents
from moonlander.flight.route.axis import Axis, tenths
from moonlander.flight.route.crossing import Pushes, cheapest_crossing, steeper_crossings
from moonlander.flight.route.descent import Descent, summit
from moonlander.flight.search import Search
from moonlander.geometry.point import Point
from moonlander.model.game import Game

_RIDGE_SAMPLES = 40
_SCOUTS = 12  # how many descents are tried before an opening is given up


def avoid_hills(game: Game, across: Axis, up: Axis) -> Search[Plan | None]:
    """Search without an opening first, and then with each safe one in turn."""
    ridge, fuel = _ridge(game), game.getLander().getFuel()
    yield
    choices = [descent for descent in descents(up, fuel) if summit(up, descent.early + 1) > ridge]
    yield
    openings = (yield from safe_openings(game, across, up)) if choices else []
    if not openings:
        return None
    for opening in [(), *openings]:
        detour = _Detour(game, opening, after(across, opening))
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
                best, budget = plan, fuel_of(plan) - 1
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
            plan = yield from try_landing(self._game, routes[index].keys())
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

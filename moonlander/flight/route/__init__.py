"""Ways to the deck that ignore the terrain, and the least fuel that any of them burns.

A route is a descent and a crossing, put together here. axes.py works each of them out.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from moonlander.flight.route.axes import (
    CAN_PLAN,
    Axis,
    Crossing,
    Descent,
    Pushes,
    axes_of,
    burns_in,
    cheapest_crossing,
    longest_descent,
)
from moonlander.flight.search import Search, finish
from moonlander.model.game import Game
from moonlander.model.rules import SIDE_COST
from moonlander.model.thrusters import Thrusters

KEYS = {  # by push and burn
    (push, burn): Thrusters(left=push > 0, right=push < 0, bottom=burn)
    for push in (-1, 0, 1)
    for burn in (False, True)
}


class Route(NamedTuple):
    """A way to land if no hill is in the way."""

    descent: Descent
    crossing: Crossing
    opening: Pushes = ()  # flown before the crossing begins

    @property
    def fuel(self) -> int:
        """What it burns."""
        return self.descent.fuel + self.crossing.fuel + SIDE_COST * sum(map(abs, self.opening))

    def keys(self) -> Iterator[Thrusters]:
        """The thrusters, frame by frame."""
        return keys_for(self.opening + self.crossing.pushes(), self.descent.engine())


def keys_for(pushes: Iterable[int], engine: Iterable[bool]) -> Iterator[Thrusters]:
    """Join the two axes' choices, for as long as both last."""
    return map(KEYS.__getitem__, zip(pushes, engine, strict=False))


def descents(up: Axis, fuel: int) -> Iterator[Descent]:
    """The longest descent for each number of burns that `fuel` pays for, cheapest first."""
    counts = range(burns_in(fuel) + 1) if CAN_PLAN else ()
    return filter(None, (longest_descent(up, burns) for burns in counts))


def cheapest_route(across: Axis, up: Axis, fuel: int) -> Search[Route | None]:
    """The route that burns least, if `fuel` pays for any."""
    best = None
    for descent in descents(up, fuel):
        if descent.fuel > fuel:
            break
        crossing = cheapest_crossing(across, descent.frames)
        if crossing and descent.fuel + crossing.fuel <= fuel:
            best = Route(descent, crossing)
            fuel = best.fuel  # a tie goes to the longer descent, which flies higher
        yield
    return best


def least_fuel(game: Game) -> int | None:
    """The bound: the least fuel that lands a game from its start, with no terrain in the way."""
    lander = game.getLander()
    across, up = axes_of(lander, game.getGround().getPlatformPosition())
    route = finish(cheapest_route(across, up, lander.getFuel()))
    return route.fuel if route else None

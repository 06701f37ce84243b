"""The numbers that set one craft apart from another, and what follows from them alone."""

from typing import NamedTuple

from moonlander.drawing.module import PAINTED, Livery
from moonlander.model.rules import FOOT_REACH
from moonlander.model.thrusters import Thrusters
from moonlander.modes.figures import rounded_up


class Start(NamedTuple):
    """How a flight begins."""

    x: float  # the middle of the craft's base
    y: float
    dx: float = 0.0
    dy: float = 0.0
    fuel: int | None = None  # None where there is no limit


class Handling(NamedTuple):
    """How a craft flies. Gravity, pushes and costs are for one tick."""

    gravity: float
    main_push: float
    side_push: float
    speed_limit: float  # on the falling speed of a landing
    lands_at_limit: bool = True  # otherwise it must be under the limit
    main_cost: int = 0
    side_cost: int = 0
    pace: float = 1.0  # the share of the velocity that a tick moves by
    decimals: int = 0  # in the speeds that the player reads
    reach: float = FOOT_REACH  # from the middle of the base to each end of what can touch
    livery: Livery = PAINTED

    def burn(self, wanted: Thrusters, fuel: int | None) -> tuple[Thrusters, int | None]:
        """Those that `fuel` pays for, and the fuel left."""
        if fuel is None:
            return wanted, None
        lit = wanted.limitedTo(fuel, self.main_cost, self.side_cost)
        cost = self.main_cost * lit.isBottom() + self.side_cost * (lit.isLeft() + lit.isRight())
        return lit, fuel - cost

    def is_too_fast(self, dy: float) -> bool:
        """Whether arriving at this vertical velocity is a crash."""
        return -dy > self.speed_limit if self.lands_at_limit else -dy >= self.speed_limit

    def against_limit(self, dy: float) -> str:
        """A falling speed beside its limit, in words."""
        rule = "the limit is" if self.lands_at_limit else "it must be under"
        return f"speed {rounded_up(max(-dy, 0.0), self.decimals)}; {rule} {self.speed_limit:g}"

"""The two games, as two sets of constants.

Numbers are decimal, because in binary a speed of exactly 5 can come out a hair over, and crash.
"""

from decimal import Decimal

from moonlander.terminal.options import SURFACE_GRAVITY

LANDING_SPEED = 5
LONGEST_FLIGHT = 10_000  # seconds; a craft that is still aloft by then has escaped


class Rules:
    """What a game must state. Options change an instance, and never the class."""

    title: str
    altitude: Decimal
    falling_speed: Decimal
    gravity: Decimal
    fuel: Decimal
    max_burn: Decimal
    braking: Decimal  # for each unit of fuel
    dry_mass: Decimal | None = None
    moves_first: bool  # by the old speed; otherwise the speed changes first
    falling_sign: int  # of the printed speed
    first_prompt: int
    deepest_landing: int | None = None  # how far below zero the last turn may end
    escape_factor: int | None = None  # times the starting altitude
    extra_columns: tuple[str, ...] = ()
    announces_empty_tank: bool = False


class Moon(Rules):
    """After Calvin Robinson's "Coding Lunar Lander"."""

    title = "Moon lander"
    altitude = Decimal(1000)
    falling_speed = Decimal(30)
    gravity = Decimal(SURFACE_GRAVITY["moon"])
    fuel = Decimal(1500)
    max_burn = Decimal(50)
    braking = Decimal("0.1")
    moves_first = True
    falling_sign = 1
    first_prompt = 0
    deepest_landing = 5
    extra_columns = ("impact", "last burn")


class Mars(Rules):
    """After Dave Taylor's Mars lander in Linux Journal 271."""

    title = "Mars lander"
    altitude = Decimal(500)
    falling_speed = Decimal(0)
    gravity = Decimal(SURFACE_GRAVITY["mars"])
    fuel = Decimal(100)
    max_burn = Decimal(30)
    braking = Decimal(1)
    moves_first = False
    falling_sign = -1
    first_prompt = 1
    escape_factor = 2
    announces_empty_tank = True


GAMES: dict[str, type[Rules]] = {"moon": Moon, "mars": Mars}

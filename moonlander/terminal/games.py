"""The two games as two sets of constants, and the options that change them.

Numbers are decimal, because in binary a speed of exactly 5 can come out a hair over, and crash.
"""

from decimal import Decimal
from typing import NamedTuple

LANDING_SPEED = 5
LONGEST_FLIGHT = 10_000  # seconds; a craft that is still aloft by then has escaped

# Metres per second squared. The Moon's and Mars's are those of the two games.
SURFACE_GRAVITY = {
    "mercury": "3.7",
    "venus": "8.87",
    "earth": "9.807",
    "moon": "1.622",
    "mars": "3.722",
    "jupiter": "24.79",
    "saturn": "10.44",
    "uranus": "8.69",
    "neptune": "11.15",
    "pluto": "0.62",
}


class Rules(NamedTuple):
    """What a game must state."""

    title: str
    altitude: Decimal
    falling_speed: Decimal
    gravity: Decimal
    fuel: Decimal
    max_burn: Decimal
    braking: Decimal  # for each unit of fuel
    moves_first: bool  # by the old speed; otherwise the speed changes first
    falling_sign: int  # of the printed speed
    first_prompt: int
    dry_mass: Decimal | None = None
    deepest_landing: int | None = None  # how far below zero the last turn may end
    escape_factor: int | None = None  # times the starting altitude
    extra_columns: tuple[str, ...] = ()
    announces_empty_tank: bool = False


GAMES = {
    "moon": Rules(  # after Calvin Robinson's "Coding Lunar Lander"
        title="Moon lander",
        altitude=Decimal(1000),
        falling_speed=Decimal(30),
        gravity=Decimal(SURFACE_GRAVITY["moon"]),
        fuel=Decimal(1500),
        max_burn=Decimal(50),
        braking=Decimal("0.1"),
        moves_first=True,
        falling_sign=1,
        first_prompt=0,
        deepest_landing=5,
        extra_columns=("impact", "last burn"),
    ),
    "mars": Rules(  # after Dave Taylor's Mars lander in Linux Journal 271
        title="Mars lander",
        altitude=Decimal(500),
        falling_speed=Decimal(0),
        gravity=Decimal(SURFACE_GRAVITY["mars"]),
        fuel=Decimal(100),
        max_burn=Decimal(30),
        braking=Decimal(1),
        moves_first=False,
        falling_sign=-1,
        first_prompt=1,
        escape_factor=2,
        announces_empty_tank=True,
    ),
}


class Option(NamedTuple):
    """A number that replaces the rule called `name`. Some numbers have names."""

    name: str
    meaning: str
    least: str
    most: str
    named: tuple[tuple[str, str], ...] = ()

    @property
    def flag(self) -> str:
        """As it is typed."""
        return "--" + self.name.replace("_", "-")

    @property
    def accepts(self) -> str:
        """The values that it takes, in words."""
        names = f", or one of {', '.join(dict(self.named))}" if self.named else ""
        return f"a number from {self.least} to {self.most}{names}"


OPTIONS = (
    Option("gravity", "speed gained each second", "0.1", "1000", tuple(SURFACE_GRAVITY.items())),
    Option("fuel", "fuel at the start", "1", "100000"),
    Option("max_burn", "the largest burn", "1", "100000"),
    Option("altitude", "altitude at the start", "1", "100000"),
    Option("dry_mass", "empty mass, so that a lighter craft brakes harder", "1", "1000000"),
)

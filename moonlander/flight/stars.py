"""The three stars that a landing can earn: soft, centred and thrifty."""

from math import floor
from typing import NamedTuple

from moonlander.flight.flight import Flight
from moonlander.model.rules import LANDING_SPEED, PLATFORM_WIDTH
from moonlander.modes.mode import Mode

# docs/development/difficulty.md shows how often a simulated player earns each.
SOFT_SPEED = LANDING_SPEED / 2  # both downward and sideways
CENTRED_WITHIN = PLATFORM_WIDTH / 6  # the middle third of the deck
THRIFTY_TIMES_PAR = 2.5

_RATINGS = ("Safe", "Good", "Great", "Perfect")


class Stars(NamedTuple):
    """Which stars a landing earned."""

    soft: bool
    centred: bool
    thrifty: bool

    @property
    def total(self) -> int:
        """How many, from 0 to 3."""
        return sum(self)

    @property
    def rating(self) -> str:
        """A word for such a landing."""
        return _RATINGS[self.total]


def stars_for(flight: Flight, par: int | None) -> Stars | None:
    """The stars of a landing. Any other flight has None, and so has a start with no par."""
    now, game, fuel_used = flight.status, flight.game(), flight.fuel_used
    if now.outcome != "landed" or game is None or par is None or fuel_used is None:
        return None
    return Stars(
        soft=max(abs(now.dx), abs(now.dy)) <= SOFT_SPEED,
        centred=abs(now.x - game.getGround().getPlatformPosition().getX()) <= CENTRED_WITHIN,
        thrifty=fuel_used <= thrifty_fuel(flight.mode, par),
    )


def thrifty_fuel(mode: Mode, par: int) -> int:
    """The most fuel that a thrifty landing burns."""
    if mode.thrifty_fuel is None:
        return floor(THRIFTY_TIMES_PAR * par)
    # A change to the rules may raise par past a mission's figure.
    return max(mode.thrifty_fuel, par)


def next_star(stars: Stars, most_fuel: int) -> str:
    """What the first missing star needs, where a thrifty landing burns at most `most_fuel`."""
    if not stars.soft:
        return f"Next star: touch down at speed {SOFT_SPEED:g} or less."
    if not stars.centred:
        return "Next star: land on the middle third of the platform."
    if not stars.thrifty:
        return f"Next star: use {most_fuel} fuel or less."
    return "Soft, centred and thrifty: all three stars."

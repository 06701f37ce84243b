"""Motion along one axis, in tenths of a pixel, where the rules' numbers are all whole.

The two axes share nothing but the fuel and the terrain, so the autopilot plans each on its own.
"""

from typing import NamedTuple

from moonlander.geometry.point import Point
from moonlander.model import rules
from moonlander.model.lander import Lander


def tenths(pixels: float) -> float:
    """A length or a speed in tenths of a pixel, free of binary error."""
    return round(pixels * 10, 8)


GRAVITY = tenths(rules.GRAVITY)
LIFT = tenths(rules.BOTTOM_THRUST)
PUSH = tenths(rules.SIDE_THRUST)
SAFE_SPEED = tenths(rules.LANDING_SPEED)
SAFE_HEIGHT = tenths(rules.LANDING_HEIGHT)
HALF_DECK = tenths(rules.PLATFORM_WIDTH / 2)
SAFE_FALL = round(SAFE_SPEED / GRAVITY)  # how many frames a fall from rest stays slow enough


class Axis(NamedTuple):
    """A place, measured from the centre of the deck, and a speed."""

    place: float
    speed: float


def axes(lander: Lander, deck: Point) -> tuple[Axis, Axis]:
    """The lander's sideways motion and its vertical motion."""
    point, velocity = lander.getPoint(), lander.getVelocity()
    return (
        Axis(tenths(point.getX() - deck.getX()), tenths(velocity.getDx())),
        Axis(tenths(point.getY() - deck.getY()), tenths(velocity.getDy())),
    )


def carry(held: int, frames: int) -> int:
    """How far a push of 1, held for the first `held` of `frames` frames, moves the lander.

    >>> carry(2, 5)  # at speeds of 1, 2, 2, 2 and 2
    9
    """
    return held * frames - held * (held - 1) // 2


def sign(number: float) -> int:
    """1, 0 or -1."""
    return (number > 0) - (number < 0)

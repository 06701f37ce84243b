"""Sines that are the same on every machine."""

from functools import cache
from math import cos, sin, tau

from moonlander.geometry.surface import XY


@cache
def circle(steps: int) -> tuple[XY, ...]:
    """The cosine and sine at each of `steps` equal steps round a circle.

    Maths libraries disagree in the last digits of a sine, so only the first six are kept.

    >>> circle(8)[1]
    (0.707107, 0.707107)
    """
    angles = (tau * step / steps for step in range(steps))
    return tuple((round(cos(angle), 6), round(sin(angle), 6)) for angle in angles)

"""Small white shapes, to be stretched and tinted. Fonts differ too much to supply them."""

from math import cos, pi, sin

from moonlander.drawing.frame import Sprite
from moonlander.drawing.palette import WHITE
from moonlander.drawing.shapes import Colour, Fill, Shape, ellipse, glow, outline, rectangle

_STAR = tuple(
    (radius * sin(corner * pi / 5), radius * cos(corner * pi / 5))
    for corner, radius in enumerate((1, 0.45) * 5)
)
_ARROW = ((0, 0), (-0.7, -1), (0.7, -1))
_SQUARE = Shape((rectangle(0, 0, 1, 1, WHITE),))

# Each reaches 1 from its origin.
STAR = Shape((Fill(((0, 0), *_STAR, _STAR[0]), (WHITE,)), outline(_STAR, WHITE, 0.1)))
EMPTY_STAR = Shape((outline(_STAR, WHITE, 0.1),))
GLOW = Shape((glow(ellipse(0, 0, 1, 1, 12), WHITE),))
ARROW = Shape((Fill(_ARROW, (WHITE,)), outline(_ARROW, WHITE, 0.1)))  # points up, from its tip


def block(
    name: str, left: float, bottom: float, width: float, height: float, colour: Colour
) -> Sprite:
    """A plain rectangle."""
    return Sprite(name, _SQUARE, left, bottom, 0, (width, height), colour)

"""The astronaut, who is 8 tall and faces right, and the flag. Each stands on its origin."""

from functools import cache

from moonlander.drawing import palette
from moonlander.drawing.shapes import Colour, Shape, Stroke, ellipse, outline, rectangle, smooth

POLE_HEIGHT = 15

_HELMET = ellipse(0.1, 6.9, 1.35, 1.35, 10)
_VISOR = ellipse(0.6, 6.9, 0.65, 0.55, 6)
_SUIT = ((-1.1, 2.6), (1.1, 2.6), (1.2, 5.6), (-1.2, 5.6))
_PENNANT = ((0, 0), (4, -0.6), (10.5, -3.4), (4.5, -5), (0, -6))
_LINE = 1.0


@cache
def astronaut_shape(stride: float, waves: bool, is_traced: bool) -> Shape:
    """The astronaut, with feet `stride` to each side, and an arm up or down."""
    legs = [((side * 0.4, 3), (side * stride, 0)) for side in (-1, 1)]
    arm = ((0.5, 5), (2.4, 5.6), (2.8, 7.8)) if waves else ((0.3, 5.1), (2.2, 3.6))
    if is_traced:
        lines = (*legs, arm, ((0, 3), (0, 5.6)), (*_HELMET, _HELMET[0]))
        return Shape(tuple(Stroke(line, palette.WHITE, _LINE) for line in lines))
    return Shape(
        (
            rectangle(-2.4, 3.2, -1, 6.2, palette.HULL_SHADE),
            *[Stroke(limb, palette.HULL, 1.2) for limb in (*legs, arm)],
            *smooth(_SUIT, palette.INK),
            *smooth(_HELMET, palette.WHITE),
            *smooth(_VISOR, palette.FOIL_SHADE),
        )
    )


POLE = Shape((Stroke(((0, 0), (0, POLE_HEIGHT)), palette.INK, 0.8),))


@cache
def cloth_shape(colour: Colour, is_traced: bool) -> Shape:
    """The flag's cloth, which hangs to the right from its origin. It bears a moon."""
    if is_traced:
        return Shape((outline(_PENNANT, palette.WHITE, _LINE),))
    moon = ellipse(3, -2.9, 1.2, 1.2, 10)
    return Shape((*smooth(_PENNANT, colour), *smooth(moon, palette.WHITE)))

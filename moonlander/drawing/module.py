"""The lunar module and its flames: 20 wide and 16 tall, with the origin between its feet."""

from random import Random
from typing import NamedTuple

from moonlander.drawing import palette
from moonlander.drawing.frame import Role, Sprite, draw
from moonlander.drawing.shapes import Fill, Shape, Stroke, faded, mirrored, outline
from moonlander.geometry.surface import XY

FLAME_NAMES = ("bottom flame", "left flame", "right flame")

_CABIN = ((-3.5, 9), (3.5, 9), (5, 11), (5, 13.4), (2.6, 15.8), (-2.6, 15.8), (-5, 13.4), (-5, 11))
_CABIN_SHADE = ((1.8, 9), (3.5, 9), (5, 11), (5, 13.4), (2.6, 15.8), (1.8, 15.8))
_WINDOW = ((-3.2, 11.4), (0.4, 11.4), (0.4, 14.2), (-1.8, 14.2))
_STAGE = ((-6, 4.2), (6, 4.2), (6, 8.8), (-6, 8.8))
_STAGE_SHADE = ((2.4, 4.2), (6, 4.2), (6, 8.8), (2.4, 8.8))
_NOZZLE = ((-2.6, 2), (2.6, 2), (1.4, 4.2), (-1.4, 4.2))
_LEG = ((6, 8), (8, 5.4), (8.6, 0.6))
_STRUT = ((5.6, 4.4), (8, 5.2))
_FOOT = ((7, 0.5), (10, 0.5))
_JET = ((5, 12.2), (6.6, 12.2))
_LIMBS = tuple(side for limb in (_LEG, _STRUT, _FOOT, _JET) for side in (limb, mirrored(limb)))

_FLICKER = Random()  # its own stream, so that drawing never disturbs a seed
_FLAME_LENGTHS = (0.8, 0.9, 1.0, 1.1, 1.25)


class Livery(NamedTuple):
    """One look for the module: its body, some flickers of each flame, and its size."""

    body: Shape
    flames: tuple[tuple[Shape, ...], ...]  # in the order of FLAME_NAMES
    size: float = 1.0


def draw_body(livery: Livery, x: float, y: float, angle: float = 0.0) -> None:
    """Draw the module."""
    draw(Sprite("lander", livery.body, x, y, angle, (livery.size, livery.size), role=Role.CRAFT))


def draw_flames(
    livery: Livery, lit: tuple[bool, bool, bool], x: float, y: float, angle: float = 0.0
) -> None:
    """Draw those of the bottom, left and right flames that are `lit`."""
    stretch = (livery.size, livery.size)
    draw(
        *[
            Sprite(name, _FLICKER.choice(flickers), x, y, angle, stretch, role=Role.FLAME)
            for name, flickers, is_lit in zip(FLAME_NAMES, livery.flames, lit, strict=True)
            if is_lit
        ]
    )


def _plumes(length: float, girth: float = 1.0) -> tuple[tuple[XY, ...], ...]:
    """The outlines of the bottom, left and right flames, each starting with its tip."""
    wide, slim = 3.2 * girth, 1.7 * girth
    bottom = ((0, 2 - 15 * length), (wide, -1.5), (wide * 0.7, 2), (-wide * 0.7, 2), (-wide, -1.5))
    right = ((6.6 + 8.5 * length, 12.2), (8.4, 12.2 + slim), (6.6, 12.2), (8.4, 12.2 - slim))
    return bottom, mirrored(right), right


def _painted_flames(length: float) -> tuple[Shape, ...]:
    return tuple(
        Shape(
            (
                Fill(plume, (faded(palette.FLAME, 0.5), *[palette.FLAME] * (len(plume) - 1))),
                outline(plume, faded(palette.FLAME, 0.45), 0.8),
                Fill(core, (palette.FLAME_CORE,)),
            )
        )
        for plume, core in zip(_plumes(length), _plumes(length * 0.55, 0.5), strict=True)
    )


def _traced_flames(length: float) -> tuple[Shape, ...]:
    return tuple(Shape((outline(plume, palette.WHITE, 1.4),)) for plume in _plumes(length))


PAINTED = Livery(
    Shape(
        (
            *[Stroke(limb, palette.HULL, 1.0) for limb in _LIMBS],
            Fill(_NOZZLE, (palette.HULL_SHADE,)),
            Fill(_STAGE, (palette.FOIL,)),
            Fill(_STAGE_SHADE, (palette.FOIL_SHADE,)),
            outline(_STAGE, palette.FOIL, 0.6),
            Fill(_CABIN, (palette.HULL,)),
            Fill(_CABIN_SHADE, (palette.HULL_SHADE,)),
            outline(_CABIN, palette.HULL, 0.6),
            Fill(_WINDOW, (palette.HORIZON,)),
        )
    ),
    tuple(zip(*map(_painted_flames, _FLAME_LENGTHS), strict=True)),
)

TRACED = Livery(
    Shape(
        (
            *[Stroke(limb, palette.WHITE, 1.4) for limb in _LIMBS],
            *[outline(part, palette.WHITE, 1.4) for part in (_NOZZLE, _STAGE, _CABIN)],
        )
    ),
    tuple(zip(*map(_traced_flames, _FLAME_LENGTHS), strict=True)),
)

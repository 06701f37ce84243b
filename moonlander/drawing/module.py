"""The lunar module and its flames: 20 wide and 16 tall, with the origin between its feet."""

from random import Random
from typing import NamedTuple

from moonlander.drawing import palette
from moonlander.drawing.frame import Role, Sprite, draw
from moonlander.drawing.shapes import (
    Colour,
    Fill,
    Shape,
    Stroke,
    assembled,
    ellipse,
    faded,
    glow,
    mirrored,
    outline,
    smooth,
)
from moonlander.geometry.surface import XY

FLAME_NAMES = ("bottom flame", "left flame", "right flame")

_CABIN = ((-3.5, 9), (3.5, 9), (5, 11), (5, 13.4), (2.6, 15.8), (-2.6, 15.8), (-5, 13.4), (-5, 11))
_CABIN_SHADE = ((3.2, 12.4), (2.2, 9), (3.5, 9), (5, 11), (5, 13.4), (2.6, 15.8), (1.6, 15.8))
_WINDOW = ((-3.4, 11.6), (1.4, 11.6), (1.4, 14.2), (-2, 14.2), (-3.4, 12.9))
_GLINT = ((-2.4, 12.4), (-1.2, 13.5))
_STAGE = ((-5.2, 4.2), (5.2, 4.2), (6, 5), (6, 8.8), (-6, 8.8), (-6, 5))
_STAGE_LIGHT = ((-5.2, 4.2), (-2.6, 4.2), (-2.6, 8.8), (-6, 8.8), (-6, 5))
_LADDER = ((0, 4.2), (0, 8.8))
_NOZZLE = ((-2.6, 2), (2.6, 2), (1.4, 4.2), (-1.4, 4.2))
_LEG = ((6, 8), (8, 5.4), (8.6, 0.6))
_STRUT = ((5.6, 4.6), (8.1, 4.4))
_FOOT = ((7, 0.5), (10, 0.5))
_JET = ((5, 12.2), (6.6, 12.2))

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
    light = faded(palette.FLAME, 0.45)
    halos = ((0, -6, 9, 8), (-11, 12.2, 6, 4.5), (11, 12.2, 6, 4.5))
    return tuple(
        Shape(
            (
                glow(ellipse(*halo, corners=8), light, halo[:2]),
                Fill(plume, (faded(palette.DANGER, 0.3), *[palette.FLAME] * (len(plume) - 1))),
                outline(plume, faded(palette.FLAME, 0.35), 0.8),
                Fill(core, (palette.CAUTION, *[palette.FLAME_CORE] * (len(core) - 1))),
            )
        )
        for halo, plume, core in zip(
            halos, _plumes(length), _plumes(length * 0.65, 0.6), strict=True
        )
    )


def _traced_flames(length: float) -> tuple[Shape, ...]:
    return tuple(Shape((outline(plume, palette.WHITE, 1.4),)) for plume in _plumes(length))


def _leg(colour: Colour, width: float, is_left: bool) -> tuple[Stroke, ...]:
    limbs = (_STRUT, 0.6), (_LEG, 1.0), (_FOOT, 1.0)
    return tuple(
        Stroke(mirrored(limb) if is_left else limb, colour, width * weight)
        for limb, weight in limbs
    )


PAINTED = Livery(
    assembled(
        (
            Fill(_NOZZLE, (palette.FAINT, palette.FAINT, palette.HULL_SHADE, palette.HULL_SHADE)),
            *smooth(_STAGE, palette.FOIL),
            Fill(_STAGE_LIGHT, (palette.FOIL_LIGHT,)),
            Fill(mirrored(_STAGE_LIGHT), (palette.FOIL_SHADE,)),
            Stroke(_LADDER, palette.FOIL_SHADE, 1.2),
            *_leg(palette.HULL, 1.0, is_left=True),
        ),
        _leg(palette.HULL_SHADE, 1.0, is_left=False),
        (
            Stroke((*_JET[1:], *mirrored(_JET[1:])), palette.HULL_SHADE, 1.4),
            *smooth(_CABIN, palette.HULL),
            Fill(_CABIN_SHADE, (palette.HULL_SHADE,)),
            *smooth(_WINDOW, palette.GLASS),
            Stroke(_GLINT, palette.GUIDE, 0.7),
        ),
    ),
    tuple(zip(*map(_painted_flames, _FLAME_LENGTHS), strict=True)),
)

TRACED = Livery(
    assembled(
        (outline(_STAGE, palette.WHITE, 1.4),),
        (outline(_NOZZLE, palette.WHITE, 1.4),),
        _leg(palette.WHITE, 1.4, is_left=True),
        _leg(palette.WHITE, 1.4, is_left=False),
        (
            outline(_CABIN, palette.WHITE, 1.4),
            *[Stroke(jet, palette.WHITE, 1.4) for jet in (_JET, mirrored(_JET))],
        ),
    ),
    tuple(zip(*map(_traced_flames, _FLAME_LENGTHS), strict=True)),
)

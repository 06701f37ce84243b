"""Plain, immutable artwork: lines and fills around an origin."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, sin, tau
from typing import NamedTuple

from moonlander.geometry.surface import XY

Colour = tuple[int, int, int, int]  # red, green, blue and opacity, each 0 to 255


class Stroke(NamedTuple):
    """A line through some points."""

    points: tuple[XY, ...]
    colour: Colour
    width: float = 1.0


class Fill(NamedTuple):
    """A polygon that is all in sight of its first corner, as any convex one is.

    `colours` holds one colour, or one for each corner.
    """

    points: tuple[XY, ...]
    colours: tuple[Colour, ...]


@dataclass(frozen=True, eq=False)
class Shape:
    """Lines and fills in painting order. Equal only to itself, so a renderer can cache it."""

    parts: tuple[Stroke | Fill, ...]
    pieces: tuple[Shape, ...] = ()  # what it breaks into; the first is the heaviest


def assembled(*pieces: tuple[Stroke | Fill, ...]) -> Shape:
    """A shape that can break into these pieces."""
    return Shape(tuple(part for piece in pieces for part in piece), tuple(map(Shape, pieces)))


def reshaped(shape: Shape, move: Callable[[float, float], XY]) -> Shape:
    """A shape with each of its points moved."""
    return Shape(
        tuple(part._replace(points=tuple(move(*xy) for xy in part.points)) for part in shape.parts),
        tuple(reshaped(piece, move) for piece in shape.pieces),
    )


def rectangle(left: float, bottom: float, right: float, top: float, colour: Colour) -> Fill:
    """A rectangle of one colour."""
    return Fill(((left, bottom), (right, bottom), (right, top), (left, top)), (colour,))


def outline(points: tuple[XY, ...], colour: Colour, width: float = 1.0) -> Stroke:
    """A closed line."""
    return Stroke((*points, points[0]), colour, width)


def ellipse(x: float, y: float, across: float, up: float, corners: int = 16) -> tuple[XY, ...]:
    """The corners of an ellipse with the radii `across` and `up`."""
    angles = (tau * corner / corners for corner in range(corners))
    return tuple((x + across * cos(angle), y + up * sin(angle)) for angle in angles)


def smooth(points: tuple[XY, ...], colour: Colour) -> tuple[Fill, Stroke]:
    """A polygon of one opaque colour. Only lines have smooth edges, so it is also outlined."""
    return Fill(points, (colour,)), outline(points, colour, 0.5)


def glow(rim: tuple[XY, ...], colour: Colour, centre: XY = (0, 0)) -> Fill:
    """A colour that fades from `centre` to nothing at `rim`."""
    return Fill((centre, *rim, rim[0]), (colour, *[faded(colour, 0)] * (len(rim) + 1)))


def mirrored(points: tuple[XY, ...]) -> tuple[XY, ...]:
    """The same points, with left and right swapped."""
    return tuple((-x, y) for x, y in points)


def faded(colour: Colour, opacity: float) -> Colour:
    """A colour with its opacity scaled."""
    return colour[0], colour[1], colour[2], round(colour[3] * opacity)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    """The colour `share` (0 to 1) of the way from `start` to `end`."""
    red, green, blue, opacity = (
        round(a + (b - a) * share) for a, b in zip(start, end, strict=True)
    )
    return red, green, blue, opacity

"""The course's draw helpers. Each adds named items to the open frame."""

from functools import lru_cache
from typing import NamedTuple

from moonlander.drawing.frame import LARGE, MEDIUM, SMALL, Align, Role, Sprite, Text, draw
from moonlander.drawing.landscape import edges_shape, platform_shape, terrain_shape
from moonlander.drawing.module import PAINTED, Livery, draw_body, draw_flames
from moonlander.drawing.palette import DIM, INK, WHITE
from moonlander.drawing.shapes import Colour, Fill, Shape, Stroke, ellipse, outline
from moonlander.geometry.checks import require_count, require_number, require_size, require_type
from moonlander.geometry.point import Point
from moonlander.geometry.surface import XY, Surface


class TextStyle(NamedTuple):
    """How a line of text looks, and the name and role that it has in the frame."""

    name: str
    size: int
    colour: Colour
    align: Align = "left"
    role: Role = Role.ACTOR


LABEL = TextStyle("text", SMALL, DIM)
NUMBER = TextStyle("number", MEDIUM, INK)
HEADLINE = TextStyle("message", LARGE, INK, "centre", Role.MESSAGE)

_LANDER_WIDTH = 20  # of the artwork
_FUEL_INDENT, _FUEL_LABEL_RISE, _FUEL_NUMBER_RISE = 8, 17, 4
_CIRCLE_CORNERS = 48
_MOST_CORNERS = 1000
_DOT = Shape((Fill(ellipse(0, 0, 1.5, 1.5, 8), (WHITE,)),))
_FUEL_LABEL, _FUEL_NUMBER = (style._replace(role=Role.PANEL) for style in (LABEL, NUMBER))


def drawLander(point: Point, width: float = _LANDER_WIDTH) -> None:
    """Draw the lander with the middle of its base at `point`."""
    draw_body(_livery(width), *_place(point))


def drawLanderFlames(
    point: Point, bottom: bool, left: bool, right: bool, width: float = _LANDER_WIDTH
) -> None:
    """Draw a flickering flame for each thruster that is on, for a lander at `point`."""
    require_type(bottom, bool, "bottom")
    require_type(left, bool, "left")
    require_type(right, bool, "right")
    draw_flames(_livery(width), (bottom, left, right), *_place(point))


def drawText(point: Point, text: str, style: TextStyle = LABEL) -> None:
    """Draw a line of text that starts at `point` or, as a HEADLINE, is centred on it."""
    require_type(text, str, "text")
    require_type(style, TextStyle, "style")
    draw(Text(style.name, text, *_place(point), style.size, style.colour, style.align, style.role))


def drawNumber(point: Point, number: int, style: TextStyle = NUMBER) -> None:
    """Draw a whole number, 0 or more, that starts at `point`."""
    drawText(point, str(require_count(number, "number")), style)


def drawFuel(corner: Point, fuel: int) -> None:
    """Draw the fuel and its label, just inside the world's bottom left corner."""
    left, bottom = _place(corner, "corner")
    require_count(fuel, "fuel")
    x = left + _FUEL_INDENT
    drawText(Point(x, bottom + _FUEL_LABEL_RISE), "FUEL", _FUEL_LABEL)
    drawNumber(Point(x, bottom + _FUEL_NUMBER_RISE), fuel, _FUEL_NUMBER)


def drawGround(surface: Surface, topLeft: Point, bottomRight: Point) -> None:
    """Draw the terrain, and the deadly edges on either side of it."""
    (left, top), (right, bottom) = _place(topLeft), _place(bottomRight)
    draw(
        Sprite("edges", edges_shape(left, bottom, right, top), role=Role.BACKDROP),
        Sprite("terrain", terrain_shape(surface, bottom), role=Role.BACKDROP),
    )


def drawPlatform(point: Point, width: float) -> None:
    """Draw a platform with the centre of its deck at `point`."""
    draw(Sprite("platform", platform_shape(width), *_place(point), role=Role.BACKDROP))


def drawLine(begin: Point, end: Point, colour: tuple[int, ...] = INK) -> None:
    """Draw a straight line. A colour is (red, green, blue), each from 0 to 255."""
    (x0, y0), (x1, y1) = _place(begin, "begin"), _place(end, "end")
    draw(Sprite("line", _line(x1 - x0, y1 - y0), x0, y0, tint=_tint(colour)))


def drawDot(point: Point, colour: tuple[int, ...] = INK) -> None:
    """Draw a small dot."""
    draw(Sprite("dot", _DOT, *_place(point), tint=_tint(colour)))


def drawCircle(center: Point, radius: float, colour: tuple[int, ...] = INK) -> None:
    """Draw the outline of a circle."""
    shape = _polygon(require_size(radius, "radius"), _CIRCLE_CORNERS)
    _drawOutline("circle", shape, center, 0, colour)


def drawRect(
    center: Point, width: float, height: float, rotation: float = 0, colour: tuple[int, ...] = INK
) -> None:
    """Draw the outline of a rectangle, turned anticlockwise by `rotation` degrees."""
    shape = _rectangle(require_size(width, "width") / 2, require_size(height, "height") / 2)
    _drawOutline("rect", shape, center, rotation, colour)


def drawPolygon(
    center: Point, radius: float, points: int, rotation: float = 0, colour: tuple[int, ...] = INK
) -> None:
    """Draw the outline of a regular polygon. Before it is turned, one corner points right."""
    if not 3 <= require_count(points, "points") <= _MOST_CORNERS:
        raise ValueError(f"points must be from 3 to {_MOST_CORNERS}, not {points}")
    shape = _polygon(require_size(radius, "radius"), points)
    _drawOutline("polygon", shape, center, rotation, colour)


def _drawOutline(
    name: str, shape: Shape, center: Point, rotation: float, colour: tuple[int, ...]
) -> None:
    angle = require_number(rotation, "rotation")
    draw(Sprite(name, shape, *_place(center, "center"), angle, tint=_tint(colour)))


# A renderer keeps each Shape that it has seen, so equal sizes share one white Shape.


@lru_cache(maxsize=256)
def _line(dx: float, dy: float) -> Shape:
    return Shape((Stroke(((0, 0), (dx, dy)), WHITE),))


@lru_cache(maxsize=256)
def _polygon(radius: float, corners: int) -> Shape:
    return Shape((outline(ellipse(0, 0, radius, radius, corners), WHITE),))


@lru_cache(maxsize=256)
def _rectangle(right: float, top: float) -> Shape:
    return Shape((outline(((-right, -top), (right, -top), (right, top), (-right, top)), WHITE),))


def _livery(width: float) -> Livery:
    return PAINTED._replace(size=require_size(width, "width") / _LANDER_WIDTH)


def _place(point: Point, name: str = "point") -> XY:
    require_type(point, Point, name)
    return point.getX(), point.getY()


def _tint(colour: tuple[int, ...]) -> Colour:
    require_type(colour, tuple, "colour")
    if len(colour) not in (3, 4) or any(require_count(part, "colour") > 255 for part in colour):
        raise ValueError(f"colour must be 3 or 4 whole numbers from 0 to 255, not {colour}")
    red, green, blue, opacity = (*colour, 255)[:4]
    return red, green, blue, opacity

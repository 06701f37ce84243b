"""The course's draw helpers. Each adds named items to the open frame."""

from moonlander.drawing.frame import LARGE, MEDIUM, Sprite, Text, draw
from moonlander.drawing.landscape import edges_shape, platform_shape, terrain_shape
from moonlander.drawing.module import PAINTED, draw_body, draw_flames
from moonlander.drawing.palette import DIM
from moonlander.geometry.checks import require_count, require_type
from moonlander.geometry.point import Point
from moonlander.geometry.surface import XY, Surface


def drawLander(point: Point) -> None:
    """Draw the lander with the middle of its base at `point`."""
    draw_body(PAINTED, *_place(point))


def drawLanderFlames(point: Point, bottom: bool, left: bool, right: bool) -> None:
    """Draw a flickering flame for each thruster that is on, for a lander at `point`."""
    require_type(bottom, bool, "bottom")
    require_type(left, bool, "left")
    require_type(right, bool, "right")
    draw_flames(PAINTED, (bottom, left, right), *_place(point))


def drawText(point: Point, text: str) -> None:
    """Draw a line of text that starts at `point`."""
    require_type(text, str, "text")
    draw(Text("text", text, *_place(point), colour=DIM))


def drawNumber(point: Point, number: int) -> None:
    """Draw a whole number, 0 or more, that starts at `point`."""
    draw(Text("number", str(require_count(number, "number")), *_place(point), MEDIUM))


def drawMessage(point: Point, text: str) -> None:
    """Draw a headline centred on `point`."""
    require_type(text, str, "text")
    draw(Text("message", text, *_place(point), LARGE, align="centre"))


def drawGround(surface: Surface, topLeft: Point, bottomRight: Point) -> None:
    """Draw the terrain, and the deadly edges on either side of it."""
    (left, top), (right, bottom) = _place(topLeft), _place(bottomRight)
    draw(
        Sprite("edges", edges_shape(left, bottom, right, top)),
        Sprite("terrain", terrain_shape(surface, bottom)),
    )


def drawPlatform(point: Point, width: float) -> None:
    """Draw a platform with the centre of its deck at `point`."""
    draw(Sprite("platform", platform_shape(width), *_place(point)))


def _place(point: Point) -> XY:
    require_type(point, Point, "point")
    return point.getX(), point.getY()

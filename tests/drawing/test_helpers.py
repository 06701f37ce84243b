"""The helpers for shapes, and the roles that all the helpers give their items."""

from math import hypot

import pytest

from moonlander import (
    Point,
    drawCircle,
    drawDot,
    drawLine,
    drawPolygon,
    drawRect,
    drawText,
    newFrame,
)
from moonlander.drawing.frame import Role
from tests.acceptance.scenario import new_game

HERE = Point(10, 20)


def drawn(helper, *arguments, **options):
    with newFrame() as frame:
        helper(*arguments, **options)
    (item,) = frame.items
    return item


def corners(item):
    """Where the shape's points are in the world, before it is turned."""
    (part,) = item.shape.parts
    return [(round(item.x + x, 9), round(item.y + y, 9)) for x, y in part.points]


def test_a_line_joins_its_two_points():
    assert corners(drawn(drawLine, HERE, Point(-3, 4))) == [(10, 20), (-3, 4)]


@pytest.mark.parametrize(
    ("arguments", "radius"), [((drawDot, HERE), 1.5), ((drawCircle, HERE, 7), 7)]
)
def test_a_dot_or_a_circle_is_round(arguments, radius):
    assert {round(hypot(x - 10, y - 20), 6) for x, y in corners(drawn(*arguments))} == {radius}


def test_a_rectangle_is_a_closed_line_around_its_centre():
    rect = drawn(drawRect, HERE, 6, 4, 30)
    assert (corners(rect), rect.angle) == ([(7, 18), (13, 18), (13, 22), (7, 22), (7, 18)], 30)


def test_a_polygon_has_a_corner_that_points_right():
    square = drawn(drawPolygon, HERE, 5, 4, rotation=-45)
    assert corners(square) == [(15, 20), (10, 25), (5, 20), (10, 15), (15, 20)]
    assert square.angle == -45


@pytest.mark.parametrize(
    "arguments",
    [
        (drawLine, HERE, Point()),
        (drawDot, HERE),
        (drawCircle, HERE, 1),
        (drawRect, HERE, 1, 2),
        (drawPolygon, HERE, 1, 3),
    ],
)
def test_each_shape_takes_a_colour_and_is_built_only_once(arguments):
    solid, faint = (drawn(*arguments, colour=colour) for colour in [(255, 2, 3), (4, 5, 6, 7)])
    assert (solid.tint, faint.tint) == ((255, 2, 3, 255), (4, 5, 6, 7))
    assert solid.shape is faint.shape


def test_every_item_says_what_it_is():
    items = new_game().fly_to_the_end().screen.items
    assert [(item.name, item.role) for item in items] == [
        ("edges", Role.BACKDROP),
        ("terrain", Role.BACKDROP),
        ("platform", Role.BACKDROP),
        ("lander", Role.CRAFT),
        ("text", Role.PANEL),
        ("number", Role.PANEL),
        ("message", Role.MESSAGE),
    ]
    assert drawn(drawText, HERE, "Crate").role is drawn(drawDot, HERE).role is Role.ACTOR


def test_what_a_frame_hands_out_is_a_copy():
    frame = new_game().screen
    frame.items.clear()
    assert frame.named("lander")

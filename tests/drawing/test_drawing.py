"""The frame, the shapes and the course's artwork."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from moonlander import Point, drawLander, drawText, newFrame
from moonlander.drawing.helpers import HEADLINE
from moonlander.drawing.module import PAINTED, TRACED, draw_body, draw_flames
from moonlander.drawing.shapes import Fill, blend, ellipse, faded, mirrored, outline, rectangle
from moonlander.drawing.sky import earth
from tests.acceptance.scenario import new_game

RED = (200, 0, 0, 100)
LIVERIES = pytest.mark.parametrize("livery", [PAINTED, TRACED], ids=["painted", "traced"])


def extent(shape):
    """Left, bottom, right and top."""
    xs, ys = zip(*(point for part in shape.parts for point in part.points), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def is_in_sight_of_its_first_corner(points):
    """Whether a fan of triangles from there covers it just once."""
    rays = [(x - points[0][0], y - points[0][1]) for x, y in points[1:]]
    turns = [dx0 * dy1 - dy0 * dx1 for (dx0, dy0), (dx1, dy1) in pairwise(rays)]
    return min(turns) >= -1e-9 or max(turns) <= 1e-9


def test_an_inner_frame_collects_alone_and_then_hands_back():
    with newFrame() as outer:
        drawText(Point(), "before")
        with newFrame() as inner:
            drawText(Point(), "inside")
        drawText(Point(), "after")
    assert (outer.texts(), inner.texts()) == (["before", "after"], ["inside"])


def test_an_error_closes_the_frame():
    with pytest.raises(TypeError), newFrame():
        drawLander(None)
    with pytest.raises(RuntimeError, match="no frame is open"):
        drawLander(Point())


def test_another_thread_cannot_draw_into_this_frame():
    with newFrame() as frame, ThreadPoolExecutor() as pool:
        error = pool.submit(drawLander, Point()).exception()
    assert (type(error), frame.items) == (RuntimeError, [])


def test_a_frame_keeps_the_place_where_a_thing_was_drawn():
    point = Point(1, 2)
    with newFrame() as frame:
        drawText(point, "Well done", HEADLINE)
        point.setX(99)
    (message,) = frame.named("message")
    assert (message.x, message.y, message.align) == (1, 2, "centre")


def test_shapes():
    assert rectangle(1, 2, 3, 4, RED) == Fill(((1, 2), (3, 2), (3, 4), (1, 4)), (RED,))
    assert outline(((0, 0), (1, 0), (1, 1)), RED).points == ((0, 0), (1, 0), (1, 1), (0, 0))
    assert mirrored(((1, 2), (-3, 4))) == ((-1, 2), (3, 4))
    corners = [(round(x, 9), round(y, 9)) for x, y in ellipse(10, 20, 4, 2, corners=4)]
    assert corners == [(14, 20), (10, 22), (6, 20), (10, 18)]


def test_colours():
    assert faded(RED, 0.5) == (200, 0, 0, 50)
    assert blend(RED, (0, 40, 0, 200), 0.25) == (150, 10, 0, 125)


@LIVERIES
def test_the_module_is_20_wide_and_about_16_tall_and_stands_on_its_point(livery):
    assert extent(livery.body) == pytest.approx((-10, 0, 10, 16), abs=0.5)


@LIVERIES
def test_each_flame_shoots_out_of_its_own_side(livery):
    bottom, left, right = ([extent(shape) for shape in flickers] for flickers in livery.flames)
    assert all(lowest < -8 and top <= 2 for _, lowest, _, top in bottom)
    assert all(tip < -10 and root < 0 for tip, _, root, _ in left)
    assert all(tip > 10 and root > 0 for root, _, tip, _ in right)


def test_the_body_and_its_flames_turn_and_scale_together():
    small = TRACED._replace(size=0.5)
    with newFrame() as frame:
        draw_body(small, 1, 2, 30)
        draw_flames(small, (True, True, True), 1, 2, 30)
    poses = [(item.x, item.y, item.angle, item.stretch) for item in frame.items]
    assert poses == [(1, 2, 30, (0.5, 0.5))] * 4


@pytest.mark.parametrize("seed", range(5))
def test_the_rock_is_drawn_up_to_the_surface_that_the_rules_use_and_no_higher(seed):
    scene = new_game(seed)
    ground, (terrain,) = scene.game.getGround(), scene.screen.named("terrain")
    assert extent(terrain.shape) == (-200, -200, 200, ground.getPeakHeight())
    for part in terrain.shape.parts:
        sides = pairwise(part.points)
        middles = [((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in sides]
        assert all(ground.getAltitude(Point(*point)) <= 1e-6 for point in (*part.points, *middles))


def test_the_platform_and_the_edges_are_drawn_at_their_true_width():
    screen = new_game().screen
    assert extent(screen.named("platform")[0].shape)[::2] == (-15.5, 15.5)
    assert extent(screen.named("edges")[0].shape) == (-200, -200, 200, 200)


def test_every_fill_is_a_fan_with_one_colour_or_one_for_each_corner():
    figures = [item for item in new_game().fly("LRD").screen.items if hasattr(item, "shape")]
    figures.append(earth(0, 0))
    fills = [part for item in figures for part in item.shape.parts if isinstance(part, Fill)]
    assert len(fills) > 200
    for fill in fills:
        assert is_in_sight_of_its_first_corner(fill.points)
        assert len(fill.colours) in (1, len(fill.points))


def test_scenery_is_built_once_so_that_a_renderer_can_keep_it():
    scene = new_game()
    first, later = scene.screen, scene.fly(frames=5).screen
    for name in ("terrain", "platform", "edges", "lander"):
        assert first.named(name)[0].shape is later.named(name)[0].shape

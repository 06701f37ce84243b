"""The sky, the land beyond the edges, the night, and items sorted by role."""

import pytest

from moonlander import Point, drawText
from moonlander.app.scene.scene import page_picture
from moonlander.drawing.frame import Role, Sprite, Text, draw
from moonlander.drawing.symbols import STAR
from moonlander.modes.games.taxi import MODE, Taxi
from moonlander.window.picture import visible
from tests.app.scene.showing import COAST, DOWN, NIGHT, TALL, WIDE, Showing, extent, winning


def span(items):
    """The left, bottom, right and top of all of them."""
    boxes = [extent(item) for item in items]
    lefts, bottoms, rights, tops = zip(
        *[(b.left, b.bottom, b.right, b.top) for b in boxes], strict=True
    )
    return min(lefts), min(bottoms), max(rights), max(tops)


def test_the_course_game_shows_its_world_under_the_earth():
    names = {item.name for item in Showing().items()}
    assert names >= {"sky", "stars", "earth", "edges", "terrain", "platform", "lander"}


def test_vector_s_sky_is_plain_black():
    assert Showing("vector").items("sky", "stars", "earth", "far range") == []


@pytest.mark.parametrize("aspect", [0.4, 1, 16 / 9, 32 / 9])
@pytest.mark.parametrize("mode", ["course", "toggle", "arcade", WIDE, TALL])
def test_sky_and_dim_land_fill_a_window_of_any_shape(mode, aspect):
    showing = winning(mode)
    showing.aspect = aspect
    for _ in ("at the start", "near the ground"):
        window = visible(showing.picture().view, aspect)
        left, bottom, right, top = span(showing.items("sky"))
        assert min(window.left - left, window.bottom - bottom) > 0
        assert min(right - window.right, top - window.top) > 0
        land = [item for item in showing.items("beyond") if len(item.shape.parts) > 1]
        left, _, right, _ = span(land)
        assert left < window.left < window.right < right
        assert all(max(item.tint[:3]) < 200 for item in land)
        showing.skip(lambda status: status.altitude < 10)


@pytest.mark.parametrize("aspect", [1 / 2000, 2000])
def test_a_sliver_of_a_window_does_not_get_an_endless_backdrop(aspect):
    showing = Showing()
    showing.aspect = aspect
    assert 10 < len(showing.items()) < 150


def test_the_land_beyond_joins_the_world_s_own_at_both_edges(mode):
    showing = Showing(mode)
    (left, left_y), *_, (right, right_y) = showing.status.surface.vertices
    joins = {
        item.x: y
        for item in showing.items("beyond")
        for x, y in item.shape.parts[-1].points
        if x == 0 and item.x in (left, right)
    }
    assert joins == pytest.approx({left: left_y, right: right_y})


def test_at_night_the_rock_is_dark_but_for_the_beacon_and_the_craft_s_own_light():
    showing = winning(NIGHT)
    assert max(showing.item("terrain").tint[:3]) < 70
    assert showing.items("beacon")
    showing.skip(lambda status: status.altitude < 25)

    def lit_width(keys):
        (light,) = [
            item for item in showing.ticks(1, keys).picture().actors if item.name == "light"
        ]
        return extent(light).width

    assert 0 < 1.5 * lit_width(COAST) < lit_width(DOWN)


def test_items_are_sorted_by_role_and_never_by_name():
    class Cargo(Taxi):
        def _draw_scenery(self):
            super()._draw_scenery()
            draw(Sprite("terrain", STAR, self.status().y, 50), Sprite("lander", STAR, 9, 9))
            draw(Text("message", "Depot", 30, 40, role=Role.BACKDROP))
            drawText(Point(100, 120), "crate")

    showing = Showing(MODE._replace(start=lambda seed: Cargo()))
    first = showing.picture()
    showing.ticks(3).progress = 0.5
    later = showing.picture()
    crate, decoy, label, *_ = later.actors
    assert (crate.x, decoy.x, decoy.y) == (showing.status.y, 9, 9)
    assert (label.text, label.x, label.y) == ("crate", 100, 120)
    assert first.backdrop == later.backdrop
    assert Text("message", "Depot", 30, 40, role=Role.BACKDROP) in later.backdrop


def test_a_page_lies_over_a_sky_that_fills_the_window():
    line = Text("line", "Help", 0, 0)
    picture = page_picture((line,), 2)
    assert (picture.panel, picture.items()[-1]) == ((-200, -200, 400, 400), line)
    assert span(item for item in picture.items() if item.name == "sky") == (-400, -200, 400, 200)


def test_a_pixel_is_found_on_the_panel_in_a_window_of_any_shape():
    picture = page_picture((), 1)
    assert picture.on_panel(0, 0, 800, 800) == (-200, -200)
    assert picture.on_panel(1200, 600, 1600, 800) == (200, 100)
    assert picture.on_panel(0, 0, 0, 0) == (-200, -200)

"""The frames between two ticks, and the cameras."""

from itertools import pairwise

import pytest

from moonlander import Thrusters
from tests.app.scene.showing import DOWN, LEFT, RIGHT, TALL, WIDE, Showing, winning


def test_the_lander_moves_on_every_frame_by_nearly_as_much_as_on_the_last(mode):
    showing = Showing(mode).ticks(1).wait(0.1)
    drops = [a - b for a, b in pairwise(showing.frame().items("lander")[0].y for _ in range(60))]
    assert min(drops) > 0
    assert max(abs(a - b) for a, b in pairwise(drops)) < 0.06


def test_between_ticks_the_lander_is_drawn_between_its_two_places_with_its_flames():
    showing = Showing().ticks(20, Thrusters(left=True, bottom=True))
    showing.progress, before, now = 0.5, showing.before, showing.status
    places = [(part.x, part.y) for part in showing.items("lander", "bottom flame", "left flame")]
    assert places == [pytest.approx(((before.x + now.x) / 2, (before.y + now.y) / 2))] * 3


def test_a_key_lights_its_flame_before_its_tick():
    showing = Showing()
    assert showing.items("bottom flame") == []
    showing.options["keys"] = DOWN
    assert showing.items("bottom flame")


@pytest.mark.parametrize("keys", [LEFT, RIGHT])
def test_at_a_side_that_wraps_the_craft_slides_off_one_edge_and_on_at_the_other(keys):
    showing = Showing("taxi", keys=[DOWN, *[keys] * 4])
    width, places = showing.status.view.width, []
    while crafts := showing.frame().items("lander"):
        places.append([craft.x for craft in crafts])
        assert all(craft.tint[3] == 0 for craft in crafts if not -20 < craft.x < width + 20)
    steps = [(b[0] - a[0]) % width for a, b in pairwise(places)]
    assert max(min(step, width - step) for step in steps) < 1
    assert all(any(0 <= x <= width for x in frame) for frame in places)
    at_the_join = [frame for frame in places if min(frame[0] % width, -frame[0] % width) < 8]
    assert {len(frame) for frame in at_the_join} == {2}


def test_the_arcade_craft_turns_smoothly_through_a_whole_circle():
    showing = Showing("arcade", keys=[LEFT] * 400).ticks()
    angles = [showing.frame().item("lander").angle for _ in range(320)]
    assert angles[-1] > 360
    assert [b - a for a, b in pairwise(angles)] == pytest.approx([72 / 60] * 319)


def test_the_arcade_camera_cuts_to_a_close_up_without_moving_the_craft_on_screen():
    showing, widths, places = (
        winning("arcade").skip(lambda status: status.altitude < 150),
        set(),
        [],
    )
    while not showing.status.score:
        view, craft = showing.frame().picture().view, showing.item("lander")
        widths.add(view.width)
        places.append(complex(craft.x - view.left, craft.y + 8 - view.bottom) / view.width)
    assert widths == {800, 400}
    assert max(abs(a - b) for a, b in pairwise(places)) < 0.02


@pytest.mark.parametrize("mode", ["course", "arcade", WIDE, TALL])
def test_the_scenery_and_the_strip_stay_the_same_so_that_a_renderer_can_keep_them(mode):
    showing = winning(mode, shows_guides=True).ticks(20)
    pictures = [showing.frame().picture() for _ in range(30)]
    assert len({(picture.backdrop, picture.dashboard) for picture in pictures}) == 1


@pytest.mark.parametrize("mode", [WIDE, TALL], ids=["wide", "tall"])
def test_a_following_camera_moves_on_every_frame(mode):
    showing = winning(mode)
    first = showing.status.view
    showing.skip(lambda status: status.view != first).ticks()
    views = [showing.frame().picture().view for _ in range(20)]
    assert len(set(views)) == 20
    assert {view[2:] for view in views} == {(400, 400)}


def test_the_lander_is_shown_all_the_way_down_before_the_ending(mode):
    showing = Showing(mode).skip(lambda status: status.outcome == "crashed")
    showing.progress = 0.5
    assert showing.items("lander")[0].y > showing.status.y
    assert showing.items("wreck", "message") == []
    assert showing.end().items("lander") == []

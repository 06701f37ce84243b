"""Time and motion: the tick rate, stalls, and the frames between two ticks."""

import doctest
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import moonlander.window
from moonlander.modes.registry import find_mode
from moonlander.window.timestep import FixedTimestep
from tests.app.scenario import stored_win

WINDOW = Path(moonlander.window.__file__).parent
WITH_EXAMPLES = [path.stem for path in WINDOW.glob("*.py") if ">>>" in path.read_text("utf-8")]


@pytest.mark.parametrize("name", sorted(WITH_EXAMPLES))
def test_the_examples_in_a_module(name):
    failed, attempted = doctest.testmod(import_module(f"moonlander.window.{name}"))
    assert failed == 0 < attempted


@pytest.mark.parametrize("hertz", [10, 29.97, 59.94, 60, 75, 144, 1000])
def test_a_minute_of_uneven_frames_has_a_minute_of_ticks(mode, hertz):
    rate, chance = find_mode(mode).tick_rate, Random(1)
    frames = [chance.uniform(0.6, 1.4) / hertz for _ in range(round(60 * hertz))]
    pace = FixedTimestep(rate)
    assert sum(map(pace.due, frames)) == int(sum(frames) * rate)


def test_each_mode_ticks_at_its_own_rate_also_after_many_new_games(play, mode):
    player = play(mode).tap(*"RNR")
    assert len(player.wait(1).fired) == player.app.mode.tick_rate


def test_a_stall_does_not_swallow_the_countdown(launch):
    assert launch().frame(60).screen == "Countdown"


def test_the_lander_moves_on_every_frame_by_nearly_as_much_as_on_the_last(play, mode):
    player = play(mode).ticks(1).wait(0.1)
    drops = [a - b for a, b in pairwise(player.frame().items("lander")[0].y for _ in range(60))]
    assert min(drops) > 0
    assert max(abs(a - b) for a, b in pairwise(drops)) < 0.06


def test_between_ticks_the_lander_is_drawn_between_its_two_places(play):
    player = play().hold("LEFT").ticks(19)
    before, now = player.status, player.ticks().status
    lander = player.frame().item("lander")
    assert (lander.x, lander.y) == pytest.approx(((before.x + now.x) / 2, (before.y + now.y) / 2))


def test_the_flame_stays_on_the_lander_between_ticks(play):
    player = play().hold("DOWN", "LEFT").ticks(10).frame()
    parts = player.items("lander", "bottom flame", "left flame")
    assert (len(parts), len({(part.x, part.y) for part in parts})) == (3, 1)


@pytest.mark.parametrize("key", ["LEFT", "RIGHT"])
def test_at_a_side_that_wraps_the_craft_slides_off_one_edge_and_on_at_the_other(play, key):
    player = play("taxi").tap("DOWN", *[key] * 4)
    width, places = player.status.view.width, []
    while crafts := player.frame().items("lander"):
        places.append([craft.x for craft in crafts])
    steps = [(b[0] - a[0]) % width for a, b in pairwise(places)]
    assert max(min(step, width - step) for step in steps) < 1
    assert all(any(0 <= x <= width for x in frame) for frame in places)
    at_the_join = [frame for frame in places if min(frame[0] % width, -frame[0] % width) < 8]
    assert at_the_join
    assert all(len(frame) == 2 for frame in at_the_join)


def test_the_arcade_craft_turns_smoothly_through_a_whole_circle(play):
    player = play("arcade").hold("LEFT").ticks()
    angles = [player.frame().item("lander").angle for _ in range(320)]
    assert angles[-1] > 360
    assert [b - a for a, b in pairwise(angles)] == pytest.approx([72 / 60] * 319)


def test_the_arcade_camera_glides_and_cuts_only_to_a_new_level(launch):
    player, views = launch(replay=stored_win("arcade")), []
    while player.status.level == 1:
        views.append(player.app.picture().moving[0].view)
        player.frame()
    assert max(abs(a - b) for pair in pairwise(views) for a, b in zip(*pair, strict=True)) < 8
    assert min(view.width for view in views) < 0.6 * views[0].width
    assert player.item("lander").y == player.status.y


def test_the_lander_is_shown_all_the_way_down_before_the_ending(play, mode):
    player = play(mode).finish()
    wreck = player.items("wreck")[0]
    assert (wreck.x, wreck.y) == (player.status.x, player.status.y)
    assert player.wait(2).items("wreck")[0] == wreck


def test_the_scenery_is_the_same_from_frame_to_frame_so_it_is_painted_once(play):
    player = play().tap("G")
    assert len({player.frame().app.picture().still for _ in range(30)}) == 1

"""What the full game's window would show, checked with no display."""

import pytest

from moonlander import Point, newFrame
from moonlander.app.bindings import Action
from moonlander.window.events import KeyDown
from tests.acceptance.full_game import FullGame
from tests.acceptance.scenario import xy

FLAMES = "left flame", "right flame", "bottom flame"


@pytest.fixture
def full():
    with FullGame() as full:
        yield full


def lander_places(full):
    return [(item.x, item.y) for item in full.shown("lander")]


def sentences(full):
    return [text for text in full.texts() if text.startswith("You have")]


@pytest.mark.rule("start")
def test_the_window_shows_the_lander_at_the_top_and_then_falling(full):
    start = xy(full.game.getLander().getPoint())
    assert lander_places(full) == [start]
    ((x, y),) = lander_places(full.fly(frames=20))
    assert x == start[0]
    assert y < start[1]


@pytest.mark.parametrize(
    ("key", "flame", "way"),
    [
        pytest.param("LEFT", "left flame", (1, -1), marks=pytest.mark.rule("left")),
        pytest.param("RIGHT", "right flame", (-1, -1), marks=pytest.mark.rule("right")),
        pytest.param("DOWN", "bottom flame", (0, 1), marks=pytest.mark.rule("down")),
    ],
)
def test_each_arrow_key_lights_the_flame_on_its_side_and_moves_the_lander(full, key, flame, way):
    ((x0, y0),) = lander_places(full)
    ((x1, y1),) = lander_places(full.fly(key, frames=5))
    assert ((x1 > x0) - (x1 < x0), (y1 > y0) - (y1 < y0)) == way
    assert [(item.name, item.x, item.y) for item in full.shown(*FLAMES)] == [(flame, x1, y1)]
    assert full.fly(frames=2).shown(*FLAMES) == []


@pytest.mark.rule("left", "right", "down")
def test_each_arrow_key_belongs_to_the_thruster_on_its_side(full):
    bindings = full.player.session.bindings(full.player.flight.mode)
    actions = [bindings.find(KeyDown(key), Action) for key in ("LEFT", "RIGHT", "DOWN")]
    assert actions == [Action.LEFT, Action.RIGHT, Action.BOTTOM]


@pytest.mark.rule("fuel")
def test_the_window_shows_the_fuel_as_it_burns(full):
    assert full.texts("text", "number") == ["FUEL", "500"]
    fuel = full.fly("DOWN", frames=3).game.getLander().getFuel()
    assert fuel < 500
    assert full.texts("text", "number") == ["FUEL", str(fuel)]


@pytest.mark.rule("empty")
def test_the_window_shows_no_flame_once_the_tank_is_empty(full):
    full.fly("LEFT", "RIGHT", "DOWN", frames=101)
    assert (full.game.getMessage(), full.texts("number"), full.shown(*FLAMES)) == ("", ["0"], [])


@pytest.mark.rule("terrain")
def test_the_window_shows_the_ground_that_the_rules_use_and_one_platform(full):
    ground = full.game.getGround()
    assert [item.name for item in full.shown("terrain", "platform")] == ["terrain", "platform"]
    terrain, platform = full.shown("terrain", "platform")
    assert Point(platform.x, platform.y) == ground.getPlatformPosition()
    parts = terrain.shape.parts
    drawn = {(terrain.x + x, terrain.y + y) for part in parts for x, y in part.points}
    assert set(ground.getSurface().vertices) - drawn == set()


@pytest.mark.rule("elevation")
def test_the_height_on_show_is_the_clearance_under_the_whole_base():
    with FullGame(seed=7) as full:  # it falls with one foot over the platform
        clearance = full.fly(frames=30).game.getClearance()
        assert full.game.getGround().getAltitude(full.game.getLander().getPoint()) > clearance + 2
        assert float(*full.texts("HEIGHT")) == pytest.approx(clearance, abs=1)
        assert full.finish().texts("HEIGHT") == ["0"]


@pytest.mark.rule("landed-text")
def test_the_window_shows_the_landing_and_its_message(full):
    assert sentences(full) == []
    assert sentences(full.land()) == ["You have successfully landed!"]


@pytest.mark.rule("crashed-text")
def test_the_window_shows_the_crash_message_where_the_game_put_it(full):
    assert sentences(full) == []
    assert sentences(full.finish()) == ["You have crashed."]
    with newFrame() as frame:
        full.game.draw()
    places = [(item.x, item.y) for item in full.shown("message")]
    assert places == [(item.x, item.y) for item in frame.named("message")]

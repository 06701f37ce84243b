"""The instruments, the captions, the message and the pointers."""

import pytest

from moonlander import Game, Point, Thrusters
from moonlander.app.scene.scene import Scene
from moonlander.drawing import palette
from moonlander.drawing.frame import Text
from moonlander.modes.games import course
from moonlander.modes.registry import find_mode
from moonlander.window.picture import visible
from tests.app.scene.showing import (
    COAST,
    DEAD,
    DOWN,
    LEFT,
    SEED,
    TALL,
    WIDE,
    Showing,
    box_of,
    extent,
    overlap,
    winning,
)


def test_fuel_height_and_both_speeds_are_labelled():
    showing = Showing().ticks(10, LEFT)
    assert set(showing.texts()) >= {"FUEL", "HEIGHT", "VERTICAL", "SIDEWAYS"}
    shown = [showing.item(name).text for name in ("number", "HEIGHT", "VERTICAL", "SIDEWAYS")]
    assert shown == ["490", f"{showing.status.altitude:.0f}", "↓1.0", "→1.0"]


def test_each_mode_shows_its_own_readings_in_the_strip(mode):
    showing = Showing(mode).ticks(1, DOWN).ticks(3)
    for label, value, is_over_limit in showing.flight.world.readings():
        assert label in showing.texts()
        assert showing.item(label).text == value + "!" * is_over_limit
        assert -200 < showing.item(label).y < -172


@pytest.mark.parametrize(("keys", "name"), [(COAST, "VERTICAL"), (LEFT, "SIDEWAYS")])
def test_a_speed_changes_its_colour_and_gains_a_mark_only_over_the_limit(keys, name):
    showing = Showing().ticks(30, keys)
    safe, fast = showing.item(name), showing.ticks(1, keys).item(name)
    assert (safe.text[1:], fast.text[1:]) == ("3.0", "3.1!")
    assert safe.colour != fast.colour == palette.DANGER


def test_the_gauge_shrinks_with_the_fuel():
    showing = Showing()
    full = showing.item("fuel").stretch[0]
    half = showing.ticks(50, Thrusters(left=True, right=True, bottom=True)).item("fuel").stretch[0]
    assert half == pytest.approx(full / 2)


def test_the_gauge_warns_of_low_fuel_then_of_too_little_for_the_engine():
    showing, first_at = Showing(), {}
    while showing.status.fuel:
        showing.ticks(1, DOWN if showing.status.fuel >= 3 else LEFT)
        warning = "".join(item.text for item in showing.items("warning"))
        first_at.setdefault(warning, showing.status.fuel)
    assert first_at == {"": 497, "LOW": 98, "NO ENGINE": 2, "EMPTY": 0}
    assert showing.items("fuel") == []


def test_a_mode_with_no_fuel_limit_has_no_gauge():
    assert Showing("taxi").items("gauge", "fuel", "warning", "number") == []


@pytest.mark.parametrize("edge", [100, 200, 300, 1000])
def test_the_fuel_and_the_message_keep_their_places_in_a_world_of_any_size(edge):
    corners = Point(-edge, edge), Point(edge, -edge)
    mode = course.MODE._replace(start=lambda seed: course.Course(Game(*corners, seed=seed)))
    showing = Showing(mode).end()
    number, message = showing.item("number"), showing.item("message")
    assert (number.text, number.x, number.y) == ("500", -192, -196)
    assert (message.x, message.y) == (0, 160)


def test_the_message_is_where_the_game_put_it(monkeypatch):
    monkeypatch.setattr("moonlander.model.game.MESSAGE_DROP", 70)
    assert Showing().end().item("message").y == 130


@pytest.mark.parametrize("seed", [0, SEED, 999_999, 2**63 - 1])
def test_the_seed_and_its_par_are_visible(seed):
    showing = Showing(seed=seed, par=43)
    assert any(text in (str(seed), f"SEED {seed}") for text in showing.texts())
    assert showing.item("PAR").text == "43"


def test_with_no_par_none_is_shown():
    assert "PAR" not in Showing().texts()


def test_dead_instruments_show_the_fuel_but_no_readings_and_no_guides():
    showing = Showing(DEAD, shows_guides=True).ticks(5)
    assert showing.item("number").text == str(showing.status.fuel)
    assert showing.items("HEIGHT", "VERTICAL", "SIDEWAYS", "path", "impact", "cue") == []
    assert len(showing.items("dead instrument")) == 3


def test_a_bare_scene_has_no_words():
    showing = Showing(bare=True, caption="REPLAY", prompt="Hold Down.").end()
    assert (showing.texts(), showing.items("strip")) == ([], [])
    assert showing.items("wreck")


def test_every_panel_is_400_wide_and_at_least_320_high(mode):
    panel = Scene(find_mode(mode)).panel
    assert panel[:3] == (-200, -200, 400)
    assert panel.height >= 320


@pytest.mark.parametrize("aspect", [1, 16 / 9, 0.6])
def test_a_craft_above_the_window_shows_in_an_inset_with_its_flame_and_height(aspect):
    showing = Showing("taxi")
    showing.aspect = aspect
    assert showing.items("inset", "inset craft", "pointer") == []
    top = visible(showing.status.view, aspect).top
    while showing.status.y <= top:
        showing.ticks(1, DOWN)
    arrow, height = showing.items("pointer")
    lander = showing.on_panel(extent(showing.items("lander")[0]))
    assert arrow.x == pytest.approx(max(lander.left + lander.width / 2, -181), abs=10)
    assert height.text == f"{showing.status.y - top:.0f}"
    assert len(showing.items("inset craft")) == 2
    assert visible(showing.scene.panel, aspect).top > extent(showing.item("inset")).top


@pytest.mark.parametrize("mode", [WIDE, TALL], ids=["wide", "tall"])
def test_an_arrow_points_to_the_deck_until_the_camera_has_brought_it_into_sight(mode):
    showing = winning(mode)
    deck = showing.flight.game().getGround().getPlatformPosition()
    arrow, status = showing.item("deck pointer"), showing.status
    if mode is WIDE:
        assert (arrow.x > 0) == (deck.getX() > status.x) == (arrow.angle < 0 and arrow.angle > -180)
    else:
        assert (arrow.y < -150, arrow.angle) == (True, -180)
    showing.skip(lambda status: status.altitude < 20 and abs(status.x - deck.getX()) < 100)
    assert showing.items("deck pointer") == []
    assert showing.picture().view.contains(showing.status.x, showing.status.y)


@pytest.mark.parametrize(
    ("mode", "seed", "keys"),
    [("arcade", 2, [DOWN] * 150), ("course", 7, []), ("course", 7, [DOWN] * 15), ("taxi", 0, [])],
)
def test_no_words_cover_the_craft_or_its_inset(mode, seed, keys):
    words = {"caption": "AUTOPILOT · A takes over, or not", "prompt": "Hold Down " * 5}
    showing = Showing(mode, seed, keys, ghost=[DOWN] * 3, **words)
    for _ in range(150):
        craft = [showing.on_panel(extent(item)) for item in showing.items("lander")]
        craft += map(extent, showing.items("inset"))
        texts = [item for item in showing.picture().readings if isinstance(item, Text)]
        assert {"caption", "prompt"} <= {text.name for text in texts}
        assert [text for text in texts for box in craft if overlap(box_of(text), box)] == []
        showing.ticks()


def test_a_long_caption_and_the_score_do_not_collide():
    showing = Showing("arcade", caption="A very long caption, which reaches most of the way")
    caption, score, *_ = showing.items("caption")
    assert "LEVEL 1" in score.text
    assert not overlap(box_of(caption), box_of(score))

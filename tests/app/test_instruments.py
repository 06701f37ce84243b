"""The instruments and the guides."""

from collections import deque

import pytest

from moonlander.app.scene.guides import REACTION_FRAMES
from moonlander.drawing import palette
from moonlander.flight.autopilot import find_par
from moonlander.flight.search import finish
from tests.app.scenario import SEED, stored_win


def test_the_course_game_shows_its_world(play):
    names = {item.name for item in play().items()}
    assert names >= {"sky", "edges", "terrain", "platform", "lander"}


def test_fuel_height_and_both_speeds_are_labelled(play):
    player = play().hold("LEFT").ticks(10)
    assert set(player.texts()) >= {"FUEL", "HEIGHT", "VERTICAL", "SIDEWAYS"}
    shown = [player.item(name).text for name in ("number", "HEIGHT", "VERTICAL", "SIDEWAYS")]
    assert shown == ["490", f"{player.status.altitude:.0f}", "↓1.0", "→1.0"]


def test_each_mode_shows_its_own_readings(play, mode):
    player = play(mode).tap("DOWN").ticks(3)
    for label, value, _ in player.flight.world.readings():
        assert (label in player.texts(), player.item(label).text) == (True, value)


@pytest.mark.parametrize(("key", "name"), [("Q", "VERTICAL"), ("LEFT", "SIDEWAYS")])
def test_a_speed_changes_its_colour_and_gains_a_mark_only_over_the_limit(play, key, name):
    player = play().hold(key).ticks(30)
    safe, fast = player.item(name), player.ticks().item(name)
    assert (safe.text[1:], fast.text[1:]) == ("3.0", "3.1!")
    assert safe.colour != fast.colour == palette.DANGER


def test_the_gauge_shrinks_with_the_fuel(play):
    player = play()
    full = player.item("fuel").stretch[0]
    half = player.hold("DOWN", "LEFT", "RIGHT").ticks(50).item("fuel").stretch[0]
    assert half == pytest.approx(full / 2)


def test_the_gauge_warns_of_low_fuel_then_of_too_little_for_the_engine(play):
    player, first_at = play().hold("DOWN"), {}
    while player.status.fuel:
        if player.status.fuel < 3:
            player.hold("LEFT")
        player.ticks()
        warning = "".join(item.text for item in player.items("warning"))
        first_at.setdefault(warning, player.status.fuel)
        assert player.ears.mix.low_fuel == (warning == "LOW")
    assert first_at == {"": 497, "LOW": 98, "NO ENGINE": 2, "EMPTY": 0}
    assert sum(bar.stretch[0] for bar in player.items("fuel")) == 0


def test_a_mode_with_no_fuel_limit_has_no_gauge(play):
    assert play("taxi").items("gauge", "fuel", "warning", "number") == []


@pytest.mark.parametrize("seed", [0, SEED, 999_999, 2**63 - 1])
def test_the_seed_and_its_par_are_visible(launch, seed):
    player = launch(seed=seed)
    assert any(text in (str(seed), f"SEED {seed}") for text in player.texts())
    assert player.item("PAR").text == str(finish(find_par(seed)))


def test_par_belongs_to_the_course_game(play, mode):
    assert play(mode).reads("PAR") == (mode == "course")


def test_the_pointer_follows_a_craft_in_a_world_of_another_size(play):
    player = play("taxi").tap("DOWN", "RIGHT").ticks(6)
    share = player.items("lander")[0].x / player.status.view.width
    assert player.items("pointer")[0].x == pytest.approx(400 * share - 200)


def test_arcade_shows_a_landing_s_points_and_then_the_next_level(launch):
    player = launch(replay=stored_win("arcade"))
    while not player.status.score:
        player.ticks()
    assert player.reads(f"+{player.status.score:,} points")
    player.wait(2.1)
    assert player.reads("LEVEL 2")
    assert not player.reads("points")


def test_guides_are_off_at_first_and_g_switches_them(play, mode):
    player = play(mode)
    assert player.items("path", "impact", "cue") == []
    assert player.tap("G").items("path")
    assert player.tap("G").items("path", "impact", "cue") == []


def test_the_path_ends_where_coasting_does(play, mode):
    player = play(mode).tap("G", "LEFT").ticks(4).tap("RIGHT").ticks(4)
    while not player.items("impact"):
        player.ticks()
    cross, end = player.item("impact"), player.finish().status
    assert (cross.x, cross.y) == (end.x, end.y)
    assert player.items("path", "impact", "cue") == []


def test_the_path_is_redrawn_after_a_burn_even_if_the_guides_were_off(play):
    player = play().tap("G").ticks(2).tap("G").hold("LEFT").ticks(5).release("LEFT").ticks(5)
    cross = player.tap("G").item("impact")
    player.finish()
    assert (cross.x, cross.y) == (player.status.x, player.status.y)


def test_the_braking_cue_belongs_to_the_course_game(play, mode):
    assert bool(play(mode).tap("G").items("cue")) == (mode == "course")


@pytest.mark.parametrize("reaction_ticks", [0, 3, 6])
@pytest.mark.parametrize("seed", [SEED, 96, 0, 1, 2, 3])
def test_obeying_the_cue_on_screen_gives_a_safe_speed(play, seed, reaction_ticks):
    """The player holds Down while the word shows, but is a little behind in all that."""
    player = play(seed=seed).tap("G")
    sights = deque([False] * reaction_ticks)
    while not player.flight.is_over:
        sights.append(player.reads("BRAKE"))
        obey = player.hold if sights.popleft() else player.release
        obey("DOWN").ticks()
    assert abs(player.status.dy) <= 3


def test_the_word_stays_up_during_a_burn_that_began_at_the_last_moment(play):
    player = play().tap("G")
    while not player.reads("BRAKE"):
        player.ticks()
    player.ticks(REACTION_FRAMES).hold("DOWN")
    assert [player.ticks().reads("BRAKE") for _ in range(8)] == [True] * 8


def test_one_tick_after_the_cue_has_gone_it_is_too_late(play):
    player = play().tap("G")
    while player.items("cue"):
        player.ticks()
    assert player.hold("DOWN").finish().status.dy < -3

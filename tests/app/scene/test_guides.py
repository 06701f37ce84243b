"""The coasting path, the braking cue and the ghost."""

from collections import deque

import pytest

from moonlander.drawing import palette
from moonlander.flight.flight import Flight
from moonlander.flight.guides import BrakeWarning
from tests.app.scene.showing import COAST, DOWN, LEFT, RIGHT, SEED, Showing
from tests.modes.scenario import stored_replay


def test_guides_show_only_when_asked_for(mode):
    assert Showing(mode).items("path", "impact", "cue") == []
    assert Showing(mode, shows_guides=True).items("path")


def test_the_path_ends_where_coasting_does(mode):
    showing = Showing(mode, shows_guides=True).ticks(1, LEFT).ticks(4).ticks(1, RIGHT).ticks(4)
    while not showing.items("impact"):
        showing.ticks(10)
    cross, end = showing.item("impact"), showing.end().status
    assert (cross.x, cross.y) == (end.x, end.y)
    assert showing.items("path", "impact", "cue") == []


def test_the_path_is_redrawn_after_a_burn_even_if_the_guides_were_off():
    showing = Showing(shows_guides=True).ticks(2)
    first = showing.item("impact")
    showing.options["shows_guides"] = False
    showing.ticks(5, LEFT).ticks(5).picture()
    showing.options["shows_guides"] = True
    cross, end = showing.item("impact"), showing.end().status
    assert (first.x, first.y) != (cross.x, cross.y) == (end.x, end.y)


def test_the_path_follows_a_seek_to_another_flight():
    showing = Showing(shows_guides=True).ticks(5)
    showing.picture()
    showing.flight = Flight(showing.flight.mode, SEED, [LEFT] * 5)
    cross, end = showing.item("impact"), showing.end().status
    assert (cross.x, cross.y) == (end.x, end.y)


def test_the_braking_cue_belongs_to_modes_with_an_autopilot(mode):
    showing = Showing(mode, shows_guides=True)
    assert bool(showing.items("cue")) == showing.flight.mode.has_autopilot


@pytest.mark.parametrize("reaction_ticks", [0, 6, 12])
@pytest.mark.parametrize("seed", [SEED, 96, 0])
def test_obeying_the_word_on_screen_gives_a_safe_speed(seed, reaction_ticks):
    showing, warning = Showing(seed=seed, shows_guides=True), BrakeWarning()
    sights = deque([False] * reaction_ticks)
    while not showing.flight.is_over:
        sights.append("BRAKE" in showing.texts())
        assert sights[-1] == warning.shows(showing.flight.game())
        showing.ticks(1, DOWN if sights.popleft() else COAST)
    assert abs(showing.status.dy) <= 3


def test_the_ghost_has_its_own_place_flames_and_label():
    showing = Showing(ghost=[LEFT] * 20).ticks(20)
    theirs, ghost = showing.options["ghost"].flight.status, showing.item("ghost")
    assert (ghost.x, ghost.y) == (theirs.x, theirs.y) != (showing.status.x, showing.status.y)
    assert (showing.item("ghost flame").x, showing.items("left flame")) == (ghost.x, [])
    label = showing.item("ghost label")
    assert (label.text, label.x > ghost.x > showing.status.x) == ("BEST", True)


def test_the_fuel_that_the_player_is_ahead_of_the_ghost_or_behind_is_shown():
    showing = Showing(keys=[COAST] * 5 + [DOWN] * 4, ghost=[LEFT] * 5)
    assert showing.items("lead") == []
    ahead, behind = showing.ticks(5).item("lead"), showing.ticks(4).item("lead")
    assert (ahead.text, ahead.colour) == ("5 fuel ahead", palette.GOOD)
    assert (behind.text, behind.colour) == ("7 fuel behind", palette.CAUTION)


def test_a_ghost_fades_away_once_it_has_finished():
    replay = stored_replay("course")
    showing = Showing(seed=replay.seed, keys=[DOWN] * 40, ghost=replay.keys)
    showing.skip(lambda _: showing.options["ghost"].flight.is_over)
    assert showing.item("ghost").tint[3] > showing.ticks(10).item("ghost").tint[3] > 0
    assert showing.ticks(20).items("ghost", "ghost label") == []
    assert not showing.flight.is_over


def test_a_ghost_that_is_still_in_the_air_has_faded_before_the_scene_rests():
    showing = Showing(ghost=[DOWN] * 30).end()
    assert showing.items("ghost")
    assert showing.settle().items("ghost", "ghost label") == []

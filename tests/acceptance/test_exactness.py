"""The rules are decimal: no drift of binary floats decides a flight."""

import pytest

from tests.acceptance.scenario import at, near_deck, xy


@pytest.mark.rule("exact")
def test_thirty_frames_of_gravity_give_a_speed_of_3_which_lands():
    scene = near_deck(0, 50.5).fly(frames=29)
    assert scene.outcome == "flying"
    assert scene.fly().state == ("landed", (0, 0), (0, -3), 500)


@pytest.mark.rule("exact")
@pytest.mark.parametrize(("letters", "side"), [("L", 1), ("R", -1)])
def test_thirty_side_burns_reach_the_decks_very_edge_at_3_which_lands(letters, side):
    scene = near_deck(side * -31, 50.5).fly(letters, frames=30)
    assert scene.state == ("landed", (side * 15.5, 0), (side * 3, -3), 470)


@pytest.mark.rule("exact")
def test_a_long_hover_comes_back_to_the_very_same_place():
    scene = at(0.1, 100.1)
    for sideways, upward in zip("LRRL" * 60, ["", "D", ""] * 80, strict=True):
        scene.fly(sideways + upward)
    assert xy(scene.game.getLander().getPoint()) == (0.1, 100.1)
    assert scene.velocity == (0, 0)

"""What counts as a landing, and what follows either ending."""

import pytest

from tests.acceptance.scenario import PEAK_DECK_SEED, SEED, at, near_deck, new_game

BOTH_SIDES = pytest.mark.parametrize("side", [-1, 1])


@pytest.mark.rule("examples")
@pytest.mark.parametrize(
    ("x", "y", "dx", "dy", "outcome"),
    [
        (0, 7, 0, -2.9, "landed"),
        (0, 7.1, 0, -2.9, "flying"),
        (0, 7, 0, -3.0, "flying"),
        (0, 3, 0, -3.0, "crashed"),
        (0, 30, 0, -50, "crashed"),
        (15.5, 3, 0, -1, "landed"),
        (15.6, 0.5, 0, -1, "crashed"),
        (-5, 3, 3, -2.9, "landed"),
        (0, 0.5, 3.1, -1, "crashed"),
    ],
)
def test_worked_example(x, y, dx, dy, outcome):
    for seed in (SEED, PEAK_DECK_SEED, 0, 1, 2):
        assert near_deck(x, y, dx, dy, seed=seed).fly().outcome == outcome, seed


@pytest.mark.rule("examples")
def test_a_burn_can_still_save_the_third_example():
    assert near_deck(0, 7, 0, -3.0).fly().fly("D").outcome == "landed"


@pytest.mark.rule("land-place")
@BOTH_SIDES
@pytest.mark.parametrize(("x", "outcome"), [(0, "landed"), (15.5, "landed"), (15.501, "crashed")])
def test_the_centre_must_be_within_15_and_a_half_of_the_decks(side, x, outcome):
    assert near_deck(side * x, 6, dy=-1).fly_to_the_end().outcome == outcome


@pytest.mark.rule("land-height")
@pytest.mark.parametrize("seed", [SEED, PEAK_DECK_SEED])
@pytest.mark.parametrize(
    ("height", "outcome"), [(4.001, "flying"), (4, "landed"), (2, "landed"), (0, "landed")]
)
def test_the_frame_must_end_at_most_4_above_the_deck(seed, height, outcome):
    assert near_deck(0, height + 1, dy=-0.9, seed=seed).fly().outcome == outcome


@pytest.mark.rule("land-height")
def test_a_lander_below_the_deck_has_not_landed():
    assert near_deck(0, -0.001).fly().outcome == "crashed"


@pytest.mark.rule("land-speed")
@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
@pytest.mark.parametrize(("speed", "lands"), [(2.999, True), (3, True), (3.001, False)])
def test_the_speed_must_be_at_most_3_in_every_direction(dx, dy, speed, lands):
    scene = near_deck(0, 0.5, dx * speed, dy * speed + 0.1).fly()
    assert scene.velocity == (dx * speed, dy * speed)
    assert (scene.outcome == "landed") is lands


@pytest.mark.rule("land-speed-axes")
@BOTH_SIDES
@pytest.mark.parametrize(
    ("across", "down", "outcome"), [(3, 3, "landed"), (3.001, 3, "crashed"), (3, 3.001, "crashed")]
)
def test_each_axis_is_judged_on_its_own(side, across, down, outcome):
    assert near_deck(0, 1, side * across, 0.1 - down).fly().outcome == outcome


@pytest.mark.rule("stop")
@pytest.mark.parametrize(("dy", "outcome"), [(-2, "landed"), (-9, "crashed")])
@pytest.mark.parametrize("letters", ["", "L", "R", "D"])
def test_after_the_end_nothing_moves_or_burns(dy, outcome, letters):
    scene = near_deck(0, 3, 1, dy).fly()
    ending = scene.state
    assert scene.outcome == outcome
    assert scene.fly(letters, frames=30).state == ending


@pytest.mark.rule("stop")
@pytest.mark.parametrize("dy", [-2, -9])
def test_a_stopped_lander_ignores_every_order(dy):
    scene = near_deck(0, 3, 1, dy).fly()
    lander, before = scene.game.getLander(), scene.game.getLander()
    lander.applyGravity(0.1)
    for order in ("applyThrustLeft", "applyThrustBottom", "advance", "crash", "land", "crash"):
        getattr(lander, order)()
        assert (lander.getPoint(), lander.getVelocity(), lander.getFuel(), lander.isAlive()) == (
            before.getPoint(),
            before.getVelocity(),
            500,
            before.isAlive(),
        )
    assert not lander.canThrust()


@pytest.mark.rule("stop-place")
def test_a_landing_sets_it_down_on_the_deck_with_its_arrival_velocity():
    scene = near_deck(2, 5, 1, -1.9).fly()
    assert scene.state == ("landed", (3, 0), (1, -2), 500)
    assert scene.game.getGround().isAboveGround(scene.game.getLander().getPoint())


@pytest.mark.rule("stop-place")
def test_a_crash_stops_it_at_the_place_of_contact_with_its_arrival_velocity():
    assert near_deck(0, 30, 10, -49.9).fly().state == ("crashed", (6, 0), (10, -50), 500)


@pytest.mark.rule("stop-place")
def test_keys_burn_fuel_on_the_last_frame_and_none_after_it():
    assert near_deck(0, 3, dy=-1).fly("LRD", frames=10).fuel == 495


@pytest.mark.rule("landed-text")
def test_a_landing_shows_its_message():
    scene = near_deck(0, 3).fly()
    assert scene.game.getMessage() == "You have successfully landed!"
    assert sentences(scene) == ["You have successfully landed!"]


@pytest.mark.rule("crashed-text")
@pytest.mark.parametrize("letters", ["", "L"], ids=["into the ground", "into the edge"])
def test_a_crash_shows_its_message(letters):
    scene = at(150, 150).fly_to_the_end(letters)
    assert scene.game.getMessage() == "You have crashed."
    assert sentences(scene) == ["You have crashed."]


@pytest.mark.rule("landed-text", "crashed-text")
def test_no_message_shows_in_flight():
    scene = new_game().fly()
    assert (scene.game.getMessage(), sentences(scene)) == ("", [])


def sentences(scene):
    return [text for text in scene.screen.texts() if text.startswith("You")]

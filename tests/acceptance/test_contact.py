"""Contact with the ground, the platform and the edges. The tall peak is at (40, 7.25)."""

from random import Random

import pytest

from moonlander import Ground
from tests.acceptance.scenario import PEAK_DECK_SEED, SEEDS, at, clearance, near_deck, new_game, xy

BOTH_SIDES = pytest.mark.parametrize("side", [-1, 1])
LEVEL = 0.1  # a vertical velocity that this frame's gravity cancels


@pytest.mark.rule("crash")
@pytest.mark.parametrize(("x", "y"), [(40, 7.3), (116, -2), (-156, -135)])
def test_even_the_gentlest_touch_of_the_terrain_is_a_crash(x, y):
    scene = at(x, y).fly_to_the_end()
    assert scene.outcome == "crashed"
    assert abs(scene.velocity[1]) <= 3


@pytest.mark.rule("crash")
def test_hitting_the_deck_too_fast_is_a_crash():
    assert near_deck(0, 100).fly_to_the_end().outcome == "crashed"


@pytest.mark.rule("crash")
def test_a_near_miss_is_no_crash():
    assert at(40, 7.251, dy=LEVEL).fly().outcome == "flying"
    assert near_deck(-20, 0.001, 40, LEVEL, seed=PEAK_DECK_SEED).fly().outcome == "flying"


@pytest.mark.rule("crash")
def test_the_point_that_hit_the_ground_is_not_above_ground():
    games = [new_game(seed).fly_to_the_end().game for seed in SEEDS]
    on_terrain = [game for game in games if not game.getGround().isOnPlatform(game.getContact())]
    assert len(on_terrain) > len(games) / 2
    for game in on_terrain:
        assert not game.getGround().isAboveGround(game.getContact()), game.getSeed()
        assert game.getClearance() == pytest.approx(0, abs=1e-6), game.getSeed()


@pytest.mark.rule("crash")
def test_it_is_is_above_ground_that_tells_the_game_of_a_crash(monkeypatch):
    assert at(40, 8, dy=-1).fly().outcome == "crashed"
    monkeypatch.setattr(Ground, "isAboveGround", lambda ground, point: True)
    assert at(40, 8, dy=-1).fly().outcome == "flying"


@pytest.mark.rule("contact")
@pytest.mark.parametrize(
    ("start", "point"),
    [
        pytest.param((34, 8, 0, -2), (40, 7.25), id="a peak, between the feet"),
        pytest.param((62, -13, 0, -2), (52, -13.71), id="the left foot"),
        pytest.param((-144, -115, 0, -2), (-134, -116), id="the right foot"),
        pytest.param((-50, -45, 0, -9), (-50, -46), id="the whole base, on the deck"),
        pytest.param((-35.2, -45, 0, -9), (-35.5, -46), id="one foot on the deck"),
        pytest.param((-77, -47, 2, LEVEL), (-66.5, -47), id="the platform's side"),
        pytest.param((199, 50, 2, LEVEL), (200, 50), id="an edge"),
    ],
)
def test_the_game_offers_the_point_of_the_base_that_hit(start, point):
    scene = at(*start)
    assert scene.game.getContact() is None
    assert xy(scene.fly().game.getContact()) == pytest.approx(point)


@pytest.mark.rule("contact")
def test_the_lander_and_its_flames_are_drawn_to_the_size_of_that_base():
    screen = at().fly("D").screen
    (lander,), (flame,) = screen.named("lander"), screen.named("bottom flame")
    reach = max(x for part in lander.shape.parts for x, _ in part.points) * lander.stretch[0]
    assert (reach, flame.stretch) == (pytest.approx(10, abs=0.5), lander.stretch)


@pytest.mark.rule("elevation")
def test_the_clearance_is_the_smallest_gap_under_the_whole_base():
    for x in range(-185, 190, 5):
        game = at(x + 0.25, 20).game
        assert game.getClearance() == pytest.approx(clearance(game.getGround(), x + 0.25, 20)), x
    assert at(40, 0).game.getClearance() == 0
    assert near_deck(0, 5, seed=76).game.getClearance() == 5  # this deck is at y = 0


@pytest.mark.rule("contact")
@BOTH_SIDES
@pytest.mark.parametrize(("x", "outcome"), [(25.5, "crashed"), (25.501, "flying")])
def test_the_feet_reach_10_to_each_side(side, x, outcome):
    assert near_deck(side * x, 0.5, dy=-0.9, seed=PEAK_DECK_SEED).fly().outcome == outcome


@pytest.mark.rule("contact")
@pytest.mark.parametrize(("x", "y"), [(30, 7.25), (40, 7.25), (50, 7.25), (-190, -85.24)])
def test_a_peak_stops_any_part_of_the_base(x, y):
    scene = at(x, y + 2, dy=-3).fly()
    assert (scene.outcome, scene.place) == ("crashed", (x, y))


@pytest.mark.rule("contact")
@pytest.mark.parametrize(("x", "y"), [(62, -13.71), (-176, -98.78), (-144, -116)])
def test_a_foot_stops_on_a_slope_and_does_not_sink_in(x, y):
    scene = at(x, y + 1, dy=-1.9).fly()
    assert (scene.outcome, scene.place) == ("crashed", (x, y))


@pytest.mark.rule("contact")
@pytest.mark.parametrize(
    ("x", "y", "dx", "dy"),
    [(40, 7.35, 0, 0), (64, -13.71, -2, LEVEL), (-146, -116, 2, LEVEL), (-28, 7.25, 58, LEVEL)],
)
def test_just_reaching_the_surface_at_the_end_of_a_frame_is_contact(x, y, dx, dy):
    assert at(x, y, dx, dy).fly().outcome == "crashed"
    assert at(x, y + 0.001, dx, dy).fly().outcome == "flying"


@pytest.mark.rule("contact")
@pytest.mark.parametrize(
    ("x", "y"),
    [(40, 7.25), (35, 7.25), (40, 7), (62, -13.71), (-144, -116), (-144, -117), (0, -150)],
)
def test_a_base_that_begins_on_or_in_the_ground_cannot_fly_out(x, y):
    for dy in (LEVEL, 300):
        scene = at(x, y, dy=dy).fly()
        assert (scene.outcome, scene.place) == ("crashed", (x, y))


@pytest.mark.rule("contact")
def test_a_foot_catches_a_slope_that_it_would_have_left_within_the_frame():
    scene = at(57.5, -2.06, dx=1, dy=-3.9).fly()
    assert scene.state[:2] == ("crashed", (57.766666667, -3.126666667))


@pytest.mark.rule("contact")
def test_rising_away_from_a_slope_is_no_contact():
    assert at(62, -13.7, dy=1).fly().outcome == "flying"


@pytest.mark.rule("contact", "exact")
def test_rounding_never_hides_a_foot_that_exactly_touches_a_slope():
    for tenths in range(580, 640):
        x, y = tenths / 10, (13_129 - 25 * tenths) / 100  # the slope under the left foot
        assert at(x, y, dy=LEVEL).fly().outcome == "crashed", x
        assert at(x, y + 0.3, dy=-0.2).fly().outcome == "crashed", x


@pytest.mark.rule("contact", "exact")
@BOTH_SIDES
def test_rounding_never_hides_a_foot_that_exactly_clips_a_peak(side):
    for tenths in range(1, 40):
        run = tenths / 10
        x, dx = round(40 + side * (10 - run), 1), side * round(2 * run + 0.1, 1)
        scene = at(x, round(7.25 + run / 10, 2), dx, LEVEL - abs(dx) / 10).fly()
        assert scene.state[:2] == ("crashed", (40 + side * 10, 7.25)), run


@pytest.mark.rule("contact")
@BOTH_SIDES
def test_a_landing_is_judged_at_first_contact(side):
    sliding_off = near_deck(side * 14, 1, side * 3, -1.9).fly()
    sliding_on = near_deck(side * 17.1, 1, side * -3, -1.9).fly()
    assert (sliding_off.outcome, sliding_off.place) == ("landed", (side * 15.5, 0))
    assert (sliding_on.outcome, sliding_on.place) == ("crashed", (side * 15.6, 0))


@pytest.mark.rule("contact")
@BOTH_SIDES
def test_with_no_contact_a_landing_is_judged_at_the_end_of_the_frame(side):
    assert near_deck(side * 14, 3, side * 3, -0.9).fly().outcome == "flying"
    assert near_deck(side * 17, 3, side * -3, -0.9).fly().outcome == "landed"


@pytest.mark.rule("contact")
def test_any_move_stops_where_the_base_first_meets_the_surface():
    chance = Random(1)
    outcomes = set()
    for _ in range(40):
        x, y = chance.uniform(-150, 150), chance.uniform(8, 30)
        scene = at(x, y, chance.uniform(-40, 40), chance.uniform(-120, 0)).fly()
        ground, (end_x, end_y) = scene.game.getGround(), scene.place
        for share in (0.25, 0.5, 0.75, 0.99):
            assert clearance(ground, x + (end_x - x) * share, y + (end_y - y) * share) > 0
        is_touching = abs(clearance(ground, end_x, end_y)) < 1e-6
        assert is_touching == (scene.outcome == "crashed")
        outcomes.add(scene.outcome)
    assert outcomes >= {"flying", "crashed"}


@pytest.mark.rule("contact")
@pytest.mark.parametrize("x", [-190, -189, 189, 190])
def test_the_ground_is_solid_right_up_to_the_edges(x):
    for seed in SEEDS[:10]:
        scene = at(x, 50, dy=-250, seed=seed).fly()
        assert clearance(scene.game.getGround(), *scene.place) == pytest.approx(0, abs=1e-6), seed


@pytest.mark.rule("edges")
@BOTH_SIDES
@pytest.mark.parametrize("y", [0, 150, 900])
@pytest.mark.parametrize(
    ("speed", "outcome", "x"),
    [(0.999, "flying", 199.999), (1, "crashed", 200), (77, "crashed", 200)],
)
def test_reaching_a_side_edge_is_a_crash(side, y, speed, outcome, x):
    scene = at(side * 199, y, side * speed, LEVEL).fly()
    assert (scene.outcome, scene.place) == (outcome, (side * x, y))


@pytest.mark.rule("edges")
@BOTH_SIDES
@pytest.mark.parametrize("x", [200, 230])
def test_a_lander_put_on_or_past_an_edge_cannot_fly_back_in(side, x):
    scene = at(side * x, 150, side * -50).fly()
    assert (scene.outcome, scene.place) == ("crashed", (side * x, 150))


@pytest.mark.rule("edges", "contact")
def test_the_edge_or_the_ground_stops_it_whichever_comes_first():
    assert at(190, 0, 40, -119.9).fly().place == (200, -30)
    assert at(0, 7.25, 400, LEVEL).fly().place == (30, 7.25)


@pytest.mark.rule("edges")
def test_there_is_no_ceiling():
    scene = at(y=190, dy=20).fly(frames=200)
    assert (scene.outcome, scene.place) == ("flying", (0, 2180))
    assert scene.fly(frames=199).place == (0, 190)

"""The same seed and keys give the same game: on any display, machine and Python version."""

import random
from hashlib import sha256

import pytest

from moonlander import Game, Ground, Lander, Point
from moonlander.modes.games.course import MODE
from moonlander.window.timestep import FixedTimestep
from tests.acceptance.scenario import SEEDS, deck_of, heights_of, new_game, new_ground, survey, xy


def fingerprint(*values):
    return sha256(repr(values).encode()).hexdigest()[:12]


@pytest.mark.rule("frame-rate")
@pytest.mark.parametrize("hertz", [24, 60, 120, 144])
def test_a_minute_is_1800_frames_on_any_display(hertz):
    pace = FixedTimestep(MODE.tick_rate)
    assert sum(pace.due(1 / hertz) for _ in range(60 * hertz)) == 1800


@pytest.mark.rule("frame-rate")
def test_a_stall_is_not_made_up_for():
    pace = FixedTimestep(MODE.tick_rate)
    assert pace.due(5.0) <= 1
    assert sum(pace.due(1 / 60) for _ in range(60)) == 30


# Stored replays depend on what follows, so these values may never change.


@pytest.mark.rule("seed")
@pytest.mark.parametrize(
    ("seed", "start_x", "deck", "terrain"),
    [
        (0, 131, (-36, -89), "820f8e09f4d4"),
        (1, -139, (4, -36), "553f6f8fb3de"),
        (7, -67, (-51, -46), "5679e080ffec"),
        (123_456, 116, (38, -122), "345300f9ff23"),
        (2**32, -147, (-34, -83), "a2d7a1d30810"),
        (2**63 - 1, -70, (-54, -116), "2c3c3d36bff7"),
    ],
)
def test_a_seed_fixes_the_start_the_deck_and_the_terrain(seed, start_x, deck, terrain):
    assert (new_game(seed).place, deck_of(seed)) == ((start_x, 180), deck)
    assert fingerprint(heights_of(seed)) == terrain


@pytest.mark.rule("seed")
def test_many_more_seeds_are_fixed_too():
    games = [(new_game(seed).place, deck_of(seed), heights_of(seed)) for seed in SEEDS]
    assert fingerprint(games) == "98218cc2636a"


@pytest.mark.rule("seed")
@pytest.mark.parametrize(
    ("left", "top", "right", "bottom", "games"),
    [
        (0, 80, 82, 0, "db45fb086786"),
        (10.75, 900, 131.25, 100.25, "30b5860ea8b3"),
        (-300, 100, 350, -50, "d76752caa8d6"),
    ],
)
def test_a_seed_fixes_worlds_of_other_sizes(left, top, right, bottom, games):
    seen = []
    for seed in (*range(10), 2182, 2383):  # in the smallest, just hilly enough and just too flat
        game = Game(Point(left, top), Point(right, bottom), seed=seed)
        heights = survey(game.getGround(), int(left), int(right))
        seen.append((xy(game.getLander().getPoint()), heights))
    assert fingerprint(seen) == games


@pytest.mark.rule("seed", "terrain")
def test_generate_ground_gives_the_seeds_next_terrain():
    ground = new_ground(7)
    decks = []
    for _ in range(3):
        ground.generateGround()
        decks.append(xy(ground.getPlatformPosition()))
    assert decks == [(-90, -20), (-60, -151), (-39, -43)]
    assert fingerprint(survey(ground)) == "82238cea12a2"


@pytest.mark.rule("seed")
def test_a_seed_gives_one_terrain_however_the_game_is_made():
    assert survey(Game(seed=7).getGround()) == heights_of(7)
    assert survey(Game(seed=7, lander=Lander(Point())).getGround()) == heights_of(7)


@pytest.mark.rule("seed")
def test_a_game_with_no_seed_tells_the_one_that_it_chose():
    game = Game()
    again = Game(seed=game.getSeed())
    assert survey(again.getGround()) == survey(game.getGround())
    assert again.getLander().getPoint() == game.getLander().getPoint()


@pytest.mark.rule("seed")
@pytest.mark.parametrize("seed", [-1, 2**63, 2**64])
def test_a_seed_runs_from_0_to_2_to_the_63_minus_1(seed):
    with pytest.raises(ValueError, match=r"seed must be (0 or more|at most 9223372036854775807$)"):
        Game(seed=seed)
    with pytest.raises(ValueError, match="seed"):
        Ground(Point(-200, 200), Point(200, -200), seed=seed)


@pytest.mark.rule("seed")
def test_flicker_draws_from_a_stream_of_its_own():
    shared_state = random.getstate()
    watched, unwatched = new_game(), new_game()
    flickers = {watched.fly("D").screen.named("bottom flame")[0].shape for _ in range(30)}
    assert len(flickers) > 1
    assert watched.state == unwatched.fly("D", frames=30).state
    assert random.getstate() == shared_state

    grounds = watched.game.getGround(), unwatched.game.getGround()
    for ground in grounds:
        ground.generateGround()
    assert survey(grounds[0]) == survey(grounds[1])

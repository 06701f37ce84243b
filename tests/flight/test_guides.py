"""The coasting path is what coasting does, and obeying the braking cue gives a safe speed."""

from copy import copy
from itertools import product
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from moonlander import Game, Lander, Point, Velocity
from moonlander.flight.flight import Flight
from moonlander.flight.guides import BrakeWarning, braking_cue, coasting_path
from moonlander.modes.registry import find_mode, mode_names
from tests.flight.flying import COAST, DOWN, LEFT, after, flown_by, near_deck


def tenths(low, high):
    return st.integers(low * 10, high * 10).map(lambda count: count / 10)


@st.composite
def falls(draw):
    """A lander anywhere above the hills, moving any way, with any fuel."""
    point = Point(draw(tenths(-150, 150)), draw(tenths(45, 400)))
    velocity = Velocity(draw(tenths(-2, 2)), draw(tenths(-6, 3)))
    fuel = draw(st.integers(30, 200))
    return Game(seed=draw(st.integers(0, 999)), lander=Lander(point, velocity, fuel))


def brakes_safely(game, coast):
    """Whether holding Down after a coast ends the fall, or the flight at a safe speed."""
    game = after(game, [COAST] * coast + [DOWN])
    while not game.getMessage() and game.getLander().getVelocity().getDy() < -0.1:
        game = after(game, [DOWN])
    return game.getLander().getVelocity().getDy() >= -3


def obey(game):
    cue = braking_cue(game)
    return DOWN if cue and cue.frames == 0 else COAST


@pytest.mark.parametrize("mode", mode_names())
def test_the_path_is_where_the_craft_goes_with_no_keys(mode):
    flight = Flight(find_mode(mode), 7, [LEFT])
    path, ends = coasting_path(flight.world, 5000)
    places = [(flight.status.x, flight.status.y)]
    while not flight.is_over:
        flight.step(COAST)
        places.append((flight.status.x, flight.status.y))
    assert (path, ends) == (places, True)


def test_the_path_stops_at_its_limit_and_says_whether_it_got_down():
    world = find_mode("course").start(7)
    whole, _ = coasting_path(world, 5000)
    assert coasting_path(world, len(whole) - 1) == (whole, True)
    assert coasting_path(world, len(whole) - 2) == (whole[:-1], False)


class Levels:
    """A world that sinks by 1 a tick, and starts its next level on reaching 0."""

    def __init__(self):
        self.now = find_mode("course").start(7).status()._replace(x=0, y=3, level=1)

    def step(self, keys):
        self.now = self.now._replace(y=self.now.y - 1)
        if self.now.y == 0:
            self.now = self.now._replace(y=3, level=self.now.level + 1)

    def status(self):
        return self.now

    def copy(self):
        return copy(self)


def test_the_path_does_not_run_on_into_the_next_level():
    assert coasting_path(Levels(), 100) == ([(0, 3), (0, 2), (0, 1)], True)


@settings(max_examples=100)
@given(falls())
def test_holding_down_from_the_cue_gives_a_safe_speed_and_a_frame_later_does_not(game):
    cue = braking_cue(game)
    assume(cue)
    assert brakes_safely(game, cue.frames)
    assert not brakes_safely(game, cue.frames + 1)


@settings(max_examples=40)
@given(falls())
def test_the_cue_counts_down_to_the_place_that_it_names(game):
    cue = braking_cue(game)
    assume(cue)
    there = after(game, [COAST] * cue.frames)
    assert there.getLander().getPoint() == Point(cue.x, cue.y)
    assert braking_cue(there) == cue._replace(frames=0)


@pytest.mark.parametrize("height", [51, 80, 160, 240, 350, 900])
def test_over_the_deck_it_lands_to_hold_down_from_the_cue_or_only_while_it_says_now(height):
    game = near_deck(0, height)
    waited = after(game, [COAST] * braking_cue(game).frames)
    assert flown_by(lambda game: DOWN, waited).isLanded()
    assert flown_by(obey, game).isLanded()


def test_the_cue_allows_for_the_hill_that_the_lander_is_drifting_towards():
    ground = Game(seed=7).getGround()
    xs = sorted(range(-180, 181), key=lambda x: ground.getGround(Point(x, 0)).getY())
    valley, peak = xs[0], xs[-1]
    still, drifting = (
        Game(seed=7, lander=Lander(Point(valley, 180), Velocity(dx, 0)))
        for dx in (0, round((peak - valley) / 65, 1))
    )
    assert braking_cue(drifting).frames < braking_cue(still).frames
    assert brakes_safely(drifting, braking_cue(drifting).frames)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(near_deck(0, 50.5), id="coasting lands"),
        pytest.param(
            Game(seed=8855, lander=Lander(Point(-7.9, -9.3), Velocity(1.5, -0.2), 400)),
            id="coasting lands just before it would pass the deck",
        ),
        pytest.param(near_deck(0, 30, dy=-8), id="too late"),
        pytest.param(near_deck(0, 240, fuel=44), id="too little fuel"),
        pytest.param(Game(seed=1, lander=Lander(Point(190, 150), Velocity(1, 0))), id="the edge"),
        pytest.param(after(near_deck(0, 1), [COAST]), id="landed"),
    ],
)
def test_there_is_no_cue(game):
    assert braking_cue(game) is None


def test_there_is_never_a_cue_where_coasting_lands():
    landings = 0
    for x, y, dx in product(range(-70, 0, 5), range(2, 50, 6), (1, 1.5, 2.9)):
        game = near_deck(x, y, dx)
        if after(game, [COAST] * 31).getLander().isLanded():
            landings += 1
            assert braking_cue(game) is None, (x, y, dx)
    assert landings > 50


def test_the_cue_appears_with_the_first_fuel_that_lets_it_be_obeyed():
    coast = braking_cue(near_deck(0, 240)).frames
    for fuel in range(40, 100):
        game = near_deck(0, 240, fuel=fuel)
        assert (braking_cue(game) is not None) == brakes_safely(game, coast), fuel


def test_a_sparse_path_has_the_same_places_and_the_same_end():
    world = find_mode("course").start(7)
    whole, _ = coasting_path(world, 5000)
    assert coasting_path(world, 5000, every=5) == ([*whole[:-1:5], whole[-1]], True)


REACTIONS = range(4, 13)  # frames: 150 to 400 ms, rounded outward


def obey_the_word(game, to_press, to_release):
    """The lander, once Down has followed the word BRAKE with these delays, and the word's count."""
    warning, shown, times_shown, changes, is_down = BrakeWarning(), False, 0, [], False
    for frame in range(2000):
        if warning.shows(game) != shown:
            shown = not shown
            times_shown += shown
            changes.append((frame + (to_press if shown else to_release), shown))
        while changes and changes[0][0] <= frame:
            _, is_down = changes.pop(0)
        game = after(game, [DOWN if is_down else COAST])
        if game.getMessage():
            break
    return game.getLander(), times_shown


@pytest.mark.parametrize("to_press", REACTIONS)
def test_obeying_the_word_lands_a_drop_over_the_deck_whatever_the_reaction(to_press):
    for to_release in REACTIONS:
        seed = to_press * 100 + to_release
        chance = Random(seed)
        game = near_deck(chance.uniform(-15, 15), chance.uniform(52, 350), seed=seed)
        lander, times_shown = obey_the_word(game, to_press, to_release)
        assert lander.isLanded(), to_release
        assert 1 <= times_shown <= 3

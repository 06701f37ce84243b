"""A landing earns a star each for being soft, centred and thrifty."""

import pytest

from moonlander import Thrusters
from moonlander.flight.flight import Flight
from moonlander.flight.stars import Stars, next_star, stars_for, thrifty_fuel
from moonlander.modes.games.course import MODE, Course
from moonlander.modes.registry import find_mission
from tests.flight.flying import COAST, near_deck
from tests.modes.scenario import stored_flight
from tools.difficulty import landings


def arriving(offset=0, dx=0, falling=1, keys=COAST):
    """A flight of one frame, which ends this far from the deck's centre and at this speed."""
    game = near_deck(offset - dx, 3.5, dx, 0.1 - falling)
    return Flight(MODE._replace(start=lambda seed: Course(game)), 1, [keys])


@pytest.mark.parametrize(
    ("arrival", "soft", "centred"),
    [
        ({"falling": 1.5, "dx": -1.5}, True, True),
        ({"falling": 1.6}, False, True),
        ({"dx": -1.6}, False, True),
        ({"offset": 5.1}, True, True),
        ({"offset": -5.2}, True, False),
        ({"offset": 15, "falling": 3}, False, False),
    ],
)
def test_soft_is_half_the_limit_both_ways_and_centred_is_the_middle_third(arrival, soft, centred):
    assert stars_for(arriving(**arrival), par=50) == (soft, centred, True)


def test_thrifty_is_at_most_two_and_a_half_times_par():
    flight = arriving(keys=Thrusters(left=True, right=True, bottom=True))  # it burns 5
    assert [stars_for(flight, par).thrifty for par in (1, 2)] == [False, True]


def test_a_mission_names_its_own_thrifty_fuel_but_never_asks_for_less_than_par():
    mode = find_mission(1)
    assert [thrifty_fuel(mode, par) for par in (10, 900)] == [mode.thrifty_fuel, 900]


def test_there_are_no_stars_without_a_landing_a_par_and_an_autopilot():
    assert stars_for(arriving(falling=4), 50) is None
    assert stars_for(Flight(MODE, 7), 50) is None
    assert stars_for(arriving(), None) is None
    assert stars_for(stored_flight("vector"), 50) is None


@pytest.mark.parametrize(
    ("earned", "rating", "line"),
    [
        ((False, False, False), "Safe", "Next star: touch down at speed 1.5 or less."),
        ((True, False, False), "Good", "Next star: land on the middle third of the platform."),
        ((True, True, False), "Great", "Next star: use 107 fuel or less."),
        ((True, True, True), "Perfect", "Soft, centred and thrifty: all three stars."),
    ],
)
def test_each_total_has_a_word_and_the_first_missing_star_is_explained(earned, rating, line):
    assert (Stars(*earned).rating, next_star(Stars(*earned), 107)) == (rating, line)


def test_for_the_simulated_player_one_star_is_common_and_three_are_rare():
    totals = [stars.total for stars, _ in landings(MODE, 60)]
    assert totals.count(0) < 15 < totals.count(1)
    assert totals.count(3) < 6

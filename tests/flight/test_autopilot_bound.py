"""The bound on fuel, against a search through every sequence of keys.

Lengths and speeds are in tenths. A set of places is an integer with one bit for each.
"""

from collections import defaultdict
from functools import cache

import pytest

from moonlander.flight.route import least_fuel
from tests.flight.flying import near_deck

MOST_FRAMES = 130
MOST_PUSHES = 64
ORIGIN = 6000  # the bit for the starting x


def moved(places, speed):
    return places << speed if speed >= 0 else places >> -speed


def vertical_fuel(drop):
    """For each frame, the least fuel that ends it slowly and at most 4 above the deck."""
    heights, cheapest = {0: 1 << drop * 10}, {}
    for frame in range(1, MOST_FRAMES):
        following = defaultdict(int)
        for burns_before, places in heights.items():
            for burns in (burns_before, burns_before + 1):
                speed = 3 * burns - frame
                lowest = (places & -places).bit_length() - 1 + speed
                if abs(speed) <= 30 and lowest <= 40:
                    cheapest[frame] = min(3 * burns, cheapest.get(frame, 500))
                following[burns] |= moved(places, speed) & ~1  # those still above the deck
        heights = {burns: places for burns, places in following.items() if places}
    return cheapest


@cache
def sideways_places():
    """For each frame and amount of fuel, every x at either end of that frame at a safe speed."""
    states, safe = {(0, 0): 1 << ORIGIN}, defaultdict(int)
    for frame in range(1, MOST_FRAMES):
        following = defaultdict(int)
        for (speed_before, fuel_before), places in states.items():
            for push in (-1, 0, 1):
                speed, fuel = speed_before + push, fuel_before + abs(push)
                if fuel <= MOST_PUSHES:
                    following[speed, fuel] |= moved(places, speed)
        for (speed, fuel), places in following.items():
            if abs(speed) <= 30:
                safe[frame, fuel] |= places | moved(places, -speed)
        states = following
    return safe


def brute_force(drop, distance):
    deck = ((1 << 311) - 1) << (ORIGIN + distance * 10 - 155)
    return min(
        main + side
        for frame, main in vertical_fuel(drop).items()
        for side in range(MOST_PUSHES + 1)
        if sideways_places()[frame, side] & deck
    )


@pytest.mark.parametrize(("distance", "fuel"), [(0, 45), (100, 58), (290, 106)])
def test_the_bound_for_a_drop_of_240(distance, fuel):
    assert least_fuel(near_deck(distance, 240)) == fuel


@pytest.mark.parametrize("drop", [160, 187, 240, 301, 350])
def test_no_sequence_of_keys_beats_the_bound_and_some_sequence_meets_it(drop):
    for distance in (0, 15, 16, -16, 57, -100, 163, 204, -231, 266, 290):
        assert least_fuel(near_deck(-distance, drop)) == brute_force(drop, distance), distance


def test_there_is_no_bound_when_the_tank_holds_less():
    assert least_fuel(near_deck(100, 240, fuel=58)) == 58
    assert least_fuel(near_deck(100, 240, fuel=57)) is None

"""The debrief says what happened, and its claims are checked by flying them."""

import pytest

from moonlander import Game, Thrusters
from moonlander.flight.autopilot import Autopilot, plan_landing
from moonlander.flight.debrief import Debrief, debrief, rate
from moonlander.flight.flight import Flight
from moonlander.flight.search import finish
from moonlander.modes.registry import find_mode, mode_names
from tests.flight.flying import COAST, DOWN, LEFT, after, flown_by

CRASHES = {
    "free fall": lambda now: COAST,
    "into the edge": lambda now: Thrusters(left=True, bottom=now.dy < 0),
    "straight up until dry": lambda now: DOWN,
    "hovering until dry": lambda now: Thrusters(bottom=now.dy < (60 - now.altitude) / 30),
    "dithering": lambda now: LEFT if now.fuel % 7 else DOWN,
}


def flown(seed, choose, mode="course"):
    flight = Flight(find_mode(mode), seed)
    while not flight.is_over:
        flight.step(choose(flight.status))
    return flight


def perfect(seed):
    return Flight(find_mode("course"), seed, finish(plan_landing(Game(seed=seed))))


def is_saved(flight, ticks):
    return flown_by(Autopilot(), after(Game(seed=flight.seed), flight.keys[:ticks])).isLanded()


@pytest.mark.parametrize("seed", [2, 7])
@pytest.mark.parametrize("crash", CRASHES)
def test_the_autopilot_lands_from_the_last_chance_and_from_no_later_tick(crash, seed):
    flight = flown(seed, CRASHES[crash])
    summary = finish(debrief(flight))
    assert flight.status.outcome == "crashed"
    assert is_saved(flight, summary.last_chance)
    game = after(Game(seed=seed), flight.keys[: summary.last_chance])
    for keys in flight.keys[summary.last_chance :]:
        game = after(game, [keys])
        assert finish(plan_landing(game)) is None


@pytest.mark.parametrize("crash", CRASHES)
def test_a_rewind_goes_to_a_savable_tick_a_second_before_the_last_chance(crash):
    flight = flown(7, CRASHES[crash])
    summary = finish(debrief(flight))
    assert summary.rewind_to == max(summary.last_chance - 30, 0)
    assert is_saved(flight, summary.rewind_to)


def test_a_flight_lost_in_its_first_second_rewinds_to_the_start():
    seed = next(s for s in range(1000) if Game(seed=s).getLander().getPoint().getX() > 185)
    summary = finish(debrief(flown(seed, lambda now: LEFT)))
    assert 0 < summary.last_chance < 30
    assert summary.rewind_to == 0


def test_a_crash_is_told_with_its_margin_the_fuel_and_the_last_chance():
    summary = finish(debrief(flown(7, CRASHES["free fall"])))
    assert summary.rating == ""
    assert summary.lines() == [
        "A foot hit the platform, 0.5 too far left, at speed 6.7.",
        "Used 0 fuel; par is 43.",
        "The autopilot could still land at 1.9 s (frame 57).",
    ]


def test_a_landing_is_rated_and_has_no_last_chance():
    summary = finish(debrief(perfect(7)))
    assert summary.fuel_used == summary.par
    assert (summary.last_chance, summary.rewind_to) == (None, None)
    assert summary.lines() == [
        "Touched down at 3.0; the limit is 3.",
        "Used 43 fuel; par is 43. Rating: Perfect.",
    ]


def test_a_par_that_is_passed_in_is_used():
    summary = finish(debrief(perfect(7), par=10))
    assert (summary.par, summary.rating) == (10, "Thirsty")


@pytest.mark.parametrize(
    ("most", "rating", "next_rating"),
    [
        (55, "Perfect", "Ace"),
        (75, "Ace", "Excellent"),
        (100, "Excellent", "Good"),
        (150, "Good", "Fair"),
        (200, "Fair", "Thirsty"),
    ],
)
def test_each_band_of_ratings_includes_its_limit(most, rating, next_rating):
    assert (rate(most, par=50), rate(most + 1, par=50)) == (rating, next_rating)


def test_beating_par_is_perfect():
    assert rate(49, par=50) == "Perfect"


def test_the_longest_lines_fit_58_characters():
    lines = Debrief("", 500, 150, "Excellent", 1200, 1170).lines()
    assert [len(line) <= 58 for line in lines] == [True, True]


def test_a_game_with_no_fuel_limit_says_nothing_of_fuel():
    assert Debrief("Hit the floor.", None).lines() == ["Hit the floor."]


@pytest.mark.parametrize("mode", [name for name in mode_names() if name != "course"])
def test_other_modes_have_a_reason_but_no_par(mode):
    flight = flown(7, CRASHES["free fall"], mode)
    summary = finish(debrief(flight, par=50))
    fuel_used = None if flight.status.fuel is None else 0
    assert summary == Debrief(flight.world.reason(), fuel_used, level=flight.status.level)


def test_a_flight_that_is_not_over_is_refused():
    with pytest.raises(ValueError, match="flight must be over"):
        finish(debrief(Flight(find_mode("course"), 7)))

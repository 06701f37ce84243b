"""The debrief says what happened, and its claims are checked by flying them."""

import pytest

from moonlander import Game, Thrusters
from moonlander.flight.autopilot import Autopilot, plan_landing
from moonlander.flight.debrief import debrief
from moonlander.flight.flight import Flight
from moonlander.flight.search import finish
from moonlander.flight.timeline import Timeline
from moonlander.modes.games.course import MODE, Course
from moonlander.modes.registry import find_mode, mode_names
from tests.flight.flying import COAST, DOWN, LEFT, after, flown_by, near_deck
from tests.modes.scenario import stored_flight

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


@pytest.mark.parametrize("crash", CRASHES)
def test_the_autopilot_lands_from_the_last_chance_and_from_no_later_tick(crash):
    seed = 2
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


def test_a_crash_is_told_with_the_last_chance_and_no_talk_of_par():
    summary = finish(debrief(flown(7, CRASHES["free fall"])))
    assert (summary.rating, summary.stars, summary.last_chance) == ("", None, 57)
    assert summary.lines() == [
        "Came down a hair left of the platform, and too fast.",
        "The autopilot could have saved it 0.3 s before impact.",
    ]


def test_a_dry_tank_is_named():
    lines = finish(debrief(flown(7, CRASHES["straight up until dry"]))).lines()
    assert lines[1] == "The engine had run out of fuel."
    assert len(lines) == 3
    assert max(map(len, lines)) <= 58


def test_a_landing_is_rated_says_what_the_next_star_needs_and_has_no_last_chance():
    summary = finish(debrief(perfect(7)))
    assert summary.fuel_used == summary.par
    assert (summary.rating, summary.last_chance, summary.rewind_to) == ("Good", None, None)
    assert summary.lines() == [
        "Touched down at speed 3.0; the limit is 3.",
        "Good landing! Used 43 fuel; par is 43.",
        "Next star: touch down at speed 1.5 or less.",
    ]


def test_a_par_that_is_passed_in_is_used():
    summary = finish(debrief(perfect(7), par=10))
    assert (summary.par, summary.stars.total, summary.rating) == (10, 0, "Safe")


def test_a_timeline_that_is_passed_in_gives_the_same_debrief_however_far_it_has_got():
    flight = flown(7, CRASHES["dithering"])
    timeline = Timeline(flight.mode, 7, flight.keys)
    timeline.flight_at(20)
    assert finish(debrief(flight, timeline=timeline)) == finish(debrief(flight))


def test_a_start_that_cannot_be_won_has_no_par_and_no_last_chance():
    mode = MODE._replace(start=lambda seed: Course(near_deck(0, 240, fuel=44)))
    summary = finish(debrief(Flight(mode, 1, [COAST] * 100)))
    assert (summary.par, summary.last_chance, summary.rewind_to) == (None, None, 0)
    assert summary.lines() == ["Hit the deck at speed 6.9; the limit is 3."]


@pytest.mark.parametrize("mode", mode_names()[1:])
def test_other_modes_have_no_par_and_rewind_to_before_the_fall_got_too_fast(mode):
    flight = flown(7, CRASHES["free fall"], mode)
    summary = finish(debrief(flight, par=50))
    assert (summary.par, summary.stars, summary.last_chance) == (None, None, None)
    assert summary.lines()[0] == flight.world.reason()
    rewound = Flight(flight.mode, 7, flight.keys[: summary.rewind_to])
    assert 0 < -rewound.status.dy < flight.mode.speed_limit
    assert len(flight.keys) - summary.rewind_to >= 3 * flight.mode.tick_rate


def test_a_rewind_with_no_autopilot_goes_back_to_when_there_was_fuel():
    flight = flown(7, CRASHES["straight up until dry"], "vector")
    rewound = Flight(flight.mode, 7, flight.keys[: finish(debrief(flight)).rewind_to])
    assert rewound.status.fuel == 100


def test_a_landing_with_no_par_gives_its_fuel_if_it_has_a_tank():
    assert finish(debrief(stored_flight("taxi"))).remarks == ()
    flight = stored_flight("vector")
    assert finish(debrief(flight)).remarks == (f"Used {400 - flight.status.fuel} fuel.",)


def test_a_run_of_levels_is_told_by_its_level_and_score():
    flight = stored_flight("arcade")
    score = flight.status.score
    assert finish(debrief(flight)).lines()[-1] == f"Reached level 3, with {score:,} points."


def test_a_flight_that_is_not_over_is_refused():
    with pytest.raises(ValueError, match="flight must be over"):
        finish(debrief(Flight(find_mode("course"), 7)))

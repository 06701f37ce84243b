"""Checks every aid by flying its claims. test_changed_rules.py runs this on an edited package."""

import sys
from itertools import repeat

from moonlander import Thrusters
from moonlander.flight.autopilot import find_par, plan_landing
from moonlander.flight.debrief import debrief
from moonlander.flight.flight import Flight
from moonlander.flight.guides import BrakeWarning, braking_cue, coasting_path
from moonlander.flight.route import least_fuel
from moonlander.flight.search import finish
from moonlander.model import rules
from moonlander.modes.registry import default_mode, find_mission, missions

COAST, DOWN = Thrusters(), Thrusters(bottom=True)


def check_the_autopilot(start):
    """Return whether it lands."""
    plan, par = finish(plan_landing(start.game())), finish(find_par(start.seed, start.mode))
    if plan is None:
        assert par is None
        return False
    flight = Flight(start.mode, start.seed, plan)
    assert (flight.status.outcome, flight.fuel_used) == ("landed", par or 0)
    summary = finish(debrief(flight, par))
    assert summary.stars is None if par is None else summary.stars.thrifty
    return True


def check_a_fall(start):
    flight = start.copy()
    flight.fly(repeat(COAST, 500))
    assert coasting_path(start.world, 500)[1] == flight.is_over
    if flight.is_over and (chance := finish(debrief(flight)).last_chance) is not None:
        rescue = Flight(start.mode, start.seed, flight.keys[:chance])
        rescue.fly(finish(plan_landing(rescue.game())))
        assert rescue.status.outcome == "landed"


def check_the_cue(start):
    cue = braking_cue(start.game())
    if cue is None:
        assert not BrakeWarning().shows(start.game())
        return
    flight = Flight(start.mode, start.seed, [COAST] * cue.frames)
    while not flight.is_over and flight.status.dy < -rules.LANDING_SPEED:
        flight.step(DOWN)
    assert flight.status.dy >= -rules.LANDING_SPEED


def check(modes_and_seeds):
    """Return how many of the starts the autopilot lands."""
    starts = [Flight(mode, seed) for mode, seed in modes_and_seeds]
    for start in starts:
        least_fuel(start.game())
        check_a_fall(start)
        check_the_cue(start)
        assert start.mode.prompt is None or start.mode.prompt(start.world)
    return sum(map(check_the_autopilot, starts))


if __name__ == "__main__":
    seeds, chosen = (7, 104), [find_mission(2), find_mission(17)]
    if "--all" in sys.argv:
        seeds, chosen = range(20), missions()
    print(check([(default_mode(), seed) for seed in seeds]), check([(m, 0) for m in chosen]))

"""The twenty missions: each is pinned, can be won with three stars, and has every aid."""

import re
from hashlib import sha256
from pathlib import Path

import pytest

from moonlander.errors import BadInputError
from moonlander.flight.autopilot import find_par, plan_landing
from moonlander.flight.debrief import debrief
from moonlander.flight.flight import Flight
from moonlander.flight.guides import braking_cue, coasting_path
from moonlander.flight.replay.replay import Replay
from moonlander.flight.search import finish
from moonlander.modes.registry import find_mission, find_mode, games, missions, register
from tests.modes.scenario import keys, reading, stored_replay
from tools.difficulty import landings

# Stored replays depend on these. Each is a mission's par, and a digest of its start and terrain.
PINNED = {
    1: (42, "edf008f82ac3"),
    2: (58, "8f65cef24370"),
    3: (57, "9def668fdeea"),
    4: (79, "7b1b3b7868fd"),
    5: (74, "8d3fdf9cb550"),
    6: (86, "54382adba442"),
    7: (62, "0e7c58aa27a9"),
    8: (249, "8be5f24e428b"),
    9: (64, "5c7cb0eaab88"),
    10: (127, "711145ad4691"),
    11: (63, "fcc9442ad0dc"),
    12: (69, "5bfc2a23a516"),
    13: (123, "03f9f0866a08"),
    14: (66, "048772de66fb"),
    15: (69, "256145593531"),
    16: (60, "b865210240c3"),
    17: (77, "668c9643469a"),
    18: (160, "643d0a6f30aa"),
    19: (21, "ebd7a63a08aa"),
    20: (111, "7bd232d552af"),
}


@pytest.fixture(params=range(1, 21))
def mission(request):
    return find_mission(request.param)


def digest(mission):
    start = mission.start(mission.fresh_seed()).status()
    ground = [number for vertex in start.surface.vertices for number in vertex]
    numbers = (start.x, start.y, start.dx, start.dy, start.fuel, *start.bounds, *ground)
    return sha256(" ".join(f"{number:.6f}" for number in numbers).encode()).hexdigest()[:12]


def test_there_are_twenty_with_names_of_their_own_and_they_are_not_games():
    assert [mode.name for mode in missions()] == [f"mission-{n}" for n in range(1, 21)]
    assert len({mode.title for mode in missions()}) == 20
    assert all(find_mode(mode.name.upper()) is find_mission(mode.mission) for mode in missions())
    assert [mode.mission for mode in games()] == [None] * 5


@pytest.mark.parametrize("number", [0, -1, 21])
def test_a_number_that_is_no_mission_is_refused(number):
    with pytest.raises(BadInputError, match=f"no mission {number}; the missions are 1 to 20"):
        find_mission(number)


def test_a_game_cannot_take_a_missions_name():
    with pytest.raises(ValueError, match="already a mode called 'mission-3'"):
        register(games()[0]._replace(name="mission-3"))


def test_its_words_fit_and_its_thrifty_star_leaves_fuel_in_the_tank(mission):
    assert len(mission.display_name) <= 22
    assert len(mission.goal) <= 56
    assert PINNED[mission.mission][0] < mission.thrifty_fuel < mission.start(0).status().tank


def test_it_never_changes_and_no_seed_changes_it(mission):
    par = finish(find_par(mission.fresh_seed(), mission))
    assert (par, digest(mission)) == PINNED[mission.mission]
    assert mission.start(12345).status() == mission.start(mission.fresh_seed()).status()


def test_its_stored_flight_earns_three_stars_and_stays_in_a_view_of_400_by_400(mission):
    replay = stored_replay(mission.name)
    flight = Flight(mission, replay.seed)
    for tick in replay.keys:
        flight.step(tick)
        view, world, x, y = flight.status.view, flight.status.bounds, *flight.status[1:3]
        assert (view.width, view.height) == (400, 400)
        assert world.contains(view.left, view.bottom)
        assert world.contains(view.right, view.top)
        assert view.contains(x, min(y, world.top))
    assert Replay.of(flight) == replay
    assert finish(debrief(flight)).stars.total == 3


def test_doing_nothing_is_a_crash_that_the_guide_foresees_and_a_rewind_can_save(mission):
    flight = Flight(mission, mission.fresh_seed())
    path, _ = coasting_path(flight.world, 1000)
    flight.fly([keys()] * 1000)
    assert (flight.status.outcome, path[-1]) == ("crashed", flight.status[1:3])
    summary = finish(debrief(flight))
    assert summary.last_chance is not None
    rewound = Flight(mission, flight.seed, flight.keys[: summary.rewind_to])
    rewound.fly(finish(plan_landing(rewound.game())))
    assert rewound.status.outcome == "landed"


def test_the_braking_cue_works_in_a_tall_world():
    def arrival(coast):
        return Flight(find_mission(10), 0, [keys()] * coast + [keys("D")] * 100).status.dy

    cue = braking_cue(Flight(find_mission(10), 0).game())
    assert arrival(cue.frames + 1) < -3 <= arrival(cue.frames)


def test_an_instrument_points_to_a_platform_that_can_be_out_of_sight():
    assert reading(find_mission(8).start(0), "PLATFORM").value == "→1091"
    assert len(find_mission(1).start(0).readings()) == 3


def test_the_simulated_player_lands_the_first_nearly_always_and_the_last_now_and_then():
    first, last = (len(landings(find_mission(number), 40)) / 40 for number in (1, 20))
    assert first >= 0.9
    assert 0.1 <= last <= 0.6


def test_the_table_of_difficulty_is_for_these_missions_and_they_grow_harder():
    page = (Path(__file__).parents[2] / "docs/development/difficulty.md").read_text("utf-8")
    rows = [line.strip("| ").split(" | ") for line in re.findall(r"(?m)^\| \d+ \|.*", page)]
    assert [(row[1], *map(int, row[2:5])) for row in rows] == [
        (mode.title, mode.start(0).status().tank, PINNED[mode.mission][0], mode.thrifty_fuel)
        for mode in missions()
    ]
    rates = [float(row[5].rstrip("%")) for row in rows]
    assert rates == sorted(rates, reverse=True)

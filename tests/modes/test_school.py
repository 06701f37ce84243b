"""Flight school's prompts teach: a simulated pupil who does only what they say lands."""

import re
from collections import deque

import pytest

from moonlander import Thrusters
from moonlander.flight.flight import Flight
from moonlander.modes.registry import find_mission, missions
from tests.modes.scenario import keys

LESSONS = range(1, 5)
TAP = 6  # frames


def obey(lesson, reaction, blunder=()):
    """Hold and tap as told, `reaction` frames late. After a tap, wait to see what it did."""
    flight = Flight(lesson, lesson.fresh_seed(), blunder)
    prompts, unread = [], deque([""] * reaction)
    tapped, since_tap = "", 1000
    while not flight.is_over:
        prompts.append(lesson.prompt(flight.world))
        unread.append(prompts[-1])
        read, since_tap = unread.popleft(), since_tap + 1
        if (asked := re.search(r"Tap \{(\w+)", read)) and since_tap > TAP + reaction:
            tapped, since_tap = asked[1], 0
        side = {tapped: True} if since_tap < TAP else {}
        flight.step(Thrusters(bottom="Hold {bottom}" in read, **side))
    return flight, prompts


@pytest.mark.parametrize("number", LESSONS)
def test_obeying_the_prompts_lands_with_any_reaction_from_150_to_400_ms(number):
    for reaction in range(4, 13):
        flight, prompts = obey(find_mission(number), reaction)
        assert flight.status.outcome == "landed", (reaction, flight.world.reason())
        assert all(0 < len(prompt) <= 52 for prompt in prompts)
        assert all(prompt.format(left="", right="", bottom="") for prompt in prompts)


@pytest.mark.parametrize("number", [1, 2, 4])
@pytest.mark.parametrize("letters", "LRD")
def test_the_prompts_recover_from_a_wrong_first_key(number, letters):
    flight, _ = obey(find_mission(number), 8, [keys(letters)] * 10)
    assert flight.status.outcome == "landed"


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_opens_by_naming_a_key_and_ignoring_it_is_a_crash(number):
    lesson = find_mission(number)
    assert "{" in lesson.prompt(lesson.start(0))
    flight = Flight(lesson, 0, [keys()] * 200)
    assert (flight.status.outcome, lesson.prompt(flight.world)) == ("crashed", "")


def test_with_a_dry_tank_it_asks_for_no_burn():
    lesson = find_mission(1)
    assert lesson.prompt(Flight(lesson, 0, [keys("D")] * 200).world).startswith("Out of fuel.")


def test_only_the_first_four_missions_prompt():
    assert [mode.mission for mode in missions() if mode.prompt] == [*LESSONS]

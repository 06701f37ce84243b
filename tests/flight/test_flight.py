"""A flight is its seed and its keys, and a timeline finds any moment of it."""

import pytest

from moonlander.flight.flight import Flight
from moonlander.flight.search import finish
from moonlander.flight.timeline import LONGEST_COAST, Timeline
from moonlander.modes.games.course import MODE
from moonlander.modes.mode import Mode
from moonlander.modes.registry import mode_names
from tests.flight.flying import COAST, DOWN, LEFT
from tests.modes.scenario import stored_replay


def test_a_flight_is_flown_again_from_its_seed_and_keys():
    flight = Flight(MODE, 7)
    for keys in [LEFT, COAST, DOWN] * 10:
        flight.step(keys)
    assert (flight.is_over, flight.assisted, flight.fuel_used) == (False, False, 40)
    assert Flight(MODE, 7, flight.keys).status == flight.status


def test_a_flight_keeps_no_keys_after_its_end():
    flight = Flight(MODE, 7, [COAST] * 500)
    assert (flight.is_over, flight.status.outcome, len(flight.keys)) == (True, "crashed", 67)


def test_nothing_that_a_flight_hands_out_changes_it():
    flight = Flight(MODE, 7, [LEFT] * 3)
    flight.game().advance()
    flight.keys[:].clear()
    with pytest.raises(TypeError):
        flight.keys[0] = DOWN
    assert flight.keys == [LEFT] * 3
    assert flight.world.status() == Flight(MODE, 7, [LEFT] * 3).status


def test_a_copy_stays_assisted_and_flies_on_by_itself():
    flight = Flight(MODE, 7, [LEFT] * 3)
    flight.mark_assisted()
    twin = flight.copy()
    twin.step(DOWN)
    assert (twin.assisted, twin.keys, flight.keys) == (True, [LEFT] * 3 + [DOWN], [LEFT] * 3)
    assert flight.world.status() == flight.status != twin.status


@pytest.mark.parametrize("name", mode_names())
def test_a_seek_in_any_order_gives_the_flight_as_it_was(name):
    mode, seed, keys, _ = stored_replay(name)
    flight = Flight(mode, seed)
    history = [flight.status, *[flight.step(each) or flight.status for each in keys]]
    timeline = Timeline(mode, seed, keys)
    for tick in [min(each, len(keys)) for each in (33, 0, len(keys), 31, 32, 64, len(keys) // 2)]:
        there = timeline.flight_at(tick)
        assert (there.status, there.keys) == (history[tick], keys[:tick])
        there.step(DOWN)  # this must not reach the timeline
    assert [sample.altitude for sample in timeline.samples] == [now.altitude for now in history]


def test_it_flies_on_to_the_end_with_the_keys_released_and_a_seek_stops_at_either_end():
    timeline = Timeline(MODE, 7, [DOWN])
    assert (timeline.length, timeline.is_complete) == (0, False)
    end = timeline.flight_at(10**9)
    assert (end.is_over, timeline.is_complete, timeline.length) == (True, True, len(end.keys))
    assert (timeline.keys_at(0), timeline.keys_at(1)) == (DOWN, COAST)
    assert timeline.flight_at(-5).keys == []


def test_a_sample_has_the_speeds_the_fuel_and_the_flames_that_led_to_it():
    timeline = Timeline(MODE, 7, [DOWN, DOWN, LEFT])
    finish(timeline.scan())
    assert [sample.flames for sample in timeline.samples[:5]] == [COAST, DOWN, DOWN, LEFT, COAST]
    assert timeline.samples[2][1:4] == (0.4, -0.4, 494)


def test_a_scan_goes_in_short_stretches():
    timeline = Timeline(MODE, 7, [DOWN] * 10)
    assert [timeline.length for _ in timeline.scan()][:3] == [16, 32, 48]


def test_going_backwards_visits_every_tick():
    timeline = Timeline(MODE, 7, [DOWN] * 10)
    visited = [(tick, world.status()) for tick, world in timeline.backwards_from(70)]
    assert visited == [(tick, timeline.flight_at(tick).status) for tick in range(70, -1, -1)]


def test_a_flight_that_never_ends_is_given_up():
    class Adrift:
        now = MODE.start(7).status()

        def step(self, keys): ...

        def status(self):
            return self.now

        def flames(self, keys):
            return keys

        def copy(self):
            return self

    timeline = Timeline(Mode("adrift", "", "", 30, lambda seed: Adrift(), MODE.controls), 0, [DOWN])
    finish(timeline.scan())
    assert (timeline.is_complete, timeline.length) == (True, 1 + LONGEST_COAST)
    assert not timeline.flight_at(10**9).is_over

"""Thirty ticks a second, on a fast machine or a slow one."""

from itertools import cycle, islice

import pytest

from moonlander.window.timestep import FRAME, FixedTimestep


def ticks(gaps):
    timestep = FixedTimestep(30)
    return [timestep.due(gap) for gap in gaps]


@pytest.mark.parametrize("frames_a_second", [2.5, 5, 10, 24, 60, 144])
def test_a_machine_gets_30_ticks_a_second_however_fast_it_draws(frames_a_second):
    second_ten_seconds = ticks([1 / frames_a_second] * int(20 * frames_a_second))
    assert sum(second_ten_seconds[int(10 * frames_a_second) :]) == pytest.approx(300, abs=1)


def test_a_slow_machine_gets_them_though_its_frames_are_uneven():
    gaps = list(islice(cycle([0.14, 0.26, 0.001, 0.199]), 80))
    assert sum(ticks(gaps)) == pytest.approx(30 * sum(gaps), abs=1)


@pytest.mark.parametrize("stall", [0.2, 0.45, 3, 3600])
def test_a_stall_is_not_caught_up(stall):
    assert max(ticks([FRAME] * 9 + [stall] + [FRAME] * 9 + [stall])) == 1


def test_nor_is_it_on_a_slow_machine_or_after_another_stall():
    assert ticks([0.2, 0.2, 5, 0.2, 5, 5]) == [0, 6, 1, 6, 0, 1]

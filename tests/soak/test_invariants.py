"""Random frames of every mode and mission, against what must always hold."""

from collections import Counter
from math import isfinite
from random import Random

import pytest

from moonlander.flight.flight import Flight
from moonlander.flight.timeline import Timeline
from moonlander.modes.registry import find_mode, games, missions
from tests.modes.scenario import keys, stored_replay

COMBINATIONS = [keys(letters) for letters in ("L", "R", "D", "LR", "LD", "RD", "LRD")]
LONGEST_FLIGHT = 120  # seconds; with no limit on fuel, random kicks can climb for ever


def random_keys(chance, tick_rate):
    """Runs of keys, from a pilot who may be idle or frantic."""
    eagerness = chance.random() ** 2
    while True:
        held = chance.choice(COMBINATIONS) if chance.random() < eagerness else keys()
        yield from [held] * chance.randint(1, tick_rate)


def start_of_a_flight(name, chance):
    """A seed and its first keys. Some follow a win for a while, or few would come near a pad."""
    if chance.random() < 0.8:
        return chance.getrandbits(63), ()
    win = stored_replay(name)
    return win.seed, win.keys[: round(len(win.keys) * chance.random() ** 0.2)]


def check_tick(before, now, pressed, flight):
    assert all(map(isfinite, (now.x, now.y, now.dx, now.dy, now.altitude, now.angle)))
    assert now.view.left <= now.x <= now.view.right
    assert now.view.width / now.view.height == pytest.approx(before.view.width / before.view.height)
    if now.outcome == "flying":
        is_clear = now.y > now.surface.height_at(now.x)
        assert is_clear or flight.world.reason(), "a flying craft is inside the ground"
    if now.fuel is not None and now.level == before.level:
        assert 0 <= now.fuel <= before.fuel
        if pressed == keys() and not flight.mode.controls.on_press:
            assert now.fuel == before.fuel
        if before.fuel == 0 and now.altitude > 1e-6:
            assert now.dy < before.dy, "an empty tank held the craft up"
    assert (now.score or 0) >= (before.score or 0)


def check_ending(flight):
    end = flight.status
    flight.world.step(COMBINATIONS[-1])
    assert flight.world.status() == end
    assert flight.world.flames(COMBINATIONS[-1]) == keys()
    assert 0 < len(flight.world.reason()) <= 58
    assert end.outcome == "crashed" or end.altitude == 0
    assert (end.contact is not None) == (end.outcome == "crashed")


@pytest.mark.parametrize("name", [mode.name for mode in (*games(), *missions())])
def test_random_frames_keep_the_invariants(name, length, report):
    mode, chance = find_mode(name), Random(name)
    frames, outcomes = 0, Counter()
    while frames < (length(300, 50_000) if mode.mission else length(3_000, 1_000_000)):
        flight = Flight(mode, *start_of_a_flight(name, chance))
        script = random_keys(chance, mode.tick_rate)
        while not flight.is_over and len(flight.keys) < LONGEST_FLIGHT * mode.tick_rate:
            before, pressed = flight.status, next(script)
            flight.step(pressed)
            check_tick(before, flight.status, pressed, flight)
            frames += 1
        if flight.is_over:
            check_ending(flight)
        if outcomes.total() % 10 == 0:
            again = Timeline(mode, flight.seed, flight.keys).flight_at(len(flight.keys))
            assert again.status == flight.status
        outcomes[flight.status.outcome] += 1
    report(f"{name}: {frames:,} frames, {dict(outcomes)}")
    assert outcomes["crashed"] or outcomes["landed"]

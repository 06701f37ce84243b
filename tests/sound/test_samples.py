"""The synthesised samples: the right sounds, with no clicks and no clipping."""

from functools import cache

import pytest

from moonlander.app.synthesis import FULL_SCALE, synthesise
from moonlander.window.speaker import RATE
from tests.sound.listening import largest_step, peak, pitch, samples, trimmed

TUNE = ((9, 0.5), (None, 0.25), (21, 0.5), (-12, 0.01))
HELD = {"rumble": "engine", "tone": 137, "jets": "jets", "low fuel": "low fuel", "tune": TUNE}
EFFECTS = ("landing", "crash", "record")


@cache
def clip_of(name):
    return synthesise(HELD.get(name, name))


@pytest.mark.parametrize("name", [*HELD, *EFFECTS])
def test_a_sound_rises_from_nothing_and_can_be_heard(name):
    assert samples(clip_of(name).opening)[0] == 0
    wave = trimmed(samples(clip_of(name).opening))
    assert peak(wave[: RATE // 1000]) < peak(wave) / 7
    assert peak(wave[: RATE // 50]) > FULL_SCALE / 40


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_dies_away_to_nothing(name):
    wave = samples(clip_of(name).opening)
    assert wave[-1] == 0
    assert peak(wave[-RATE // 20 :]) < peak(wave) / 20


@pytest.mark.parametrize("name", HELD)
def test_a_loop_has_no_seam(name):
    opening, loop = map(samples, clip_of(name))
    for before in (opening, loop):
        assert abs(loop[0] - before[-1]) <= largest_step(loop)


@pytest.mark.parametrize(
    ("name", "hertz"), [("low fuel", 784), ("tune", 880), ("landing", 784), ("record", 1047)]
)
def test_notes_join_with_no_click(name, hertz):
    wave = samples(clip_of(name).opening)
    steepest_smooth_step = peak(wave) * 9 * hertz / RATE  # a sine and its overtone
    assert largest_step(wave) < steepest_smooth_step


@pytest.mark.parametrize("engine", ["rumble", "tone"])
def test_everything_at_once_does_not_clip(engine):
    clips = map(clip_of, [engine, "jets", "low fuel", "tune", *EFFECTS])
    assert sum(peak(samples(clip.opening + clip.loop)) for clip in clips) < FULL_SCALE


def test_the_engine_is_low_and_loud_and_the_jets_are_high_and_soft():
    rumble, hiss = (samples(clip_of(name).loop) for name in ("rumble", "jets"))
    assert 80 < pitch(rumble) < 400
    assert pitch(hiss) > 1500
    assert peak(hiss) < peak(rumble) / 2


def test_an_engine_tone_has_its_pitch():
    assert pitch(samples(clip_of("tone").loop)) == pytest.approx(137, abs=1)


def test_a_tune_has_its_pitches_rests_and_length():
    wave = samples(clip_of("tune").loop)
    assert len(wave) / RATE == pytest.approx(1.26, abs=0.001)
    assert pitch(wave[: RATE // 2]) == pytest.approx(440, abs=4)
    assert peak(wave[RATE // 2 : RATE * 3 // 4]) == 0
    assert pitch(wave[RATE * 3 // 4 : RATE * 5 // 4]) == pytest.approx(880, abs=4)


def test_the_low_fuel_warning_is_mostly_silence():
    wave = samples(clip_of("low fuel").loop)
    assert wave.count(0) > 0.8 * len(wave)

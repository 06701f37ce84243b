"""Every sound of the game, as mono 16-bit samples. Each is computed once."""

from functools import cache
from math import exp
from typing import NamedTuple

from moonlander.modes.mode import Note
from moonlander.window.sound.mix import Effect, Mix
from moonlander.window.sound.waves import (
    RATE,
    Wave,
    fade_in,
    faded,
    high_pass,
    low_pass,
    noise,
    pcm,
    rest,
    ring,
)

MIDDLE_C = 261.63

# Peaks, as shares of full scale. They sum to under 1, so nothing clips when all sound at once.
ENGINE_PEAK = 0.26
JETS_PEAK = 0.07
LOW_FUEL_PEAK = 0.07
TUNE_PEAK = 0.07
LANDING_PEAK = 0.14
CRASH_PEAK = 0.36
TONE_PEAK = 0.10  # in the engine's place; a tone seems far louder than a rumble


class Clip(NamedTuple):
    """`opening` plays once, and then `loop` for ever. An effect has no loop."""

    opening: bytes
    loop: bytes = b""


def held_clips(mix: Mix) -> set[Clip]:
    """The loops that make up `mix`."""
    clips = set()
    if mix.engine:
        clips.add(_rumble() if mix.engine_tone is None else _tone(mix.engine_tone))
    if mix.jets:
        clips.add(_hiss())
    if mix.low_fuel:
        clips.add(_beeps())
    if mix.tune:
        clips.add(_tune(mix.tune))
    return clips


@cache
def effect_clip(effect: Effect) -> Clip:
    """The sound of an ending."""
    return Clip({"landing": _chime, "crash": _crash}[effect]())


@cache
def _rumble() -> Clip:
    deep = low_pass(low_pass(noise(2.0), 160), 320)
    return _looped(high_pass(deep, 45), ENGINE_PEAK)


@cache
def _hiss() -> Clip:
    return _looped(high_pass(low_pass(low_pass(noise(1.0), 2500), 2500), 900), JETS_PEAK)


@cache
def _tone(hertz: int) -> Clip:
    # One second holds a whole number of cycles, so the loop has no seam.
    return _looped(ring(hertz, 1.0, decay=0), TONE_PEAK)


@cache
def _beeps() -> Clip:
    beep = pcm(faded(ring(784, 0.09, decay=8)), LOW_FUEL_PEAK)
    bar = beep + rest(0.07) + beep + rest(1.5)
    return Clip(bar, bar)


@cache
def _tune(notes: tuple[Note, ...]) -> Clip:
    played = b"".join(_note(*note) for note in notes)
    return Clip(played, played)


@cache
def _note(semitones: int | None, seconds: float) -> bytes:
    if semitones is None:
        return rest(seconds)
    return pcm(faded(ring(_hertz(semitones), seconds, decay=4)), TUNE_PEAK)


def _chime() -> bytes:
    """A rising major chord, each bell ringing on under the next."""
    seconds, stagger = 1.1, round(0.1 * RATE)
    chord = [0.0] * round(seconds * RATE)
    for order, semitones in enumerate((12, 16, 19)):
        bell = [0.0] * order * stagger + faded(ring(_hertz(semitones), seconds, decay=5))
        chord = [sum(pair) for pair in zip(chord, bell, strict=False)]
    return pcm(faded(chord), LANDING_PEAK)


def _crash() -> bytes:
    """A sharp crack over a long boom."""
    crack = low_pass(noise(1.5), 1200)
    boom = high_pass(low_pass(crack, 140), 35)
    blast = [
        sharp * exp(-9 * index / RATE) + 4 * deep * exp(-3 * index / RATE)
        for index, (sharp, deep) in enumerate(zip(crack, boom, strict=True))
    ]
    return pcm(faded(blast), CRASH_PEAK)


def _hertz(semitones: int) -> float:
    return MIDDLE_C * 2 ** (semitones / 12)


def _looped(wave: Wave, peak: float) -> Clip:
    return Clip(pcm(fade_in(wave), peak), pcm(wave, peak))

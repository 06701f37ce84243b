"""Every sound of the game, computed from noise and sine waves."""

from array import array
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from math import exp, sin, tau
from random import Random
from time import sleep
from typing import Literal, TypeVar

from moonlander.modes.mode import Note
from moonlander.window.speaker import RATE, SAMPLE_BYTES, Clip

Effect = Literal["landing", "crash", "record"]
# A number is an engine's tone in hertz, and notes are a tune.
Sound = Effect | Literal["engine", "jets", "low fuel"] | int | tuple[Note, ...]

_Wave = list[float]
_T = TypeVar("_T")

FULL_SCALE = 32767
_MIDDLE_C = 261.63
_EDGE = round(0.008 * RATE)  # a sound that starts or stops in fewer samples clicks

# Peaks, as shares of full scale. They sum to under 1, so nothing clips when all sound at once.
_ENGINE_PEAK = 0.24
_JETS_PEAK = 0.06
_LOW_FUEL_PEAK = 0.06
_TUNE_PEAK = 0.06
_LANDING_PEAK = 0.13
_RECORD_PEAK = 0.12
_CRASH_PEAK = 0.32
_TONE_PEAK = 0.09  # in the engine's place; a tone seems far louder than a rumble

# It opens with a rest, which leaves the landing's chime room to ring.
_FANFARE = ((None, 0.35), (7, 0.11), (12, 0.11), (16, 0.11), (19, 0.22), (16, 0.11), (24, 0.9))


def synthesise(sound: Sound) -> Clip:
    """The samples of a sound."""
    match sound:
        case "engine":
            deep = _low_pass(_low_pass(_noise(2.0), 160), 320)
            return _looped(_high_pass(deep, 45), _ENGINE_PEAK)
        case "jets":
            soft = _low_pass(_low_pass(_noise(1.0), 2500), 2500)
            return _looped(_high_pass(soft, 900), _JETS_PEAK)
        case "low fuel":
            beep = _pcm(_faded(_ring(784, 0.09, decay=8)), _LOW_FUEL_PEAK)
            bar = beep + _rest(0.07) + beep + _rest(1.5)
            return Clip(bar, bar)
        case "landing":
            return Clip(_chime())
        case "crash":
            return Clip(_crash())
        case "record":
            return Clip(_melody(_FANFARE, _RECORD_PEAK))
        case int(hertz):  # one second holds a whole number of cycles, so the loop has no seam
            return _looped(_ring(hertz, 1.0, decay=0), _TONE_PEAK)
        case notes:
            tune = _melody(notes, _TUNE_PEAK)
            return Clip(tune, tune)


def _melody(notes: Iterable[Note], peak: float) -> bytes:
    return b"".join(_note(semitones, seconds, peak) for semitones, seconds in notes)


@cache
def _note(semitones: int | None, seconds: float, peak: float) -> bytes:
    if semitones is None:
        return _rest(seconds)
    return _pcm(_faded(_ring(_hertz(semitones), seconds, decay=4)), peak)


def _chime() -> bytes:
    """A rising major chord, each bell ringing on under the next."""
    seconds, stagger = 1.1, round(0.1 * RATE)
    bells = [
        [0.0] * order * stagger + _faded(_ring(_hertz(semitones), seconds, decay=5))
        for order, semitones in enumerate((12, 16, 19))
    ]
    chord = [sum(samples) for samples in _paced(zip(*bells, strict=False))]
    return _pcm(_faded(chord), _LANDING_PEAK)


def _crash() -> bytes:
    """A sharp crack over a long boom."""
    crack = _low_pass(_noise(1.5), 1200)
    boom = _high_pass(_low_pass(crack, 140), 35)
    blast = [
        sharp * exp(-9 * index / RATE) + 4 * deep * exp(-3 * index / RATE)
        for index, (sharp, deep) in _paced(enumerate(zip(crack, boom, strict=True)))
    ]
    return _pcm(_faded(blast), _CRASH_PEAK)


def _hertz(semitones: int) -> float:
    return _MIDDLE_C * 2 ** (semitones / 12)


def _looped(wave: _Wave, peak: float) -> Clip:
    return Clip(_pcm(_fade_in(wave), peak), _pcm(wave, peak))


def _noise(seconds: float) -> _Wave:
    """White noise, the same every time."""
    random = Random(0).random
    return [random() - 0.5 for _ in _paced(range(round(seconds * RATE)))]


def _ring(hertz: float, seconds: float, decay: float) -> _Wave:
    """A soft tone with one overtone, which dies away by a factor of e `decay` times a second."""
    turn, fall = tau * hertz / RATE, -decay / RATE
    return [
        (sin(turn * index) + 0.25 * sin(2 * turn * index)) * exp(fall * index)
        for index in _paced(range(round(seconds * RATE)))
    ]


def _low_pass(wave: _Wave, hertz: float) -> _Wave:
    """Soften what is above `hertz`. The end of the result leads smoothly into its start."""
    pull = 1 - exp(-tau * hertz / RATE)
    lead_in = wave[-RATE // 20 :]
    level = 0.0
    smooth = [level := level + pull * (sample - level) for sample in _paced(lead_in + wave)]
    return smooth[len(lead_in) :]


def _high_pass(wave: _Wave, hertz: float) -> _Wave:
    """Soften what is below `hertz`."""
    return [sample - low for sample, low in _paced(zip(wave, _low_pass(wave, hertz), strict=True))]


def _fade_in(wave: _Wave) -> _Wave:
    return [sample * index / _EDGE for index, sample in enumerate(wave[:_EDGE])] + wave[_EDGE:]


def _faded(wave: _Wave) -> _Wave:
    """The wave, starting and ending at zero."""
    return _fade_in(_fade_in(wave[::-1])[::-1])


def _pcm(wave: _Wave, peak: float) -> bytes:
    """16-bit samples, of which the loudest is `peak` of full scale."""
    scale = peak * FULL_SCALE / max(map(abs, _paced(wave)))
    return array("h", (int(sample * scale) for sample in _paced(wave))).tobytes()


def _rest(seconds: float) -> bytes:
    return bytes(round(seconds * RATE) * SAMPLE_BYTES)


def _paced(samples: Iterable[_T]) -> Iterator[_T]:
    """The same samples, with a short sleep after each thousand.

    The window gives up the interpreter at every OpenGL call. From a thread that never slept, it
    would wait 5 ms each time to get it back, and the game would stutter.
    """
    remaining = iter(samples)

    def next_batch() -> list[_T]:
        sleep(0.0001)
        return list(islice(remaining, 1000))

    return chain.from_iterable(iter(next_batch, []))

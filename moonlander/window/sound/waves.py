"""The raw materials of synthesis: waves as lists of floats, and ways to shape them."""

from array import array
from math import exp, sin, tau
from random import Random

RATE = 22050  # samples a second
SAMPLE_BYTES = 2
FULL_SCALE = 32767
EDGE = round(0.008 * RATE)  # a sound that starts or stops in fewer samples clicks

Wave = list[float]


def noise(seconds: float) -> Wave:
    """White noise, the same every time."""
    random = Random(0).random
    return [random() - 0.5 for _ in range(round(seconds * RATE))]


def ring(hertz: float, seconds: float, decay: float) -> Wave:
    """A soft tone with one overtone, which dies away by a factor of e `decay` times a second."""
    turn, fall = tau * hertz / RATE, -decay / RATE
    return [
        (sin(turn * index) + 0.25 * sin(2 * turn * index)) * exp(fall * index)
        for index in range(round(seconds * RATE))
    ]


def low_pass(wave: Wave, hertz: float) -> Wave:
    """Soften what is above `hertz`. The end of the result leads smoothly into its start."""
    pull = 1 - exp(-tau * hertz / RATE)
    lead_in = wave[-RATE // 20 :]
    level = 0.0
    smooth = [level := level + pull * (sample - level) for sample in lead_in + wave]
    return smooth[len(lead_in) :]


def high_pass(wave: Wave, hertz: float) -> Wave:
    """Soften what is below `hertz`."""
    return [sample - low for sample, low in zip(wave, low_pass(wave, hertz), strict=True)]


def fade_in(wave: Wave) -> Wave:
    """The wave, starting at zero."""
    return [sample * index / EDGE for index, sample in enumerate(wave[:EDGE])] + wave[EDGE:]


def faded(wave: Wave) -> Wave:
    """The wave, starting and ending at zero."""
    return fade_in(fade_in(wave[::-1])[::-1])


def pcm(wave: Wave, peak: float) -> bytes:
    """16-bit samples, of which the loudest is `peak` of full scale."""
    scale = peak * FULL_SCALE / max(map(abs, wave))
    return array("h", [int(sample * scale) for sample in wave]).tobytes()


def rest(seconds: float) -> bytes:
    """16-bit samples of silence."""
    return bytes(round(seconds * RATE) * SAMPLE_BYTES)

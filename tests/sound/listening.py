"""Measures of 16-bit samples."""

from array import array
from itertools import pairwise

from moonlander.window.speaker import RATE


def samples(data):
    return array("h", data)


def peak(wave):
    return max(map(abs, wave), default=0)


def largest_step(wave):
    """A click is a step between two samples that is far larger than the sound's own."""
    return peak(after - before for before, after in pairwise(wave))


def pitch(wave):
    """Upward crossings of zero in a second: hertz for a tone, and brightness for a noise."""
    return sum(before < 0 <= after for before, after in pairwise(wave)) * RATE / len(wave)


def trimmed(wave):
    """From the first sample that sounds to the last."""
    sounding = [index for index, sample in enumerate(wave) if sample]
    return wave[sounding[0] : sounding[-1] + 1] if sounding else wave[:0]

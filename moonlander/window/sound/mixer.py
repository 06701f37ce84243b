"""Starts, fades and frees voices, until what sounds is what was asked for."""

from collections.abc import Callable
from typing import Protocol

from moonlander.window.sound.synthesis import Clip
from moonlander.window.sound.waves import RATE, SAMPLE_BYTES

STEP_SECONDS = 0.008
FULL = 12  # a voice's level drops by one each step of a fade
SWELL = 3  # and rises by this, if it is wanted again before the fade ends
DRAINED = -6  # below 0 it is silent, and waits for the device to catch up


class Voice(Protocol):
    """A clip that has begun to play."""

    def set_volume(self, volume: float) -> None: ...

    def stop(self) -> None: ...


class Mixer:
    """Gives each clip at most one voice, which is what keeps their sum from clipping."""

    def __init__(self, start_voice: Callable[[Clip], Voice]) -> None:
        self._start_voice = start_voice
        self._voices: dict[Clip, Voice] = {}
        self._levels: dict[Clip, int] = {}
        self._held: set[Clip] = set()
        self._due: set[Clip] = set()  # effects that have yet to start
        self._effect_ends: dict[Clip, float] = {}
        self._next_step = 0.0

    def hold(self, clips: set[Clip]) -> None:
        """Keep these loops sounding, and fade out any others."""
        self._held = clips

    def play(self, clip: Clip) -> None:
        """Start an effect. If it is still sounding, that fades out first."""
        self._effect_ends.pop(clip, None)
        self._due.add(clip)

    def hush(self) -> None:
        """Fade out everything, effects too."""
        self._held, self._due, self._effect_ends = set(), set(), {}

    def is_silent(self) -> bool:
        """Whether every voice has been freed."""
        return not self._voices

    def update(self, now: float) -> float | None:
        """Do what is due. Return the seconds until more will be, or None if nothing will."""
        self._effect_ends = {clip: end for clip, end in self._effect_ends.items() if end > now}
        if now >= self._next_step:
            self._next_step = now + STEP_SECONDS
            self._step_fades()
        self._start_voices(now)
        if any(self._is_fading(clip) for clip in self._voices):
            return self._next_step - now
        return min((end - now for end in self._effect_ends.values()), default=None)

    def _step_fades(self) -> None:
        for clip in list(filter(self._is_fading, self._voices)):
            level = self._levels[clip]
            level = min(max(level, 0) + SWELL, FULL) if self._is_wanted(clip) else level - 1
            self._levels[clip] = level
            self._voices[clip].set_volume(max(level, 0) / FULL)
            if level == DRAINED:
                self._voices.pop(clip).stop()
                del self._levels[clip]

    def _start_voices(self, now: float) -> None:
        for clip in (self._held | self._due) - self._voices.keys():
            self._voices[clip] = self._start_voice(clip)
            self._levels[clip] = FULL  # the clip's own opening fades it in
            if clip in self._due:
                self._due.remove(clip)
                self._effect_ends[clip] = now + len(clip.opening) / SAMPLE_BYTES / RATE

    def _is_wanted(self, clip: Clip) -> bool:
        return clip in self._held or clip in self._effect_ends

    def _is_fading(self, clip: Clip) -> bool:
        return not self._is_wanted(clip) or self._levels[clip] < FULL

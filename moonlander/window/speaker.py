"""Sound output. A thread of its own opens the device, makes the clips and fades them."""

import ctypes
import os
import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import Generic, NamedTuple, Protocol, TypeVar

RATE = 22050  # samples a second
SAMPLE_BYTES = 2

_STEP_SECONDS = 0.008
_FULL = 12  # a voice's level drops by one each step of a fade
_SWELL = 3  # and rises by this, if it is wanted again before the fade ends
_DRAINED = -6  # below 0 it is silent, and waits for the device to catch up
_LINGER_SECONDS = 0.5  # of silence before the device is paused, so that it has played all it had

Sound = TypeVar("Sound", bound=Hashable)


class Clip(NamedTuple):
    """Mono 16-bit samples: `opening` plays once, and then `loop`, if there is one, for ever."""

    opening: bytes
    loop: bytes = b""


class Voice(Protocol):
    """A clip that has begun to play."""

    def set_volume(self, volume: float) -> None: ...

    def stop(self) -> None: ...


class Mixer:
    """Starts, fades and frees voices, at most one for each clip. Volumes run from 0 to 1."""

    def __init__(self, start_voice: Callable[[Clip, float], Voice]) -> None:
        self._start_voice = start_voice
        self._voices: dict[Clip, Voice] = {}
        self._levels: dict[Clip, int] = {}
        self._volumes: dict[Clip, float] = {}
        self._held: set[Clip] = set()
        self._due: set[Clip] = set()  # effects that have yet to start
        self._effect_ends: dict[Clip, float] = {}
        self._next_step = 0.0

    def hold(self, volumes: Mapping[Clip, float]) -> None:
        """Keep these loops sounding, and fade out any others."""
        self._held = set(volumes)
        self._volumes.update(volumes)
        for clip in self._held & self._voices.keys():
            self._apply_volume(clip)

    def play(self, clip: Clip, volume: float) -> None:
        """Start an effect. If it is still sounding, that fades out first."""
        self._effect_ends.pop(clip, None)
        self._due.add(clip)
        self._volumes[clip] = volume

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
            self._next_step = now + _STEP_SECONDS
            self._step_fades()
        self._start_voices(now)
        if any(self._is_fading(clip) for clip in self._voices):
            return self._next_step - now
        return min((end - now for end in self._effect_ends.values()), default=None)

    def _step_fades(self) -> None:
        for clip in list(filter(self._is_fading, self._voices)):
            level = self._levels[clip]
            level = min(max(level, 0) + _SWELL, _FULL) if self._is_wanted(clip) else level - 1
            self._levels[clip] = level
            self._apply_volume(clip)
            if level == _DRAINED:
                self._voices.pop(clip).stop()

    def _start_voices(self, now: float) -> None:
        for clip in (self._held | self._due) - self._voices.keys():
            self._voices[clip] = self._start_voice(clip, self._volumes[clip])
            self._levels[clip] = _FULL  # the clip's own opening fades it in
            if clip in self._due:
                self._due.remove(clip)
                self._effect_ends[clip] = now + len(clip.opening) / SAMPLE_BYTES / RATE

    def _apply_volume(self, clip: Clip) -> None:
        self._voices[clip].set_volume(self._volumes[clip] * max(self._levels[clip], 0) / _FULL)

    def _is_wanted(self, clip: Clip) -> bool:
        return clip in self._held or clip in self._effect_ends

    def _is_fading(self, clip: Clip) -> bool:
        return not self._is_wanted(clip) or self._levels[clip] < _FULL


class Speaker(Generic[Sound]):
    """Plays sounds, or nothing where there is no audio device. No call waits for anything.

    A sound is any value that `make_clip` turns into samples. That happens once, on the sound
    thread: for those in `ahead`, as soon as it is idle. Make a Speaker after the window is open.
    """

    def __init__(self, make_clip: Callable[[Sound], Clip], ahead: Iterable[Sound] = ()) -> None:
        self._clip_of = cache(make_clip)
        self._ahead = list(ahead)
        self._requests: SimpleQueue[Callable[[Mixer], None] | None] = SimpleQueue()
        threading.Thread(target=self._close_at_exit, daemon=True).start()
        # Not a daemon, so that Python waits for the last fade before pyglet closes the device.
        threading.Thread(target=self._serve, name="sound").start()

    def hold(self, volumes: Mapping[Sound, float]) -> None:
        """Keep these sounds looping, each at its volume, and fade out whatever else was held."""
        held = list(volumes.items())
        self._requests.put(
            lambda mixer: mixer.hold({self._clip_of(sound): volume for sound, volume in held})
        )

    def play(self, sound: Sound, volume: float) -> None:
        """Play a sound once."""
        self._requests.put(lambda mixer: mixer.play(self._clip_of(sound), volume))

    def hush(self) -> None:
        """Fade out everything."""
        self._requests.put(Mixer.hush)

    def close(self) -> None:
        """Fade out everything, and end the sound thread."""
        self.hush()
        self._requests.put(None)

    def _close_at_exit(self) -> None:
        threading.main_thread().join()
        self.close()

    def _serve(self) -> None:
        with suppress(Exception):  # with no device, or one that has gone, the game goes on
            _prepare_thread()
            from moonlander.window import audio_device  # the import opens the device

            if audio_device.is_present():
                mixer = Mixer(audio_device.Voice)
                while request := self._next_request(mixer, audio_device.pause):
                    request(mixer)
                while (seconds := mixer.update(time.monotonic())) is not None:
                    time.sleep(seconds)
                return
        while self._requests.get():
            pass

    def _next_request(
        self, mixer: Mixer, pause_device: Callable[[], None]
    ) -> Callable[[Mixer], None] | None:
        """Keep the mixer going until there is a request. Those that have piled up come at once."""
        while self._requests.empty():
            timeout = mixer.update(time.monotonic())
            if self._ahead and timeout is None:
                self._clip_of(self._ahead.pop(0))
                continue
            with suppress(Empty):
                return self._requests.get(timeout=_LINGER_SECONDS if mixer.is_silent() else timeout)
            if timeout is None:
                pause_device()
                break
        return self._requests.get()


_ignore_message = ctypes.CFUNCTYPE(None)(lambda: None)


def _prepare_thread() -> None:
    """Do what the system's audio libraries need before this thread opens a device."""
    # pyglet would load these decoders, which clips do not need. That stops the window for several
    # frames, and prints warnings about their versions.
    for codec in ("ffmpeg_lib", "gstreamer"):
        sys.modules.setdefault(f"pyglet.media.codecs.{codec}", None)  # type: ignore[arg-type]
    if sys.platform == "win32":
        # XAudio2 needs COM, which pyglet starts on the main thread only.
        ctypes.windll.ole32.CoInitializeEx(None, 0)
    elif sys.platform == "linux":
        # With no sound card, OpenAL and ALSA would print a screenful that reads like a crash.
        os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_local(_ignore_message)

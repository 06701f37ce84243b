"""Plays clips through pyglet. Importing this module opens the audio device, which is slow."""

from ctypes import CFUNCTYPE, c_void_p, cast
from typing import Any

from pyglet.media import Player, Source, get_audio_driver
from pyglet.media.codecs.base import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.drivers.silent.adaptation import SilentDriver

from moonlander.window.speaker import RATE, SAMPLE_BYTES, Clip

_FORMAT = AudioFormat(channels=1, sample_size=8 * SAMPLE_BYTES, sample_rate=RATE)

# To keep in step with video, pyglet drops or repeats samples when clocks drift. That clicks.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e6


_driver: Any = get_audio_driver()  # type: ignore[no-untyped-call]


def is_present() -> bool:
    """Whether anything played would be heard."""
    return not isinstance(_driver, SilentDriver)


def pause() -> None:
    """Until the next voice, stop OpenAL from mixing silence, which is not free."""
    _call_openal_extension(b"alcDevicePauseSOFT")


def _call_openal_extension(name: bytes) -> None:
    """pyglet does not wrap these. Other drivers, and Apple's OpenAL, do without."""
    if type(_driver).__name__ != "OpenALDriver":
        return
    from pyglet.media.drivers.openal import lib_alc  # it loads only where OpenAL is installed

    device = lib_alc.alcGetContextsDevice(lib_alc.alcGetCurrentContext())
    if address := cast(lib_alc.alcGetProcAddress(device, name), c_void_p).value:
        CFUNCTYPE(None, c_void_p)(address)(device)


class EndlessSource(Source):
    """A clip that never runs out.

    `Player.loop` would leave a gap at each wrap, and a source that ended would have the window's
    thread tidy up a player that belongs to the sound thread.
    """

    def __init__(self, clip: Clip) -> None:
        self._unplayed = clip.opening
        self._loop: bytes = clip.loop or bytes(RATE * SAMPLE_BYTES)

    @property
    def audio_format(self) -> AudioFormat:  # type: ignore[override]
        return _FORMAT

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        while len(self._unplayed) < num_bytes:
            self._unplayed += self._loop
        data, self._unplayed = self._unplayed[:num_bytes], self._unplayed[num_bytes:]
        return AudioData(data, num_bytes)


class Voice:
    """One sounding clip. pyglet buffers most of a second ahead, so fades work on the volume."""

    def __init__(self, clip: Clip, volume: float) -> None:
        self._player = Player()
        self._player.volume = volume
        self._player.queue(EndlessSource(clip))
        self._player.play()
        _call_openal_extension(b"alcDeviceResumeSOFT")

    def set_volume(self, volume: float) -> None:
        self._player.volume = volume

    def stop(self) -> None:
        self._player.delete()

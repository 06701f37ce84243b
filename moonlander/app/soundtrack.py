"""The mute switch. A game that stays muted never opens the audio device."""

from collections.abc import Callable
from typing import Protocol

from moonlander.window.sound.mix import Effect, Mix


class Output(Protocol):
    """Something that makes sound."""

    def hold(self, mix: Mix) -> None:
        """Sound these until told otherwise."""

    def play(self, effect: Effect) -> None:
        """Sound this once."""

    def hush(self) -> None:
        """Fade everything out, also what was held."""

    def close(self) -> None:
        """Let go of the device."""


class Soundtrack:
    """A speaker with a mute switch. It starts muted, until the settings have been read."""

    def __init__(self, open_speaker: Callable[[], Output]) -> None:
        self._open_speaker = open_speaker
        self._speaker: Output | None = None
        self.is_muted = True

    def set_muted(self, muted: bool) -> None:
        """Switch the sound off or on."""
        self.is_muted = muted
        if muted:
            self.hush()
        elif self._speaker is None:
            self._speaker = self._open_speaker()

    def hold(self, mix: Mix) -> None:
        """Sound these until told otherwise."""
        if self._speaker and not self.is_muted:
            self._speaker.hold(mix)

    def play(self, effect: Effect) -> None:
        """Sound this once."""
        if self._speaker and not self.is_muted:
            self._speaker.play(effect)

    def hush(self) -> None:
        """Fade everything out."""
        if self._speaker:
            self._speaker.hush()

    def close(self) -> None:
        """Let go of the device."""
        if self._speaker:
            self._speaker.close()

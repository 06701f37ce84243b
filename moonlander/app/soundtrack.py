"""What the game sounds like at each moment, and how loud."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from moonlander.app.synthesis import Effect, Sound, synthesise
from moonlander.modes.mode import Note
from moonlander.window.speaker import Speaker


class Mix(NamedTuple):
    """The sounds that last as long as their cause does. `Mix()` is silence."""

    engine: bool = False
    jets: bool = False
    low_fuel: bool = False
    engine_tone: int | None = None  # a pitch in hertz, in place of the rumble
    tune: tuple[Note, ...] = ()


class Output(Protocol):
    """What a Soundtrack needs of a Speaker."""

    def hold(self, volumes: Mapping[Sound, float]) -> None: ...

    def play(self, sound: Sound, volume: float) -> None: ...

    def hush(self) -> None: ...

    def close(self) -> None: ...


def _open_speaker() -> Output:
    ahead: list[Sound] = ["engine", "jets", "crash", "landing", "low fuel", "record"]
    return Speaker(synthesise, ahead)


class Soundtrack:
    """The game's sound. Both volumes start at 0, and no audio device opens while they are."""

    def __init__(self, open_speaker: Callable[[], Output] = _open_speaker) -> None:
        self._open_speaker = open_speaker
        self._speaker: Output | None = None
        self._effects = self._music = 0.0
        self._mix = Mix()

    def set_volumes(self, effects: float, music: float) -> None:
        """Set how loud the effects and the music are, each from 0 to 1."""
        if (effects, music) != (self._effects, self._music):
            self._speaker = self._speaker or self._open_speaker()
            if self._effects and not effects:
                self._speaker.hush()
            self._effects, self._music = effects, music
            self._speaker.hold(self._volumes())

    def hold(self, mix: Mix) -> None:
        """Sound these until told otherwise."""
        if mix != self._mix:
            self._mix = mix
            if self._speaker:
                self._speaker.hold(self._volumes())

    def play(self, effect: Effect) -> None:
        """Sound this once."""
        if self._speaker and self._effects:
            self._speaker.play(effect, self._effects)

    def hush(self) -> None:
        """Fade everything out."""
        self._mix = Mix()
        if self._speaker:
            self._speaker.hush()

    def close(self) -> None:
        """Let go of the device."""
        if self._speaker:
            self._speaker.close()

    def _volumes(self) -> dict[Sound, float]:
        mix = self._mix
        volumes: dict[Sound, float] = {
            mix.engine_tone or "engine": self._effects * mix.engine,
            "jets": self._effects * mix.jets,
            "low fuel": self._effects * mix.low_fuel,
            mix.tune: self._music * bool(mix.tune),
        }
        return {sound: volume for sound, volume in volumes.items() if volume}

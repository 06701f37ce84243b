"""What the window asks to hear."""

from typing import Literal, NamedTuple

from moonlander.modes.mode import Note

Effect = Literal["landing", "crash"]


class Mix(NamedTuple):
    """The sounds that last as long as their cause does. `Mix()` is silence."""

    engine: bool = False
    jets: bool = False
    low_fuel: bool = False
    engine_tone: int | None = None  # a pitch in hertz, in place of the rumble
    tune: tuple[Note, ...] = ()

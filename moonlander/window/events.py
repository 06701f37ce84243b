"""What a window tells its program, and what the two can ask of each other. No pyglet is needed."""

from typing import NamedTuple, Protocol

from moonlander.window.picture import Picture


class KeyDown(NamedTuple):
    """A key ("A", "LEFT", "ENTER") or a controller button ("a", "left", "start") went down."""

    name: str
    position: str = ""  # what a US keyboard has in the same place, where that is known


class KeyUp(NamedTuple):
    """A key or a button came up. It has the name that it went down with."""

    name: str


class TextTyped(NamedTuple):
    """Characters, as the keyboard's layout makes them."""

    text: str


class Mouse(NamedTuple):
    """The mouse is at (x, y) on the picture's panel, and has done one thing."""

    x: float
    y: float
    did: str = "move"  # or "press", "drag" or "release", of the left button


class Wheel(NamedTuple):
    """The wheel turned by whole notches. Positive is up."""

    notches: int


class InputLost(NamedTuple):
    """The keys now go to another window, or a controller was unplugged. No key is held."""


Event = KeyDown | KeyUp | TextTyped | Mouse | Wheel | InputLost


class WindowControls(Protocol):
    """What a program can ask of its window."""

    def show_full_screen(self, is_on: bool) -> None:
        """Fill the screen, or go back to a window."""

    def copy_text(self, text: str) -> None:
        """Put text on the clipboard."""


class Program(Protocol):
    """What a window runs."""

    @property
    def is_done(self) -> bool:
        """Whether the window should close."""

    def attach(self, window: WindowControls) -> None:
        """Called once, when the first frame is up."""

    def handle(self, event: Event) -> None:
        """Act on the player's input."""

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def rest(self) -> float | None:
        """The seconds until `update` next has work: 0 while anything moves, None for never."""

    def picture(self, aspect: float) -> Picture:
        """What to show in a window that is `aspect` times as wide as it is high."""

    def close(self) -> None:
        """Save and let go. It is called once, however the program ends."""

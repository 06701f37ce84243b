"""What every screen has."""

from moonlander.drawing.frame import Item
from moonlander.modes.mode import View


class Screen:
    """A state of the window. It shows over the attempt's scene."""

    is_moving = False  # otherwise the window sleeps until the next event

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def effects(self) -> tuple[Item, ...]:
        """What it adds to the world."""
        return ()

    def overlay(self, panel: View) -> tuple[Item, ...]:
        """What it adds to the panel."""
        return ()

"""What a program hands to the renderer, and how it is fitted into a window of any shape."""

from typing import NamedTuple

from moonlander.drawing.frame import Item
from moonlander.geometry.surface import XY
from moonlander.geometry.view import View


class Dashboard(NamedTuple):
    """A band across the window, between two heights on the panel. It hides the backdrop."""

    bottom: float
    top: float
    items: tuple[Item, ...]


class Picture(NamedTuple):
    """Items in two spaces: the world, and a panel that stays put when the camera moves.

    `view` and `panel` are each fitted and centred in the window, and items go on past them to
    the window's edges. The layers are in painting order. Those that seldom change are cheap,
    because the renderer keeps their pixels.
    """

    panel: View  # it also gives all text its size
    view: View
    backdrop: tuple[Item, ...] = ()  # in the world; it seldom changes
    dashboard: Dashboard | None = None  # on the panel; it seldom changes
    actors: tuple[Item, ...] = ()  # in the world; their shapes are cut off at the dashboard
    readings: tuple[Item, ...] = ()  # on the panel
    overlay: tuple[Item, ...] = ()  # on the panel; put whatever changes often last

    def items(self) -> tuple[Item, ...]:
        """Everything, in painting order."""
        dashboard = self.dashboard.items if self.dashboard else ()
        return *self.backdrop, *dashboard, *self.actors, *self.readings, *self.overlay

    def on_panel(self, x: float, y: float, width: float, height: float) -> XY:
        """The place on the panel of a pixel, counted from the window's bottom left corner."""
        width, height = max(width, 1), max(height, 1)
        shown = visible(self.panel, width / height)
        return shown.left + shown.width * x / width, shown.bottom + shown.height * y / height


def visible(view: View, aspect: float) -> View:
    """All that shows when `view` is fitted into a window `aspect` times as wide as it is high."""
    width, height = max(view.width, view.height * aspect), max(view.height, view.width / aspect)
    return View(
        view.left - (width - view.width) / 2,
        view.bottom - (height - view.height) / 2,
        width,
        height,
    )

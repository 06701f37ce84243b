"""What the screens hand to the renderer."""

from typing import NamedTuple

from moonlander.drawing.frame import Item
from moonlander.geometry.view import View

PANEL_WIDTH = 400


class Layer(NamedTuple):
    """Items, and the rectangle of their space that fills the picture."""

    view: View
    items: tuple[Item, ...]


class Picture(NamedTuple):
    """Layers in painting order. The still ones are painted only when they change."""

    panel: View  # gives the picture its shape, and text its size
    still: tuple[Layer, ...]
    moving: tuple[Layer, ...]


def panel_for(view: View) -> View:
    """The space of instruments and menus: the course's world, cut to the shape of `view`."""
    height = round(PANEL_WIDTH * view.height / view.width)
    return View(-PANEL_WIDTH / 2, -PANEL_WIDTH / 2, PANEL_WIDTH, height)


def top_of(view: View) -> float:
    """The y of a view's upper edge."""
    return view.bottom + view.height


def fit(view: View, width: int, height: int) -> tuple[int, int, int, int]:
    """The left, bottom, width and height of the largest centred box with the shape of `view`."""
    scale = min(width / view.width, height / view.height)
    across, up = max(round(view.width * scale), 1), max(round(view.height * scale), 1)
    return (width - across) // 2, (height - up) // 2, across, up

"""The sky behind every world."""

from functools import lru_cache
from random import Random

from moonlander.drawing import palette
from moonlander.drawing.frame import Sprite
from moonlander.drawing.shapes import Fill, Shape, Stroke, faded, rectangle
from moonlander.modes.mode import View
from moonlander.window.picture import Layer, top_of

_AREA_PER_STAR = 1300


@lru_cache(maxsize=8)
def sky(panel: View) -> Layer:
    """Stars in a darkness that pales toward the horizon."""
    left, right, top = panel.left, panel.left + panel.width, top_of(panel)
    corners = rectangle(left, panel.bottom, right, top, palette.SPACE).points
    parts: list[Stroke | Fill] = [Fill(corners, (*[palette.HORIZON] * 2, *[palette.SPACE] * 2))]
    chance = Random(1969)
    for _ in range(int(panel.width * panel.height / _AREA_PER_STAR)):
        x, y = chance.uniform(left, right), chance.uniform(panel.bottom, top)
        brightness = chance.random() ** 2
        size = 0.6 + 0.6 * brightness
        parts.append(
            Stroke(((x, y), (x + size, y)), faded(palette.INK, 0.2 + 0.6 * brightness), size)
        )
    return Layer(panel, (Sprite("sky", Shape(tuple(parts))),))

"""The arcade game's levels: five pads in the mountains, and less fuel each time."""

from functools import lru_cache
from random import Random

from moonlander.drawing.frame import SMALL, Item, Sprite, Text
from moonlander.drawing.palette import CAUTION, INK
from moonlander.drawing.scenery import walls_shape
from moonlander.geometry.relief import moonscape, whole_between
from moonlander.geometry.surface import XY
from moonlander.model.seeds import random_stream
from moonlander.modes.handling import Start
from moonlander.modes.mode import View
from moonlander.modes.site import Pad, Site

SCREEN = View(0, 0, 800, 600)
START_HEIGHT = 550
FIRST_FUEL, FUEL_STEP, LEAST_FUEL = 3000, 250, 1000
PADS = ((35, 10), (35, 10), (35, 10), (50, 5), (50, 5))  # width and multiplier

_SPACING = 5
_LOWEST, _HIGHEST = 45, 260
_PAD_SCATTER = 30  # from the middle of its fifth of the world
_DECK_RISE = 4
_APRON, _BANK = 8, 30  # the ground beside a pad is level, and then blends into the hills


class WalledSite(Site):
    """A Site between two walls, whose pads show what they pay."""

    def offset(self, x: float, pad: Pad) -> float:
        return x - pad.x

    def _artwork(self) -> tuple[Item, ...]:
        walls = Sprite("edges", walls_shape(self.view.width))
        return walls, *super()._artwork(), *map(_label, self.pads)


@lru_cache(maxsize=8)  # every forecast and seek that crosses into a level asks for it again
def level_of(seed: int, level: int) -> tuple[Site, Start]:
    """One of a seed's levels, which count from 1."""
    chance = random_stream(seed, level)
    heights = moonscape(chance, int(SCREEN.width / _SPACING), _LOWEST, _HIGHEST)
    pads = _place_pads(chance, heights)
    ground: list[XY] = [(index * _SPACING, height) for index, height in enumerate(heights)]
    for pad in pads:
        ground = [(x, _levelled(x, y, pad)) for x, y in ground]
    fuel = max(FIRST_FUEL - FUEL_STEP * (level - 1), LEAST_FUEL)
    x = whole_between(chance, 100, int(SCREEN.width) - 100)
    return WalledSite(SCREEN, ground, pads), Start(x, START_HEIGHT, fuel=fuel)


def _place_pads(chance: Random, heights: list[float]) -> list[Pad]:
    pads = []
    for slot, (width, multiplier) in enumerate(sorted(PADS, key=lambda _: chance.random())):
        middle = SCREEN.width * (slot + 0.5) / len(PADS)
        x = middle + whole_between(chance, -_PAD_SCATTER, _PAD_SCATTER)
        pads.append(Pad(x, round(heights[round(x / _SPACING)]), width, multiplier))
    return pads


def _levelled(x: float, y: float, pad: Pad) -> float:
    wildness = min(max((abs(x - pad.x) - pad.width / 2 - _APRON) / _BANK, 0.0), 1.0)
    apron = pad.y - _DECK_RISE
    return round(apron + (y - apron) * wildness, 2)


def _label(pad: Pad) -> Text:
    colour = CAUTION if pad.multiplier == max(pay for _, pay in PADS) else INK
    return Text("pad label", f"x{pad.multiplier}", pad.x, pad.y - 25, SMALL, colour, "centre")

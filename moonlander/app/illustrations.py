"""The menus' pictures: the title, each game's terrain, and the lander with its keys."""

from functools import lru_cache
from itertools import pairwise
from textwrap import wrap

from moonlander.app.bindings import Action, Bindings
from moonlander.app.cards import CHARACTER, framed, text
from moonlander.drawing import palette
from moonlander.drawing.frame import MEDIUM, SMALL, Align, Item, Sprite
from moonlander.drawing.module import PAINTED
from moonlander.drawing.shapes import Colour, Fill, Shape, Stroke, blend, faded, rectangle
from moonlander.geometry.surface import XY, Surface
from moonlander.geometry.view import View
from moonlander.modes.mode import Controls, Mode

KEYS_HEIGHT = 66

_THUMBNAIL_SAMPLES, _PICTURED_SEED = 36, 7
# Each letter is some lines on a grid 4 wide and 6 tall.
_LETTERS = {
    "M": ("00 06 23 46 40",),
    "O": ("10 01 05 16 36 45 41 30 10",),
    "N": ("00 06 40 46",),
    "L": ("06 00 40",),
    "A": ("00 04 26 44 40", "02 42"),
    "D": ("00 06 36 45 41 30 00",),
    "E": ("46 06 00 40", "03 33"),
    "R": ("00 06 36 45 44 33 03", "23 40"),
    " ": (),
}
_LETTER_ADVANCE, _LETTER_SLANT = 6.0, 0.14


@lru_cache(maxsize=1)
def title_shape() -> Shape:
    """MOON LANDER in gold foil, 27 tall and centred on x = 0."""
    name, size = "MOON LANDER", 4.5
    left = -(len(name) * _LETTER_ADVANCE - 1) / 2
    lines = [
        tuple(
            (size * (left + n * _LETTER_ADVANCE + int(x) + _LETTER_SLANT * int(y)), size * int(y))
            for x, y in map(tuple, line.split())
        )
        for n, letter in enumerate(name)
        for line in _LETTERS[letter]
    ]
    coats = (faded(palette.FLAME, 0.16), 8), (palette.FOIL, 3.8), (palette.FLAME_CORE, 1.2)
    return Shape(tuple(Stroke(line, colour, width) for colour, width in coats for line in lines))


def thumbnail(mode: Mode, box: View, seed: int | None = None, is_dim: bool = False) -> Sprite:
    """A mode's ground, its pads and its start, stretched to fill a box."""
    tint = blend(palette.WHITE, palette.PANEL, 0.5 if is_dim else 0)
    usual_seed = _PICTURED_SEED if mode.varies else mode.fresh_seed()
    shape = _thumbnail_shape(mode, seed or usual_seed, box.width, box.height)
    return Sprite("thumbnail", shape, box.left, box.bottom, tint=tint)


@lru_cache(maxsize=64)
def _thumbnail_shape(mode: Mode, seed: int, width: float, height: float) -> Shape:
    """The artwork of a thumbnail. It is kept, as making a terrain takes a millisecond or two."""
    start = mode.start(seed).status()
    world = start.bounds or start.view

    def place(x: float, y: float) -> XY:
        across, up = (x - world.left) / world.width, (y - world.bottom) / world.height
        return width * min(max(across, 0), 1), height * min(max(up, 0), 0.92)

    is_dark = mode.night or not mode.starry
    sky = rectangle(0, 0, width, height, palette.SPACE if is_dark else palette.HORIZON)
    parts: list[Stroke | Fill] = [sky]
    if surface := start.surface:
        xs = [world.left + world.width * n / _THUMBNAIL_SAMPLES for n in range(_THUMBNAIL_SAMPLES)]
        ridge = tuple(place(x, surface.height_at(x) or 0) for x in (*xs, world.right))
        if not is_dark:
            parts += [
                Fill((a, b, (b[0], 0), (a[0], 0)), (palette.SHADED_ROCK,))
                for a, b in pairwise(ridge)
            ]
        parts.append(Stroke(ridge, palette.FAINT if mode.night else palette.RIDGE, 0.6))
        parts += [Stroke((place(*a), place(*b)), palette.GOOD, 1.6) for a, b in _decks(surface)]
    x, y = place(start.x, start.y)
    x = min(max(x, 1.5), width - 1.5)
    return Shape((*parts, rectangle(x - 1.5, y - 1.5, x + 1.5, y + 1.5, palette.FOIL)))


def lander(x: float, y: float, size: float, tint: Colour = palette.WHITE) -> Sprite:
    """The module, as an illustration."""
    return Sprite("illustration", PAINTED.body, x, y, 0, (size, size), tint)


def lander_with_keys(controls: Controls, bindings: Bindings, bottom: float) -> list[Item]:
    """The module with its flames lit, and beside each flame its key and what that does."""
    base, size = bottom + 36, 1.7
    body = lander(0, base, size)
    flames = PAINTED.flames if controls.sides_reversed else PAINTED.flames[:1]
    items: list[Item] = [body, *[body._replace(shape=flickers[0]) for flickers in flames]]
    engine, (left, right) = Action.BOTTOM, bindings.sides
    for action, x, y in ((engine, 0, bottom), (left, -34, base + 12), (right, 34, base + 12)):
        key = bindings.label(action) or "?"
        width = max(len(key) * CHARACTER + 8, 18)
        middle = x + width / 2 * ((x > 0) - (x < 0))
        items += (
            framed("key", View(middle - width / 2, y, width, 17), palette.PANEL, palette.CAUTION),
            text(
                key, middle, y + 4.5, palette.CAUTION, "centre", MEDIUM if len(key) == 1 else SMALL
            ),
        )
        does = bindings[action].does
        if action is engine:
            items.append(text(does, width / 2 + 6, y + 5, palette.DIM))
        else:
            align: Align = "left" if x > 0 else "right"
            items += [
                text(line, x * 0.85, y - 12 - 11 * row, palette.DIM, align)
                for row, line in enumerate(wrap(does, 18))
            ]
    return items


def _decks(surface: Surface) -> list[tuple[XY, XY]]:
    """The level stretches that stand between two walls."""
    corners = surface.vertices
    return [
        (left, right)
        for before, left, right, after in zip(*(corners[n:] for n in range(4)), strict=False)
        if before[0] == left[0] < right[0] == after[0] and left[1] == right[1]
    ]

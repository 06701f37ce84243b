"""The parts that every menu and message is made of."""

from functools import lru_cache
from textwrap import wrap

from moonlander.app.bindings import Action, Binding, key_for, printed
from moonlander.app.notice import Notice
from moonlander.drawing import palette
from moonlander.drawing.frame import SMALL, Item, Sprite, Text
from moonlander.drawing.shapes import Colour, Shape, faded, outline, rectangle
from moonlander.modes.mode import View

LINE = 13  # from one small line of text to the next
CHARACTER = 0.6 * SMALL  # the width of one

_BLOCK = Shape((rectangle(0, 0, 1, 1, palette.WHITE),))
_LONGEST_LINE = 58


def block(
    name: str, left: float, bottom: float, width: float, height: float, colour: Colour
) -> Item:
    """A plain rectangle."""
    return Sprite(name, _BLOCK, left, bottom, 0, (width, height), colour)


def card(top: float, bottom: float, half_width: float = 186, opacity: float = 1.0) -> Item:
    """A dark, centred backing for text."""
    shape = _card_shape(half_width, top - bottom)
    return Sprite("card", shape, 0, bottom, tint=faded(palette.WHITE, opacity))


def veil(panel: View) -> Item:
    """Dims everything behind a menu."""
    return block("veil", *panel, faded(palette.SPACE, 0.96))


def centred(text: str, y: float, colour: Colour = palette.INK, size: int = SMALL) -> Item:
    """A line across the middle."""
    return Text("line", text, 0, y, size, colour, "centre")


def hints(y: float, *offers: tuple[Action, str]) -> tuple[Item, ...]:
    """A centred row such as "R retry  N new", with the keys picked out."""
    keys = [key_for(action) for action, _ in offers]
    row = [(key, f" {words}  ") for key, (_, words) in zip(keys, offers, strict=True)]
    bright = "".join(key + " " * len(words) for key, words in row)[:-2]
    dim = "".join(" " * len(key) + words for key, words in row)[:-2]
    return centred(bright, y, palette.CAUTION), centred(dim, y, palette.DIM)


def key_row(binding: Binding, x: float, y: float) -> tuple[Item, ...]:
    """A binding's keys to the left of `x`, and what they do to its right."""
    keys = " ".join(map(printed, binding.keys))
    return (
        Text("keys", keys, x - CHARACTER, y, SMALL, palette.CAUTION, "right"),
        Text("does", binding.does, x + CHARACTER, y),
    )


def notice_items(notice: Notice, panel: View) -> tuple[Item, ...]:
    """A notice, above the instruments. A platform may be there, so it shows through."""
    lines = wrap(notice.text, _LONGEST_LINE, max_lines=5)
    bottom = panel.bottom + 42
    top = bottom + LINE * len(lines) + 6
    colour = palette.CAUTION if notice.is_warning else palette.INK
    return (
        card(top, bottom, max(map(len, lines)) * CHARACTER / 2 + 10, opacity=0.5),
        *[centred(line, top - LINE * row, colour) for row, line in enumerate(lines, 1)],
    )


@lru_cache(maxsize=16)
def _card_shape(half_width: float, height: float) -> Shape:
    backing = rectangle(-half_width, 0, half_width, height, faded(palette.PANEL, 0.86))
    return Shape((backing, outline(backing.points, palette.FAINT, 0.6)))

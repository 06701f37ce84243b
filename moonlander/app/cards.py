"""The parts that every menu and message is drawn from, in the panel's units."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from textwrap import wrap

from moonlander.app.notice import Notice
from moonlander.app.scene.instruments import STRIP
from moonlander.drawing import palette
from moonlander.drawing.frame import SMALL, Align, Item, Role, Sprite, Text
from moonlander.drawing.shapes import Colour, Shape, outline, rectangle
from moonlander.drawing.symbols import EMPTY_STAR, STAR
from moonlander.geometry.surface import XY
from moonlander.geometry.view import View

LINE = 13  # from one small line of text to the next
CHARACTER = 0.6 * SMALL  # the width of one
CARD_WIDTH = 380
MOST_STARS = 3

_LONGEST_LINE = 58
_GAP = 3


def text(
    words: str,
    x: float,
    y: float,
    colour: Colour = palette.INK,
    align: Align = "left",
    size: int = SMALL,
) -> Text:
    """A line with its baseline at `y`."""
    return Text("line", words, x, y, size, colour, align, Role.PANEL)


def centred(words: str, y: float, colour: Colour = palette.INK, size: int = SMALL) -> Text:
    """A line across the middle."""
    return text(words, 0, y, colour, "centre", size)


def framed(name: str, box: View, fill: Colour, rim: Colour) -> Sprite:
    """A rectangle with a thin rim."""
    return Sprite(name, _framed_shape(box.width, box.height, fill, rim), box.left, box.bottom)


def card(box: View) -> Sprite:
    """A dark backing for text."""
    return framed("card", box, palette.PANEL, palette.FAINT)


def star(x: float, y: float, is_earned: bool, size: float = 1.0) -> Sprite:
    """A star 10 across, centred on (x, y). Fonts differ in whether they have one."""
    if is_earned:
        return Sprite("star", STAR, x, y, 0, (5 * size, 5 * size), palette.CAUTION)
    return Sprite("missing star", EMPTY_STAR, x, y, 0, (5 * size, 5 * size), palette.DIM)


def stars(x: float, y: float, earned: int) -> list[Sprite]:
    """A row of stars from `x` rightward, beside a line of text whose baseline is `y`."""
    return [star(x + 4 + 9 * n, y + 3.5, n < earned, 0.85) for n in range(MOST_STARS)]


def shifted(items: Iterable[Item], dx: float, dy: float) -> list[Item]:
    """The same items in another place."""
    return [item._replace(x=item.x + dx, y=item.y + dy) for item in items]


def clear_place(
    panel: View, avoided: Sequence[View], height: float, headroom: float, low: bool = False
) -> View | None:
    """A card's box that is level with none of `avoided`, and under the top `headroom`, if any is.

    It goes as high as it can or, with `low`, as low as it can.
    """
    lowest, highest = panel.bottom + STRIP.height + _GAP, panel.top - headroom - height
    bottoms = [lowest, highest]
    for box in avoided:
        bottoms += box.bottom - _GAP - height, box.top + _GAP
    for bottom in sorted(bottoms, reverse=not low):
        is_clear = all(bottom >= box.top or bottom + height <= box.bottom for box in avoided)
        if is_clear and lowest <= bottom <= highest:
            return View(-CARD_WIDTH / 2, bottom, CARD_WIDTH, height)
    return None


def notice_items(notice: Notice, least: XY = (0, 0)) -> tuple[list[Item], float]:
    """A notice that stands on y = 0, and its height. It is at `least` so wide and so high."""
    lines = wrap(notice.text, _LONGEST_LINE, max_lines=6)
    width = max(max(map(len, lines), default=0) * CHARACTER + 20, least[0])
    height = max(LINE * len(lines) + 6, least[1])
    margin = (height - LINE * len(lines) - 6) / 2
    colour = palette.CAUTION if notice.is_warning else palette.INK
    backing = framed("notice", View(-width / 2, 0, width, height), palette.PANEL, palette.DIM)
    words = [
        centred(line, height - margin - LINE * row, colour) for row, line in enumerate(lines, 1)
    ]
    return [backing, *words], height


@lru_cache(maxsize=128)
def _framed_shape(width: float, height: float, fill: Colour, rim: Colour) -> Shape:
    backing = rectangle(0, 0, width, height, fill)
    return Shape((backing, outline(backing.points, rim, 0.7)))

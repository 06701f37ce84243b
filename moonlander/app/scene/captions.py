"""Words and pointers on the panel. The words step aside for the craft."""

from math import atan2, degrees, hypot

from moonlander.app.scene.instruments import STRIP
from moonlander.drawing import palette
from moonlander.drawing.frame import SMALL, Item, Role, Sprite, Text
from moonlander.drawing.shapes import Fill, Shape, ellipse, faded, outline
from moonlander.drawing.symbols import ARROW, block
from moonlander.geometry.surface import XY
from moonlander.geometry.view import View
from moonlander.modes.mode import Status

_MARGIN, _LINE = 10, 13
_STEP_ASIDE = 66  # more than the height of the craft with its flame, or of the inset
_INSET_RADIUS = 17
_RING = ellipse(0, 0, _INSET_RADIUS, _INSET_RADIUS, 32)
_INSET = Shape((Fill(_RING, (faded(palette.PANEL, 0.9),)), outline(_RING, palette.CAUTION, 0.9)))


def captions(
    caption: str, lead: int, facts: str, status: Status, panel: View, craft: View
) -> list[Item]:
    """The lines in the panel's corners.

    `caption` goes at the top left. The score, and the fuel that the player has over the ghost, go
    at the top right. The `facts` that the strip has no room for go above it.
    """
    left, right, y = panel.left + _MARGIN, panel.right - _MARGIN, panel.top - 15
    lines = [Text("caption", caption, left, y, SMALL, palette.GUIDE)] if caption else []
    race = f"{abs(lead)} fuel {'ahead' if lead > 0 else 'behind'}" if lead else ""
    race_colour = palette.GOOD if lead > 0 else palette.CAUTION
    for name, words, colour in (
        ("caption", _score_line(status), palette.INK),
        ("lead", race, race_colour),
    ):
        if words:
            line = Text(name, words, right, y, SMALL, colour, "right")
            if lines and _overlap(_box_of(line), _box_of(lines[0])):
                line = line._replace(y=y - _LINE)
            lines.append(line)
            y = line.y - _LINE
    if facts:
        lines.append(Text("caption", facts, right, STRIP.top + 4, SMALL, palette.DIM, "right"))
    return [clear_of(craft, line) for line in lines]


def prompt_items(prompt: str, panel: View, craft: View, deck: XY | None) -> tuple[Item, ...]:
    """Flight school's advice: above the instruments, or at the top if it would hide anything."""
    line = Text("prompt", prompt, 0, STRIP.top + 12, SMALL, palette.CAUTION, "centre")
    if _overlap(_box_of(line), craft) or (deck and deck[1] < line.y + 22):
        line = clear_of(craft, line._replace(y=panel.top - 36))
    left, bottom, width, height = _box_of(line)
    backing = faded(palette.PANEL, 0.85)
    return block("prompt backing", left - 7, bottom - 3, width + 14, height + 5, backing), line


def clear_of(craft: View, text: Text) -> Text:
    """A line of text, moved toward the middle of the panel if it would touch the craft."""
    if not _overlap(_box_of(text), craft):
        return text
    step = max(_STEP_ASIDE, craft.height + 2 * text.size)
    return text._replace(y=text.y + (step if text.y < STRIP.top + 50 else -step))


def inset_box(x: float, window: View) -> View:
    """The room that the inset takes, for a craft that is above the window at `x`."""
    room = _INSET_RADIUS + 2
    x = min(max(x, window.left + room), window.right - room)
    return View(x - room, window.top - 54, 2 * room, 54)


def inset(craft: list[Sprite], body: Sprite, box: View, height: str) -> list[Item]:
    """A craft that is above the window, in a ring under an arrow, and how far above it is."""
    x, y = box.left + box.width / 2, box.top - 7 - _INSET_RADIUS
    size = 0.85
    # The artwork's origin is between the feet, so turn it about the middle of the ring instead.
    turn = complex(0, -9 * size) * 1j ** (body.angle / 90)
    place = x + turn.real, y + turn.imag
    return [
        Sprite("pointer", ARROW, x, box.top - 1.5, 0, (6, 6), palette.CAUTION),
        Sprite("inset", _INSET, x, y),
        *[
            Sprite("inset craft", sprite.shape, *place, body.angle, (size, size), role=Role.PANEL)
            for sprite in craft
            if sprite.x == body.x
        ],
        Text("pointer", height, x, box.bottom + 2, SMALL, palette.CAUTION, "centre"),
    ]


def deck_pointer(deck: XY, window: View) -> list[Item]:
    """An arrow at the window's border that points to a deck beyond it, if the deck is."""
    x = min(max(deck[0], window.left + 5), window.right - 5)
    y = min(max(deck[1], STRIP.top + 4), window.top - 5)
    dx, dy = deck[0] - x, deck[1] - y
    if hypot(dx, dy) < 6:
        return []
    angle = degrees(atan2(dy, dx)) - 90
    return [Sprite("deck pointer", ARROW, x, y, angle, (9, 10), palette.GOOD)]


def _score_line(status: Status) -> str:
    level = "" if status.level is None else f"LEVEL {status.level}"
    score = "" if status.score is None else f"SCORE {status.score:,}"
    return f"{level}  {score}".strip()


def _box_of(text: Text) -> View:
    width = 0.6 * text.size * len(text.text)
    left = text.x - {"left": 0, "centre": width / 2, "right": width}[text.align]
    return View(left, text.y - text.size / 4, width, text.size * 1.1)


def _overlap(a: View, b: View) -> bool:
    return a.left < b.right and b.left < a.right and a.bottom < b.top and b.bottom < a.top

"""The frame that the draw helpers add to.

The course's `draw()` methods take no arguments, so the open frame is ambient state.
"""

from __future__ import annotations

from contextvars import ContextVar, Token
from enum import Enum, auto
from typing import Literal, NamedTuple

from moonlander.drawing.palette import INK, WHITE
from moonlander.drawing.shapes import Colour, Shape

Align = Literal["left", "centre", "right"]

SMALL, MEDIUM, LARGE = 10, 13, 19  # text heights


class Role(Enum):
    """What an item is. A window treats each kind in its own way."""

    BACKDROP = auto()  # scenery that never moves
    ACTOR = auto()  # anything else that has a place in the world
    CRAFT = auto()  # the body of the craft that is being flown
    FLAME = auto()  # one of that craft's flames
    PANEL = auto()  # an instrument: it keeps its distance from the bottom left corner
    MESSAGE = auto()  # a headline: it keeps its distance from the middle of the top


class Sprite(NamedTuple):
    """A named shape: turned anticlockwise by `angle` degrees, stretched, placed and tinted."""

    name: str
    shape: Shape
    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0
    stretch: tuple[float, float] = (1.0, 1.0)
    tint: Colour = WHITE
    role: Role = Role.ACTOR


class Text(NamedTuple):
    """One named line of text, with its baseline at `y`."""

    name: str
    text: str
    x: float
    y: float
    size: int = SMALL
    colour: Colour = INK
    align: Align = "left"
    role: Role = Role.ACTOR


Item = Sprite | Text

_open_frame: ContextVar[Frame] = ContextVar("open_frame")


class Frame:
    """What was drawn, in order. It collects while its `with` block runs."""

    __slots__ = ("_items", "_token")

    def __init__(self) -> None:
        self._items: list[Item] = []
        self._token: Token[Frame]

    @property
    def items(self) -> list[Item]:
        """A copy of everything that was drawn."""
        return list(self._items)

    def add(self, *items: Item) -> None:
        """Draw these on top of what is there."""
        self._items += items

    def named(self, name: str) -> list[Item]:
        """The items called `name`."""
        return [item for item in self._items if item.name == name]

    def texts(self) -> list[str]:
        """Every line of text."""
        return [item.text for item in self._items if isinstance(item, Text)]

    def __enter__(self) -> Frame:
        self._token = _open_frame.set(self)
        return self

    def __exit__(self, *error: object) -> None:
        _open_frame.reset(self._token)


def newFrame() -> Frame:
    """An empty frame: `with newFrame() as frame:` collects what the helpers draw."""
    return Frame()


def draw(*items: Item) -> None:
    """Add to the open frame."""
    try:
        _open_frame.get().add(*items)
    except LookupError:
        raise RuntimeError("no frame is open: draw inside `with newFrame() as frame:`") from None

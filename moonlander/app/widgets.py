"""The three widgets that every menu is made of, and the focus that moves among them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from moonlander.app.cards import CHARACTER, framed, text
from moonlander.drawing import palette
from moonlander.drawing.frame import Item, Sprite
from moonlander.drawing.shapes import Shape, blend, faded
from moonlander.drawing.symbols import block
from moonlander.geometry.view import View
from moonlander.window.events import Mouse

ROW_HEIGHT = 17
GAP = 3

_PADDING = 6
_FILL = faded(blend(palette.PANEL, palette.GUIDE, 0.07), 0.94)
_FOCUS_FILL = blend(palette.PANEL, palette.GUIDE, 0.27)


class Button(NamedTuple):
    """It does one thing. With `art` of its own, its label is not drawn."""

    label: str
    on_choose: Callable[[], None]
    key: str = ""  # the shortcut to show
    box: View = View(0, 0, 0, 0)
    art: tuple[Item, ...] = ()

    def items(self) -> list[Item]:
        """What is drawn on its backing."""
        if self.art:
            return list(self.art)
        left, y = self.box.left + (self.box.width - self.text_width()) / 2, _baseline(self.box)
        indent = self.text_width() - len(self.label) * CHARACTER
        return [text(self.key, left, y, palette.CAUTION), text(self.label, left + indent, y)]

    def text_width(self) -> float:
        """How wide its shortcut and its label are together."""
        return len(f"{self.key} {self.label}".strip()) * CHARACTER

    def choose(self) -> None:
        """Act on Enter."""
        self.on_choose()

    def click(self, x: float) -> None:
        """Act on the mouse's button."""
        self.on_choose()


class Choice(NamedTuple):
    """One of a few values. Left and Right step through them."""

    label: str
    value: str
    on_step: Callable[[int], None]
    box: View = View(0, 0, 0, 0)

    def items(self) -> list[Item]:
        """What is drawn on its backing."""
        y = _baseline(self.box)
        return [
            text(self.label, self.box.left + _PADDING, y),
            text(f"< {self.value} >", self.box.right - _PADDING, y, palette.GUIDE, "right"),
        ]

    def choose(self) -> None:
        """Act on Enter."""
        self.on_step(1)

    def click(self, x: float) -> None:
        """Step back on the left arrow, and on anywhere else."""
        left_arrow = self.box.right - _PADDING - (len(self.value) + 3.5) * CHARACTER
        self.on_step(-1 if abs(x - left_arrow) < 2 * CHARACTER else 1)


class Slider(NamedTuple):
    """A share from 0 to 1. The mouse drags it, and Left and Right step it."""

    label: str
    share: float
    on_step: Callable[[int], None]
    on_drag: Callable[[float], None]
    on_choose: Callable[[], None] = lambda: None
    box: View = View(0, 0, 0, 0)
    marks: Shape = Shape(())  # drawn from the bottom left corner of its track

    @property
    def track(self) -> View:
        """Where its knob runs: its right half or, if it has no label, all of it."""
        left = self.box.left + (self.box.width / 2 if self.label else _PADDING)
        return View(
            left, self.box.bottom + 3, self.box.right - _PADDING - left, self.box.height - 6
        )

    def items(self) -> list[Item]:
        """What is drawn on its backing."""
        left, bottom, width, height = self.track
        rail = View(left, bottom + height / 2 - 1, width, 2)
        return [
            text(self.label, self.box.left + _PADDING, _baseline(self.box)),
            Sprite("marks", self.marks, left, bottom),
            block("rail", *rail, palette.FAINT),
            block("rail", *rail._replace(width=width * self.share), palette.GUIDE),
            block("knob", left + width * self.share - 1.5, bottom, 3, height, palette.INK),
        ]

    def choose(self) -> None:
        """Act on Enter."""
        self.on_choose()

    def click(self, x: float) -> None:
        """Move the knob under the mouse."""
        self.on_drag(min(max((x - self.track.left) / self.track.width, 0), 1))


Widget = Button | Choice | Slider


def in_grid(widgets: Sequence[Widget], box: View, columns: int) -> list[Widget]:
    """Rows of widgets of one size, from the top of `box` down."""
    return [
        widget._replace(box=cell(box, index, columns, ROW_HEIGHT))
        for index, widget in enumerate(widgets)
    ]


def cell(box: View, index: int, columns: int, height: float) -> View:
    """The box of a grid's cell, counting in reading order from the top left of `box`."""
    row, column = divmod(index, columns)
    width = (box.width + GAP) / columns - GAP
    bottom = box.top - height - row * (height + GAP)
    return View(box.left + column * (width + GAP), bottom, width, height)


def in_row(buttons: Sequence[Button], card: View) -> list[Widget]:
    """Buttons along the bottom of a card, which share the spare width evenly."""
    left, room = card.left + 2 * GAP, card.width - GAP * (len(buttons) + 3)
    spare = (room - sum(button.text_width() for button in buttons)) / len(buttons)
    placed: list[Widget] = []
    for button in buttons:
        width = button.text_width() + spare
        placed.append(button._replace(box=View(left, card.bottom + 2 * GAP, width, ROW_HEIGHT)))
        left += width + GAP
    return placed


class Menu:
    """Some widgets, of which one has the focus."""

    def __init__(self) -> None:
        self._widgets: Sequence[Widget] = ()
        self._focus = 0
        self._is_dragging = False

    @property
    def widgets(self) -> Sequence[Widget]:
        """The widgets, in reading order."""
        return self._widgets

    @property
    def focus(self) -> int:
        """The index of the widget that Enter acts on."""
        return self._focus

    @property
    def is_dragging(self) -> bool:
        """Whether the mouse has hold of a slider."""
        return self._is_dragging

    def show(self, widgets: Sequence[Widget]) -> None:
        """Replace the widgets. The focus stays in its place."""
        self._widgets = tuple(widgets)
        self._focus = max(min(self._focus, len(widgets) - 1), 0)

    def focus_on(self, index: int) -> None:
        """Move the focus to a widget."""
        self._focus = index

    def choose(self) -> None:
        """Act on Enter."""
        self._widgets[self._focus].choose()

    def move(self, dx: int, dy: int) -> None:
        """Act on an arrow: step the focused widget's value, or else move the focus that way."""
        focused = self._widgets[self._focus]
        if dx and not isinstance(focused, Button):
            focused.on_step(dx)
            return
        self._focus = min(
            range(len(self._widgets)),
            key=lambda index: _distance(focused.box, self._widgets[index].box, dx, dy),
        )

    def point(self, mouse: Mouse) -> None:
        """Act on the mouse: what is under it has the focus, and a press works that."""
        self._is_dragging &= mouse.did == "drag"
        if self._is_dragging:
            self._widgets[self._focus].click(mouse.x)
            return
        for index, widget in enumerate(self._widgets):
            if widget.box.contains(mouse.x, mouse.y) and mouse.did != "release":
                self._focus = index
                is_slider = isinstance(widget, Slider)
                is_on_label = isinstance(widget, Slider) and mouse.x < widget.track.left - _PADDING
                if mouse.did == "press" and not is_on_label:
                    self._is_dragging = is_slider
                    widget.click(mouse.x)
                return

    def items(self) -> list[Item]:
        """Every widget, on a backing that shows which has the focus."""
        items: list[Item] = []
        # A knob may move in every frame, and the renderer keeps only what comes before it.
        in_order = sorted(enumerate(self._widgets), key=lambda pair: isinstance(pair[1], Slider))
        for index, widget in in_order:
            if index == self._focus:
                items.append(framed("focus", widget.box, _FOCUS_FILL, palette.GUIDE))
            else:
                items.append(framed("widget", widget.box, _FILL, palette.FAINT))
            items += widget.items()
        return items


def _distance(start: View, end: View, dx: int, dy: int) -> tuple[float, ...]:
    """Sorts widgets by how well an arrow leads to them. Past the last it wraps to the first."""
    if dx:
        ahead = end.left - start.right if dx > 0 else start.left - end.right
        is_level = end.bottom < start.top and start.bottom < end.top
        return not is_level, ahead < 0, ahead
    ahead = end.bottom - start.top if dy > 0 else start.bottom - end.top
    return ahead < 0, round(ahead), abs(end.left - start.left)


def _baseline(box: View) -> float:
    return box.bottom + box.height / 2 - 3.5

"""What every screen has, and the stack that they stand in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from moonlander.app.bindings import Action, Bindings
from moonlander.app.cards import card, centred, clear_place, notice_items, shifted
from moonlander.app.running_flight import RunningFlight
from moonlander.app.scene.scene import page_picture
from moonlander.app.session import Session
from moonlander.app.soundtrack import Mix
from moonlander.app.widgets import Button, Menu, Widget
from moonlander.drawing.frame import LARGE, Item
from moonlander.geometry.view import View
from moonlander.window.events import Event, InputLost, KeyDown, KeyUp, Mouse, TextTyped, Wheel
from moonlander.window.picture import Picture

PAGE_BODY = View(-190, -194, 380, 356)  # the part of a full page that is under its heading

Commands = dict[Action, Callable[[], None]]

_PAGE_BACKING = card(View(-197, -198, 394, 395))  # so that no star is taken for a full stop
_ARROWS = {
    Action.GO_UP: (0, 1),
    Action.GO_DOWN: (0, -1),
    Action.GO_LEFT: (-1, 0),
    Action.GO_RIGHT: (1, 0),
}
_REPEATED = (*_ARROWS, Action.PAGE_UP, Action.PAGE_DOWN, Action.ERASE)
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.06  # seconds


class ScreenStack:
    """The top screen gets the input and is shown. The others wait under it."""

    def __init__(self) -> None:
        self._screens: list[Screen] = []
        self._has_quit = False

    @property
    def top(self) -> Screen:
        """The screen that is shown."""
        return self._screens[-1]

    @property
    def has_quit(self) -> bool:
        """Whether the player has asked to end the program."""
        return self._has_quit

    def push(self, *screens: Screen) -> None:
        """Put screens on top."""
        self._screens += screens
        self.top.enter()

    def pop(self) -> None:
        """Go back to the screen underneath."""
        self._screens.pop()
        self.top.enter()

    def pop_to(self, depth: int, *then: Screen) -> None:
        """Keep only so many screens, and put others on them."""
        del self._screens[depth:]
        self.push(*then)

    def quit(self) -> None:
        """End the program."""
        self._has_quit = True


TITLE_DEPTH, FLIGHT_DEPTH = 1, 2


class Context(NamedTuple):
    """What every screen works with."""

    session: Session
    running: RunningFlight
    stack: ScreenStack


class Screen:
    """A full page with a menu. A subclass gives its commands, its widgets and its other items."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._session, self._running, self._stack = context
        self._menu = Menu()
        # Its widgets and its items are kept until something may have changed them.
        self._has_widgets = False
        self._drawn: tuple[Item, ...] | None = None
        self._repeating: KeyDown | None = None  # a held arrow
        self._until_repeat = 0.0

    @property
    def is_moving(self) -> bool:
        """Whether it changes by itself. Otherwise the window sleeps until the next event."""
        return self._repeating is not None

    @property
    def is_busy(self) -> bool:
        """Whether `work` has anything left to do."""
        return False

    @property
    def menu(self) -> Menu:
        """Its widgets, brought up to date."""
        if not self._has_widgets:
            self._menu.show(self._widgets())
            self._has_widgets = True
        return self._menu

    def enter(self) -> None:
        """It has come to the top of the stack."""
        self._repeating = None
        self._redraw()

    def handle(self, event: Event) -> None:
        """Act on the player's input."""
        menu = self._menu if self._menu.is_dragging else self.menu  # a drag needs no new widgets
        focus = menu.focus
        match event:
            case KeyDown():
                self._on_key(event)
            case KeyUp(name) if self._repeating and self._repeating.name == name:
                self._repeating = None
            case TextTyped(typed):
                self._on_text(typed)
            case Mouse(did=did):
                menu.point(event)
                if did == "move" and menu.focus == focus:
                    return
            case Wheel(notches):
                self._on_wheel(notches)
            case InputLost():
                self._repeating = None
                self._on_input_lost()
        self._redraw()

    def work(self) -> None:
        """Give its searches a share of this frame. Any answer may have changed what it shows."""
        self._redraw()

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._until_repeat -= seconds
        if self._repeating and self._until_repeat <= 0:
            self.handle(self._repeating)
            self._until_repeat = _NEXT_REPEAT

    def picture(self, aspect: float) -> Picture:
        """What to show."""
        return page_picture((_PAGE_BACKING, *self._overlay(), *self._page_notice()), aspect)

    def mix(self) -> Mix:
        """What to hear."""
        return Mix()

    def _commands(self) -> Commands:
        """What its keys do, besides working its menu. Of two on one key, the first counts."""
        return {
            Action.MUTE: self._session.switch_sound,
            Action.FULL_SCREEN: self._session.switch_full_screen,
            Action.BACK: self._stack.pop,
        }

    def _widgets(self) -> list[Widget]:
        return []

    def _items(self) -> list[Item]:
        """What it draws under its widgets."""
        return []

    def _on_key(self, key: KeyDown) -> None:
        commands = self._commands()
        if self._menu.widgets:
            commands |= {action: partial(self._on_arrow, *way) for action, way in _ARROWS.items()}
            commands.setdefault(Action.CHOOSE, partial(self._choose, key))
        if action := self._bindings().find(key, commands):
            self._repeating = key if action in _REPEATED else None
            self._until_repeat = _FIRST_REPEAT
            commands[action]()

    def _choose(self, key: KeyDown) -> None:
        self._session.input.release(key.name)  # or Space and A would also fire in the next flight
        self._menu.choose()

    def _on_arrow(self, dx: int, dy: int) -> None:
        self._menu.move(dx, dy)

    def _on_wheel(self, notches: int) -> None:
        if self._menu.widgets:
            self._menu.focus_on(
                min(max(self._menu.focus - notches, 0), len(self._menu.widgets) - 1)
            )

    def _on_text(self, typed: str) -> None:
        pass

    def _on_input_lost(self) -> None:
        pass

    def _bindings(self) -> Bindings:
        return self._session.bindings(self._running.flight.mode)

    def _button(self, label: str, action: Action) -> Button:
        """A button that does what one of its commands does, and shows that command's key."""
        return Button(label, self._commands()[action], self._bindings().label(action))

    def _enter_button(self, label: str, on_choose: Callable[[], None]) -> Button:
        """The button that has the focus at first, and so shows Enter as its key."""
        return Button(label, on_choose, self._bindings().label(Action.CHOOSE))

    def _redraw(self) -> None:
        self._has_widgets, self._drawn = False, None

    def _overlay(self) -> tuple[Item, ...]:
        if self._drawn is None:
            widgets = self.menu.items()
            self._drawn = *self._items(), *widgets
        return self._drawn

    def _page_notice(self) -> list[Item]:
        """A notice, in place of the heading."""
        if not self._session.notice.text:
            return []
        items, height = notice_items(self._session.notice, least=(PAGE_BODY.width, 28))
        return shifted(items, 0, 194 - height)

    def _flight_notice(self, panel: View, *avoided: View) -> list[Item]:
        """A notice, low down but clear of the craft and of any card."""
        if not self._session.notice.text:
            return []
        items, height = notice_items(self._session.notice)
        box = clear_place(panel, avoided, height, headroom=0, low=True) or panel
        return shifted(items, 0, box.bottom)


def heading(words: str) -> Item:
    """The name of a full page."""
    return centred(words, 173, size=LARGE)

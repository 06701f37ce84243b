"""The pause menu, and the page for entering a seed that it leads to."""

from collections.abc import Callable
from functools import partial
from math import ceil

from moonlander.app.bindings import Action
from moonlander.app.cards import card, centred, framed, text
from moonlander.app.screens.over_flight import OverFlight
from moonlander.app.screens.screen import Commands, Context, Screen, heading
from moonlander.app.screens.settings import SettingsPage
from moonlander.app.widgets import GAP, ROW_HEIGHT, Button, Widget, in_grid
from moonlander.drawing import palette
from moonlander.drawing.frame import LARGE, MEDIUM, Item
from moonlander.geometry.view import View
from moonlander.model.seeds import SEED_LIMIT
from moonlander.window.events import KeyDown

_COLUMNS = 3


class Paused(OverFlight):
    """A menu over a flight that holds still. Its card keeps clear of the craft."""

    def __init__(self, context: Context, by_escape: bool = False) -> None:
        super().__init__(context)
        self._session.input.forget_presses()
        if by_escape:
            self._session.leave_full_screen()

    def _commands(self) -> Commands:
        return super()._commands() | {
            Action.ESCAPE: self._stack.quit,
            Action.PAUSE: self._stack.pop,
            Action.BACK: self._stack.pop,
        }

    def _widgets(self) -> list[Widget]:
        left, bottom, width, height = self._box()
        return in_grid(self._buttons(), View(left + 6, bottom, width - 12, height - 24), _COLUMNS)

    def _buttons(self) -> list[Button]:
        flight, push = self._running.flight, self._stack.push
        onward = "Back" if flight.is_over else "Resume"
        buttons = [self._button(onward, Action.PAUSE), self._button("Retry", Action.RETRY)]
        if flight.mode.varies:
            start = partial(self._start, flight.mode)
            buttons.append(self._button("New terrain", Action.NEW))
            buttons.append(Button("Enter a seed", lambda: push(SeedPage(self._context, start))))
        if flight.mode.has_autopilot and not flight.is_over:
            buttons.append(self._button("Autopilot", Action.AUTOPILOT))
        buttons += (
            Button("Settings", lambda: push(SettingsPage(self._context))),
            self._button("Help", Action.HELP),
            self._button("Title", Action.TITLE),
            self._button("Quit", Action.ESCAPE),
        )
        return buttons

    def _items(self) -> list[Item]:
        box = self._box()
        return [
            card(box),
            text("Paused", box.left + 8, box.top - 17, size=MEDIUM),
            text("Esc again quits", box.right - 8, box.top - 16, palette.DIM, "right"),
        ]

    def _cards(self) -> list[View]:
        return [self._box()]

    def _box(self) -> View:
        rows = ceil(len(self._buttons()) / _COLUMNS)
        return self._card_box(27 + rows * (ROW_HEIGHT + GAP))


class SeedPage(Screen):
    """A seed is typed, or picked out on a keypad by a mouse or a controller."""

    def __init__(self, context: Context, on_chosen: Callable[[int], None]) -> None:
        super().__init__(context)
        self._on_chosen = on_chosen
        self._digits = ""

    def _on_key(self, key: KeyDown) -> None:
        is_keypad_digit = key.position.startswith("NUM_") and key.position[-1].isdecimal()
        if not is_keypad_digit:  # which is typed here, and an arrow everywhere else
            super()._on_key(key)

    def _commands(self) -> Commands:
        return super()._commands() | {Action.ERASE: self._erase}

    def _widgets(self) -> list[Widget]:
        actions = [
            self._enter_button("Fly", self._fly),
            Button("Erase", self._erase),
            self._button("Back", Action.BACK),
        ]
        digits = [Button(digit, partial(self._on_text, digit)) for digit in "1234567890"]
        keypad = in_grid(digits, View(-130, 0, 260, 0), 5)
        return [*in_grid(actions, View(-130, 0, 260, 30), 3), *keypad]

    def _items(self) -> list[Item]:
        return [
            heading("Enter a seed"),
            centred("A seed is a whole number. It fixes the terrain and", 130, palette.DIM),
            centred("the start, so a friend can fly the very same.", 117, palette.DIM),
            framed("field", View(-130, 56, 260, 32), palette.PANEL, palette.DIM),
            centred(self._digits + "_", 65, palette.CAUTION, LARGE),
            centred(f"You are on seed {self._running.flight.seed}.", -62, palette.DIM),
        ]

    def _on_text(self, typed: str) -> None:
        if not typed.isdecimal():
            return
        if int(self._digits + typed) < SEED_LIMIT:
            self._digits = str(int(self._digits + typed))
        else:
            self._session.notice.show(f"The largest seed is {SEED_LIMIT - 1}.")

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _fly(self) -> None:
        if self._digits:
            self._on_chosen(int(self._digits))
        else:
            self._session.notice.show("Type a number first.")

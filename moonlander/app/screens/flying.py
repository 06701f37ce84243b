"""A flight under way, and the card that waits for the player before it."""

from datetime import date

from moonlander.app.bindings import THRUSTS, Action
from moonlander.app.cards import card, centred
from moonlander.app.illustrations import KEYS_HEIGHT, lander_with_keys
from moonlander.app.screens.ending import Ending
from moonlander.app.screens.over_flight import OverFlight
from moonlander.app.screens.paused import Paused
from moonlander.app.screens.screen import TITLE_DEPTH, Commands, Context
from moonlander.app.soundtrack import Mix
from moonlander.app.today import Today, is_daily
from moonlander.app.widgets import Widget, in_row
from moonlander.drawing import palette
from moonlander.drawing.frame import MEDIUM, Item
from moonlander.geometry.view import View
from moonlander.modes.registry import missions
from moonlander.window.events import KeyDown
from moonlander.window.picture import Picture


class Flying(OverFlight):
    """The rules are running."""

    @property
    def is_moving(self) -> bool:
        return True

    def enter(self) -> None:
        super().enter()
        if self._running.has_arrived:
            self._stack.push(Ending(self._context))
        elif self._running.is_waiting:
            self._stack.push(Waiting(self._context))

    def update(self, seconds: float) -> None:
        self._running.advance(seconds)
        self._running.scene.update(seconds, self._running.scene_state(is_flying=True))
        if self._running.has_arrived:
            self._stack.push(Ending(self._context))

    def picture(self, aspect: float) -> Picture:
        return self._flight_picture(aspect, is_flying=True)

    def mix(self) -> Mix:
        return self._running.mix()

    def _on_key(self, key: KeyDown) -> None:
        if thrust := self._bindings().find(key, THRUSTS):
            self._session.input.press(thrust)
        else:
            super()._on_key(key)

    def _commands(self) -> Commands:
        return super()._commands() | {Action.PAUSE: self._pause, Action.ESCAPE: self._escape}

    def _on_input_lost(self) -> None:
        self._pause()

    def _open_help(self) -> None:
        self._pause()
        super()._open_help()

    def _pause(self) -> None:
        self._stack.push(Paused(self._context))

    def _escape(self) -> None:
        self._stack.push(Paused(self._context, by_escape=True))


def show_flight(context: Context) -> None:
    """Put the running flight on the title, in place of any other screens."""
    context.stack.pop_to(TITLE_DEPTH, Flying(context))


class Waiting(OverFlight):
    """The flight holds still until a thrust key, Enter or Space. At a start it shows the keys."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        flight = self._running.flight
        self._is_at_start = not flight.keys
        # After flight school the keys are known, and a mission's terrain needs the room.
        self._shows_keys = flight.mode.mission is None or flight.mode.prompt is not None
        self._is_newcomer = False
        self._today = Today(self._session) if is_daily(flight) else None
        if self._is_at_start and flight.mode.mission is None:
            self._session.logbook.ask(lambda logbook: logbook.has_landing(), self._note_landing)

    def _on_key(self, key: KeyDown) -> None:
        if thrust := self._bindings().find(key, THRUSTS):
            self._session.input.press(thrust)
            self._go()
        else:
            super()._on_key(key)

    def _commands(self) -> Commands:
        commands = super()._commands() | {
            Action.ESCAPE: lambda: self._stack.push(Paused(self._context, by_escape=True)),
            Action.CHOOSE: self._menu.choose,  # a controller's Start button does this, not pause
            Action.PAUSE: lambda: self._stack.push(Paused(self._context)),
        }
        if self._is_newcomer:
            commands[Action.SCHOOL] = lambda: self._start(missions()[0])
        return commands

    def _widgets(self) -> list[Widget]:
        start = "Start" if self._is_at_start else "Fly on"
        buttons = [self._enter_button(start, self._go)]
        if self._is_newcomer:
            buttons.append(self._button("Flight school", Action.SCHOOL))
        buttons += self._button("Help", Action.HELP), self._button("More games", Action.TITLE)
        return in_row(buttons, self._box())

    def _items(self) -> list[Item]:
        box, mode = self._box(), self._running.flight.mode
        if not self._is_at_start:
            return [card(box), centred("Thrust when you are ready.", box.top - 15)]
        name = mode.display_name if mode.mission is None else f"{mode.mission}. {mode.display_name}"
        if self._today:
            name = f"Daily landing, {date.today():%d %B}".replace(" 0", " ")
        items: list[Item] = [
            card(box),
            centred(name, box.top - 16, size=MEDIUM),
            centred(mode.goal, box.top - 30, palette.GOOD),
        ]
        if self._today:
            items.append(centred(self._today.line(), box.top - 42, palette.GUIDE))
        if self._shows_keys:
            items += lander_with_keys(mode.controls, self._bindings(), box.bottom + 28)
        return items

    def _cards(self) -> list[View]:
        return [self._box()]

    def _box(self) -> View:
        height = 64 + KEYS_HEIGHT * self._shows_keys + 11 * bool(self._today)
        return self._card_box(height if self._is_at_start else 46)

    def _go(self) -> None:
        self._running.go()
        self._stack.pop()

    def _note_landing(self, has_landing: bool | None) -> None:
        self._is_newcomer = has_landing is False  # None: the logbook could not be read

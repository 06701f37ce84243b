"""What the screens that show the running flight have in common."""

from moonlander.app.bindings import Action
from moonlander.app.cards import CARD_WIDTH, clear_place
from moonlander.app.screens.help import Help
from moonlander.app.screens.screen import FLIGHT_DEPTH, TITLE_DEPTH, Commands, Screen
from moonlander.geometry.view import View
from moonlander.modes.mode import Mode
from moonlander.window.picture import Picture

_CAPTION_ROOM, _MESSAGE_ROOM = 22, 48  # at the top of the panel


class OverFlight(Screen):
    """The running flight, with a card or nothing over it. The flight's commands work in all."""

    def picture(self, aspect: float) -> Picture:
        return self._flight_picture(aspect, is_flying=False)

    def _flight_picture(self, aspect: float, is_flying: bool) -> Picture:
        scene, state = self._running.scene, self._running.scene_state(is_flying)
        overlay = self._overlay()
        if self._session.notice.text:
            overlay += tuple(self._flight_notice(scene.panel, self._craft_box(), *self._cards()))
        return scene.picture(state, aspect, overlay)

    def _cards(self) -> list[View]:
        """The boxes of what it shows over the flight."""
        return []

    def _commands(self) -> Commands:
        return {
            Action.RETRY: self._retry,
            Action.NEW: lambda: self._start(self._running.flight.mode),
            Action.GUIDES: self._session.switch_guides,
            Action.AUTOPILOT: self._switch_pilot,
            Action.HELP: self._open_help,
            Action.TITLE: lambda: self._stack.pop_to(TITLE_DEPTH),
            Action.MUTE: self._session.switch_sound,
            Action.FULL_SCREEN: self._session.switch_full_screen,
        }

    def _open_help(self) -> None:
        self._stack.push(Help(self._context))

    def _retry(self) -> None:
        self._running.retry()
        self._stack.pop_to(FLIGHT_DEPTH)

    def _start(self, mode: Mode, seed: int | None = None) -> None:
        self._running.start(mode, seed)
        self._stack.pop_to(FLIGHT_DEPTH)

    def _switch_pilot(self) -> None:
        if not self._running.flight.is_over:
            self._running.switch_pilot()
            if self._running.flight.mode.has_autopilot:
                self._stack.pop_to(FLIGHT_DEPTH)

    def _clear_place(self, height: float) -> View | None:
        """A card's box that covers neither the craft nor the closing message, if there is one."""
        headroom = _MESSAGE_ROOM if self._running.has_arrived else _CAPTION_ROOM
        return clear_place(self._running.scene.panel, [self._craft_box()], height, headroom)

    def _craft_box(self) -> View:
        return self._running.scene.craft_box(self._running.scene_state(is_flying=False))

    def _card_box(self, height: float) -> View:
        """A card's box: a clear one or, failing that, the half of the panel without the craft."""
        if box := self._clear_place(height):
            return box
        panel, craft = self._running.scene.panel, self._craft_box()
        is_craft_high = craft.bottom - panel.bottom > panel.top - craft.top
        bottom = panel.bottom + 2 if is_craft_high else panel.top - height - 2
        return View(-CARD_WIDTH / 2, bottom, CARD_WIDTH, height)

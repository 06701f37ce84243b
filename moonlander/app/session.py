"""What outlasts a flight: the settings, the logbook, the sound and the player's keys."""

import sys

from moonlander.app.bindings import Action, Bindings, bindings_for, is_button
from moonlander.app.key_sources import PlayerInput
from moonlander.app.notice import Notice
from moonlander.app.settings import Settings
from moonlander.app.soundtrack import Soundtrack
from moonlander.flight.logbook.logbook import Logbook
from moonlander.flight.logbook.worker import LogbookWorker
from moonlander.modes.mode import Mode
from moonlander.window.events import WindowControls


class Session:
    """One sitting at the window. Every screen shares it."""

    def __init__(self, soundtrack: Soundtrack, *, mute: bool = False) -> None:
        self._soundtrack = soundtrack
        self._notice = Notice()
        self._logbook = LogbookWorker(self.report)
        self._input = PlayerInput()
        self._window: WindowControls | None = None
        self._uses_controller = False
        self._stored: dict[str, object] | None = None
        # A choice that is made before the logbook answers outranks what the logbook holds.
        self._chosen: dict[str, object] = {"muted": True} if mute else {}
        self._settings = Settings().updated(self._chosen)
        self._has_read_settings = False
        self.read_settings()

    @property
    def soundtrack(self) -> Soundtrack:
        """What is heard."""
        return self._soundtrack

    @property
    def notice(self) -> Notice:
        """The line of text that any screen may show in passing."""
        return self._notice

    @property
    def logbook(self) -> LogbookWorker:
        """The logbook, which answers in a later frame."""
        return self._logbook

    @property
    def input(self) -> PlayerInput:
        """The flight keys that the player is pressing."""
        return self._input

    @property
    def settings(self) -> Settings:
        """The player's choices."""
        return self._settings

    def bindings(self, mode: Mode) -> Bindings:
        """The keys in use in a mode."""
        return bindings_for(mode.controls, self._settings, self._uses_controller)

    def label(self, mode: Mode, action: Action) -> str:
        """The key or the button that a hint should name."""
        return self.bindings(mode).label(action)

    def read_settings(self) -> None:
        """Ask the logbook for the settings, unless it has already been able to give them."""

        def note(answer: tuple[dict[str, object], bool]) -> None:
            self._stored, self._has_read_settings = answer
            self._apply()

        if not self._has_read_settings:
            self._logbook.ask(lambda logbook: (logbook.settings(), not logbook.has_failed), note)

    def attach(self, window: WindowControls) -> None:
        """Let the settings work the window and the sound, now that the window is open."""
        self._window = window
        self._apply()

    def note_key(self, name: str) -> None:
        """Have the hints name keys or buttons, whichever the player used last."""
        self._uses_controller = is_button(name)

    def change(self, **changes: object) -> None:
        """Change some settings, and remember them."""
        self._chosen |= changes
        self._apply()

        def remember(logbook: Logbook) -> None:
            for name, value in changes.items():
                logbook.remember(name, value)

        self._logbook.ask(remember)

    def switch_guides(self) -> None:
        """Show or hide the guides."""
        self.change(guides=not self._settings.guides)
        self._notice.show("Guides on" if self._settings.guides else "Guides off")

    def switch_sound(self) -> None:
        """Mute or unmute."""
        self.change(muted=not self._settings.muted)
        self._notice.show("Sound off" if self._settings.muted else "Sound on")

    def switch_full_screen(self) -> None:
        """Fill the screen, or go back to a window."""
        self.change(full_screen=not self._settings.full_screen)

    def leave_full_screen(self) -> None:
        """Go back to a window for this sitting only: Esc is also the way to quit."""
        self._chosen["full_screen"] = False
        self._apply()

    def copy_text(self, text: str) -> None:
        """Put text on the clipboard."""
        if self._window:
            self._window.copy_text(text)

    def report(self, problem: str) -> None:
        """Tell of a problem in the window, and in the terminal, where it stays to be read."""
        self._notice.warn(problem)
        print(f"moonlander: {problem}", file=sys.stderr)

    def close(self) -> None:
        """Fall silent, and finish writing."""
        self._window = None
        self._soundtrack.hush()
        self._logbook.close()
        self._soundtrack.close()

    def _apply(self) -> None:
        now = self._settings = Settings().updated((self._stored or {}) | self._chosen)
        if self._window:
            is_silent = now.muted or self._stored is None  # it may yet turn out to be muted
            loudness = 0 if is_silent else 1 / 100
            self._soundtrack.set_volumes(now.effects_volume * loudness, now.music_volume * loudness)
            self._window.show_full_screen(now.full_screen)

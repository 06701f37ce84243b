"""The window on Linux: X11, or Wayland through XWayland."""

import os
import sys
from collections.abc import Callable, Hashable
from contextlib import suppress

import pyglet.font
from pyglet.libs.x11 import xlib

from moonlander.window.game_window import GameWindow
from moonlander.window.keys import PC_POSITIONS

_KEYCODE_OFFSET = 8  # from a PC's scan codes

# This loads fontconfig, so that its absence is reported with that of the other libraries.
pyglet.font.have_font("monospace")


class X11Window(GameWindow):
    """Knows keys by their key codes, and survives the X server long enough to save."""

    _keycode = 0

    def run(self) -> None:
        # Xlib would otherwise end the process on the spot, with the flight unsaved.
        self._on_lost_server = xlib.XIOErrorHandler(self._end_process)
        usual_handler = xlib.XSetIOErrorHandler(self._on_lost_server)
        self._shutdown.afterward(xlib.XSetIOErrorHandler, usual_handler)
        super().run()

    def dispatch_platform_event(self, event: xlib.XEvent) -> None:
        self._dispatch(event, super().dispatch_platform_event)

    def dispatch_platform_event_view(self, event: xlib.XEvent) -> None:
        self._dispatch(event, super().dispatch_platform_event_view)

    def _dispatch(self, event: xlib.XEvent, to_pyglet: Callable[[xlib.XEvent], None]) -> None:
        if event.type not in (xlib.KeyPress, xlib.KeyRelease):
            to_pyglet(event)
            return
        self._keycode = event.xkey.keycode
        # pyglet follows keys by their symbols. It would drop a key's next press if it missed the
        # release, and drop the release of a key that has no symbol at that moment.
        if hasattr(self, "pressed_keys"):
            self.pressed_keys.clear()
            if event.type == xlib.KeyRelease:
                self.on_key_release(None, 0)
        try:
            to_pyglet(event)
        except (TypeError, UnicodeDecodeError):
            # pyglet fails on a key that types two letters, as one does in Arabic, and on an
            # accented letter where the locale is not UTF-8.
            self.on_key_press(None, 0)

    def _identify_key(self, symbol: int | None) -> tuple[Hashable, str]:
        return self._keycode, PC_POSITIONS.get(self._keycode - _KEYCODE_OFFSET, "")

    def _end_process(self, display: object) -> int:
        """Xlib allows no return from this, and no further use of the window."""
        self._shutdown.close_now()
        with suppress(OSError):
            print("the connection to the display was lost", file=sys.stderr, flush=True)
        os._exit(1)

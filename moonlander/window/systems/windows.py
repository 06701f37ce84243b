"""The window on Windows."""

import ctypes
import sys
from collections.abc import Hashable
from ctypes.wintypes import BOOL, DWORD

from pyglet.libs.win32 import constants
from pyglet.window.win32 import Win32EventHandler

from moonlander.window.game_window import GameWindow
from moonlander.window.keys import PC_POSITIONS

assert sys.platform == "win32"  # for mypy, which then checks the rest only on Windows

_CONSOLE_CLOSED = 2  # Ctrl-C and Ctrl-Break come before it; logoff and shutdown after
_SECONDS_ALLOWED = 5  # after which Windows ends the process anyway


class WindowsWindow(GameWindow):
    """Knows keys by their scan codes, and saves when the console closes or the user logs off."""

    _scan_code = 0

    def run(self) -> None:
        handler = ctypes.WINFUNCTYPE(BOOL, DWORD)(self._on_console_event)
        set_handler = ctypes.windll.kernel32.SetConsoleCtrlHandler
        set_handler(handler, True)
        self._shutdown.afterward(set_handler, handler, False)
        super().run()

    # Only this private method of pyglet's sees the scan code. Without that, AZERTY has no keys by
    # position, and a key stays down if the layout changes while it is held.
    @Win32EventHandler(constants.WM_KEYDOWN)
    @Win32EventHandler(constants.WM_KEYUP)
    @Win32EventHandler(constants.WM_SYSKEYDOWN)
    @Win32EventHandler(constants.WM_SYSKEYUP)
    def _event_key(self, message: int, virtual_key: int, details: int) -> int | None:
        self._scan_code = details >> 16 & 0x1FF  # with the bit that marks an extended key
        result: int | None = super()._event_key(message, virtual_key, details)
        self._scan_code = 0  # Shift is reported by another route
        return result

    # While the window is dragged or its menu is open, Windows keeps the keys' releases to itself.
    @Win32EventHandler(constants.WM_ENTERMENULOOP)
    @Win32EventHandler(constants.WM_MOVING)
    def _on_modal_loop(self, message: int, first: int, second: int) -> None:
        self._keys.release_all()

    def on_resize(self, width: int, height: int) -> None:
        self._keys.release_all()
        super().on_resize(width, height)

    @Win32EventHandler(constants.WM_ENDSESSION)
    def _on_end_of_session(self, message: int, is_ending: int, reason: int) -> int:
        if is_ending:
            self._shutdown.close_now()
        return 0

    def _on_console_event(self, event: int) -> bool:
        """Windows calls this on a new thread, and ends the process when it returns."""
        if event >= _CONSOLE_CLOSED:
            self._shutdown.request()
            self._shutdown.wait(_SECONDS_ALLOWED)
        return event >= _CONSOLE_CLOSED

    def _identify_key(self, symbol: int | None) -> tuple[Hashable, str]:
        return self._scan_code or ("symbol", symbol), PC_POSITIONS.get(self._scan_code, "")

"""The window on macOS."""

from collections.abc import Callable, Hashable
from typing import Any

import pyglet
from pyglet.app.cocoa import CocoaAlternateEventLoop
from pyglet.libs.darwin import cocoapy
from pyglet.window import key

from moonlander.window.game_window import GameWindow

# A US keyboard in the order of Apple's key codes, which start at 0. Code 10 is not on it.
_KEYS = """
    A S D F H G Z X C V - B Q W E R Y T 1 2 3 4 6 5 EQUAL 9 7 MINUS 8 0 BRACKETRIGHT O U
    BRACKETLEFT I P ENTER L J APOSTROPHE K SEMICOLON BACKSLASH COMMA SLASH N M PERIOD
    TAB SPACE GRAVE
"""
_POSITIONS = {code: name for code, name in enumerate(_KEYS.split()) if name != "-"}

_cocoa: Any = cocoapy  # its classes and methods are looked up as the program runs
_QuitObserver = _cocoa.ObjCSubclass("NSObject", "MoonLanderQuitObserver")


@_QuitObserver.method("v@")  # type: ignore[untyped-decorator]
def applicationWillTerminate_(observer: object, notification: object) -> None:  # noqa: N802
    """After Cmd-Q, Quit in the Dock or a logout, Cocoa ends the process without telling Python."""
    for window in pyglet.app.windows:
        if isinstance(window, MacWindow):
            window.close_program()


_observer = _cocoa.ObjCClass("MoonLanderQuitObserver").alloc().init()
_cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
    _observer,
    _cocoa.get_selector("applicationWillTerminate:"),
    _cocoa.get_NSString("NSApplicationWillTerminateNotification"),
    None,
)


class MacWindow(GameWindow):
    """Knows keys by Apple's key codes, and measures itself in points."""

    _windowed_points = 1, 1

    def close_program(self) -> None:
        """Save now, since the process is about to end."""
        self._shutdown.close_now()

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        super().on_key_release(symbol, modifiers)
        if symbol in (key.LCOMMAND, key.RCOMMAND):  # no release is reported while Cmd is down
            self._keys.release_all()

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        super().on_mouse_scroll(x, y, scroll_x, -scroll_y)  # pyglet negates Cocoa's "up"

    def _identify_key(self, symbol: int | None) -> tuple[Hashable, str]:
        event = _cocoa.ObjCClass("NSApplication").sharedApplication().currentEvent()
        key_events = _cocoa.NSKeyDown, _cocoa.NSKeyUp, _cocoa.NSFlagsChanged
        if not event or event.type() not in key_events:  # pyglet queued it as the window opened
            return ("symbol", symbol), ""
        code = event.keyCode()
        return code, _POSITIONS.get(code, "")

    def _screen_scaling(self) -> float:
        return 1  # a point is already as large as the user wants it

    def _switch_full_screen(self) -> None:
        # pyglet would save pixels and restore them as points, which doubles a Retina window.
        if self.fullscreen:
            width, height = self._windowed_points
            self.set_fullscreen(False, width=width, height=height)
        else:
            size = self.canvas.nsview.bounds().size
            self._windowed_points = int(size.width), int(size.height)
            self.set_fullscreen(True)

    def _call_later(self, function: Callable[[float], None], seconds: float) -> None:
        super()._call_later(function, seconds)
        # On an M1, pyglet looks at its clock only when a timer fires. A repeating timer that was
        # fast enough for the keys would drain the battery while the game is paused.
        if isinstance(pyglet.app.event_loop, CocoaAlternateEventLoop):
            loop: Any = pyglet.app.platform_event_loop
            timers = _cocoa.ObjCClass("NSTimer")
            timers.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_(
                seconds, loop.appdelegate, _cocoa.get_selector("updatePyglet:"), None, False
            )

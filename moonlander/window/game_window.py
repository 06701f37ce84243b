"""The pyglet window and its loop, which sleeps whenever its Program has nothing to do."""

import gc
from collections.abc import Callable, Hashable
from contextlib import closing
from math import inf
from time import perf_counter

import pyglet
from pyglet.window import key, mouse

from moonlander.geometry.view import View
from moonlander.window.events import Event, InputLost, Mouse, Program, TextTyped, Wheel
from moonlander.window.gamepad import Gamepads
from moonlander.window.graphics.renderer import Renderer
from moonlander.window.keys import HeldKeys, name_key
from moonlander.window.picture import Picture
from moonlander.window.shutdown import Shutdown
from moonlander.window.timestep import FRAME

_USUAL_SCALE = 2
_SHARE_OF_SCREEN = 0.88  # leaves room for a title bar and a dock
# Python sees a signal only when it runs, and on Windows and macOS none wakes a sleeping loop.
_LONGEST_SLEEP = 0.25
# Focus that comes back within this many seconds was not lost. It flickers as a window opens
# under Wayland, and as one goes to full screen.
_FOCUS_FLICKER = 0.1


class GameWindow(pyglet.window.Window):  # type: ignore[misc]
    """A resizable OpenGL 3.3 window. Each module in `systems/` has a subclass."""

    def __init__(
        self, program: Program, shutdown: Shutdown, view: View, scale: float | None, title: str
    ) -> None:
        self._program, self._shutdown = program, shutdown
        self._keys = HeldKeys(self._send)
        self._picture: Picture | None = None
        self._is_running = self._is_painted = self._is_minimised = self._has_had_focus = False
        self._wants_full_screen = False
        self._text_to_copy: str | None = None
        self._wheel_turn = 0.0
        self._updated_at = self._frame_at = perf_counter()
        self._next_frame_at = inf
        scale = scale or self._scale_to_suit_screen(view)
        config = pyglet.gl.Config(  # type: ignore[abstract]
            double_buffer=True, major_version=3, minor_version=3, forward_compatible=True
        )
        width, height = (max(round(side * scale), 1) for side in (view.width, view.height))
        super().__init__(width, height, title, resizable=True, config=config)
        if not pyglet.gl.gl_info.have_version(3, 3):  # Windows gives what it has, unasked
            raise pyglet.gl.ContextException
        self._renderer = Renderer()

    def run(self) -> None:
        """Show the program until it is done, or something else ends it."""
        self._paint()
        with closing(Gamepads(self._send)):
            self._program.attach(self)
            gc.freeze()  # or a full collection, looking through the libraries, would drop a frame
            self._is_running, self._updated_at = True, perf_counter()
            self._ask_for_frame()
            try:
                pyglet.app.run(_LONGEST_SLEEP)
            finally:
                self._is_running = False
                pyglet.clock.unschedule(self._frame)
                pyglet.clock.unschedule(self._lose_input)

    def show_full_screen(self, is_on: bool) -> None:
        """Fill the screen, or go back to a window, as soon as no key is down."""
        self._wants_full_screen = is_on

    def copy_text(self, text: str) -> None:
        """Put text on the clipboard."""
        self._text_to_copy = text

    def draw(self, dt: float) -> None:
        """pyglet calls this after the longest sleep. Frames keep a schedule of their own."""
        self._stop_if_asked()

    # What pyglet reports

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        self._has_had_focus = True  # on X11, pyglet can miss the focus that a new window is given
        source, position = self._identify_key(symbol)
        self._keys.press(source, name_key(key.symbol_string(symbol) if symbol else "", position))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._keys.release(self._identify_key(symbol)[0])

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self._send(TextTyped(text), at_once=False)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self._send_mouse(x, y, "move")

    def on_mouse_drag(
        self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int
    ) -> None:
        self._send_mouse(x, y, "drag" if buttons & mouse.LEFT else "move")

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._send_mouse(x, y, "press")

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._send_mouse(x, y, "release")

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        self._wheel_turn += scroll_y  # a touchpad turns it by fractions
        if notches := int(self._wheel_turn):
            self._wheel_turn -= notches
            self._send(Wheel(notches), at_once=False)

    def on_activate(self) -> None:
        self._has_had_focus = True
        if not self._is_minimised:
            pyglet.clock.unschedule(self._lose_input)

    def on_deactivate(self) -> None:
        self._keys.release_all()
        if self._has_had_focus and self._is_running:
            self._call_later(self._lose_input, _FOCUS_FLICKER)

    def on_hide(self) -> None:
        self._is_minimised = True
        self.on_deactivate()

    def on_show(self) -> None:
        if self._is_minimised:
            self._is_minimised, self._updated_at = False, perf_counter()
        self.on_expose()

    def on_resize(self, width: int, height: int) -> None:
        if self._is_running:
            self._renderer.forget_frame()  # pyglet has changed the viewport
        self.on_expose()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.on_resize(*self.get_size())

    def on_expose(self) -> None:
        self._is_painted = False
        self._ask_for_frame()

    def on_close(self) -> None:
        self._shutdown.request()
        self._ask_for_frame()

    # What differs between systems

    def _identify_key(self, symbol: int | None) -> tuple[Hashable, str]:
        """What tells the key being reported from all others, and its place on a US keyboard."""
        return symbol, ""

    def _screen_scaling(self) -> float:
        """How much larger the user has asked for things to be, such as 2 for 200%."""
        return float(pyglet.display.get_display().get_default_screen().get_scale())

    def _switch_full_screen(self) -> None:
        self.set_fullscreen(not self.fullscreen)

    def _call_later(self, function: Callable[[float], None], seconds: float) -> None:
        pyglet.clock.unschedule(function)
        pyglet.clock.get_default().update_time()  # or it counts from when the loop last woke
        pyglet.clock.schedule_once(function, seconds)

    # The loop

    def _send(self, event: Event, *, at_once: bool = True) -> None:
        if self._is_running and not self._shutdown.is_requested:
            with self._shutdown.on_error():
                if self._program.rest() != 0:  # time asleep is no part of what the event starts
                    self._update()
                self._program.handle(event)
        self._ask_for_frame(0 if at_once else self._frame_at + FRAME)

    def _send_mouse(self, x: float, y: float, did: str) -> None:
        width, height = self.get_size()
        if self._picture and width > 0 and height > 0:
            event = Mouse(*self._picture.on_panel(x, y, width, height), did)
            self._send(event, at_once=did in ("press", "release"))

    def _lose_input(self, dt: float) -> None:
        self._send(InputLost())

    def _ask_for_frame(self, when: float = 0) -> None:
        """Run a frame at that time or sooner, but not before the waiting events are handled."""
        now = perf_counter()
        if self._is_running and max(when, now) < self._next_frame_at:
            self._next_frame_at = max(when, now)
            self._call_later(self._frame, self._next_frame_at - now)

    def _frame(self, dt: float) -> None:
        # Counting from when the frame was due keeps the rate exact, though each wakes a bit late.
        self._frame_at = max(self._next_frame_at, perf_counter() - FRAME)
        self._next_frame_at = inf
        if not self._shutdown.is_requested:
            with self._shutdown.on_error():
                self._update()
                if self._program.is_done:
                    self._shutdown.request()
                elif not self._is_minimised:
                    self._obey_program()
                    self._paint()
                    if (rest := self._program.rest()) is not None:
                        self._ask_for_frame(max(self._frame_at + FRAME, self._updated_at + rest))
        self._stop_if_asked()

    def _update(self) -> None:
        before, self._updated_at = self._updated_at, perf_counter()
        self._program.update(self._updated_at - before)

    def _obey_program(self) -> None:
        # Full screen recreates the window, which would lose the release of a key that is down.
        if self._wants_full_screen != self.fullscreen and not self._keys:
            self._switch_full_screen()
        if self._text_to_copy is not None:
            self.set_clipboard_text(self._text_to_copy)
            self._text_to_copy = None

    def _paint(self) -> None:
        """Show the program's picture, unless it is on screen already."""
        width, height = self.get_framebuffer_size()
        if width > 0 and height > 0:
            picture = self._program.picture(width / height)
            if picture != self._picture or not self._is_painted:
                self._picture, self._is_painted = picture, True
                self._renderer.paint(picture, width, height)
                self.flip()

    def _stop_if_asked(self) -> None:
        if self._shutdown.is_requested:
            pyglet.app.exit()

    def _scale_to_suit_screen(self, view: View) -> float:
        screen = pyglet.display.get_display().get_default_screen()
        room = min(screen.width / view.width, screen.height / view.height)
        return float(min(_USUAL_SCALE * self._screen_scaling(), _SHARE_OF_SCREEN * room))

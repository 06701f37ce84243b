"""The pyglet window and its loop, which sleeps whenever its Program has nothing to do."""

import gc
from time import perf_counter
from typing import Protocol

import pyglet
from pyglet.window import key

from moonlander.app.bindings import COMMANDS, Action, action_for
from moonlander.geometry.view import View
from moonlander.window.graphics.renderer import Renderer
from moonlander.window.picture import Picture
from moonlander.window.timestep import FRAME

_USUAL_SCALE = 2
_SHARE_OF_SCREEN = 0.88  # leaves room for a title bar and a dock


class Program(Protocol):
    """What a GameWindow runs."""

    is_done: bool

    def press(self, name: str) -> None:
        """Act on a key (by pyglet's name) or a controller button."""

    def release(self, name: str) -> None:
        """Note that a key or a button came up."""

    def lose_focus(self) -> None:
        """Note that the keys now go to another window."""

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def rest(self) -> float | None:
        """The seconds until `update` next has work: 0 while anything moves, None for never."""

    def picture(self) -> Picture:
        """What to show."""


class GameWindow(pyglet.window.Window):  # type: ignore[misc]
    """A resizable OpenGL 3.3 window."""

    def __init__(self, program: Program, view: View, scale: float | None) -> None:
        self._program = program
        self._shown: Picture | None = None
        self._renderer: Renderer | None = None
        self._has_had_focus = False
        self._updated_at: float = perf_counter()
        self._due_at: float = self._updated_at
        scale = scale or _scale_to_suit_screen(view)
        config = pyglet.gl.Config(  # type: ignore[abstract]
            double_buffer=True, major_version=3, minor_version=3, forward_compatible=True
        )
        width, height = (max(round(side * scale), 1) for side in (view.width, view.height))
        super().__init__(width, height, "Moon Lander", resizable=True, config=config)
        self._renderer = Renderer()
        self.draw(0)

    def run(self) -> None:
        """Show the program until it is done or the window is closed."""
        try:
            self._settle_in()
            self._wake()
            pyglet.app.run(None)
        finally:
            pyglet.clock.unschedule(self._frame)
            self.close()

    def draw(self, dt: float) -> None:
        """Show the program's picture, unless it is on screen already."""
        picture, (width, height) = self._program.picture(), self.get_framebuffer_size()
        if self._renderer and picture != self._shown and width > 0 and height > 0:
            self._renderer.paint(picture, width, height)
            self.flip()
            self._shown = picture

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._press(key.symbol_string(symbol))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        name = key.symbol_string(symbol)
        self._release(name)
        # The switch makes a new window, to which no release comes: so it waits for this one.
        if action_for(name, COMMANDS) is Action.FULL_SCREEN:
            self._let_go()
            self.set_fullscreen(not self.fullscreen)

    def on_activate(self) -> None:
        self._has_had_focus = True

    def on_deactivate(self) -> None:
        if self._has_had_focus:  # X11 also reports a loss when the window opens under the pointer
            self._let_go()

    def on_resize(self, width: int, height: int) -> None:
        if self._renderer:
            self._renderer.forget_frame()
        self.on_expose()

    def on_expose(self) -> None:
        self._shown = None
        self._wake()

    def on_close(self) -> None:
        pyglet.app.exit()

    def _settle_in(self) -> None:
        """Do what can wait until the first frame is up."""
        from moonlander.window.gamepad import Gamepads

        self._gamepads = Gamepads(self._press, self._release)
        gc.freeze()  # a full collection would otherwise spend a frame looking through the libraries
        self._updated_at = perf_counter()

    def _press(self, name: str) -> None:
        self._wake()
        self._program.press(name)

    def _release(self, name: str) -> None:
        self._wake()
        self._program.release(name)

    def _let_go(self) -> None:
        # X11 would otherwise take the next press of a held key for a repeat, and drop it.
        getattr(self, "pressed_keys", set()).clear()
        self._wake()
        self._program.lose_focus()

    def _wake(self) -> None:
        """Run a frame as soon as the waiting events are handled, so that a key shows at once."""
        self._due_at = perf_counter()
        if self._program.rest() != 0:  # time spent asleep is no part of what the event starts
            self._program.update(self._due_at - self._updated_at)
            self._updated_at = self._due_at
        pyglet.clock.unschedule(self._frame)
        pyglet.clock.schedule_once(self._frame, 0)

    def _frame(self, dt: float) -> None:
        now = perf_counter()
        self._program.update(now - self._updated_at)
        self._updated_at = now
        if self._program.is_done:
            pyglet.app.exit()
            return
        self.draw(dt)
        rest = self._program.rest()
        if rest is not None:
            self._due_at = max(self._due_at + FRAME, now + rest)
            pyglet.clock.schedule_once(self._frame, self._due_at - now)


def _scale_to_suit_screen(view: View) -> float:
    screen = pyglet.display.get_display().get_default_screen()
    room = min(screen.width / view.width, screen.height / view.height)
    return float(min(_USUAL_SCALE, _SHARE_OF_SCREEN * room))

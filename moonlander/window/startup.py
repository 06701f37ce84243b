"""Loads pyglet and PyOpenGL, opens the window, and names the cure when the machine cannot."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from moonlander.errors import MachineError
from moonlander.geometry.view import View

if TYPE_CHECKING:
    from moonlander.window.game_window import GameWindow, Program

_PACKAGES = "libgl1 libxrender1 libfontconfig1 fonts-dejavu-core"


def open_window(program: Program, view: View, scale: float | None) -> GameWindow:
    """A window with the shape of `view`, showing its first frame and ready to run."""
    try:
        _configure_libraries()
        _connect_to_display()
        return _open(program, view, scale)
    except (ImportError, OSError) as error:
        raise _missing(error) from None


def _configure_libraries() -> None:
    """These settings count only if they come before the modules that read them."""
    import OpenGL
    import pyglet

    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False  # PyOpenGL checks for errors
    OpenGL.ERROR_DEBUG_OUTPUT = False  # or it reports none in a process's second window
    logging.getLogger("OpenGL.plugins").setLevel(logging.ERROR)  # it warns that numpy is absent


def _connect_to_display() -> None:
    try:
        import pyglet.display
        import pyglet.gl
        import pyglet.window
    except AttributeError:  # pyglet hides the failure to load it, and then trips over that
        raise _missing("libXrender") from None
    try:
        pyglet.display.get_display()
    except Exception as error:  # each platform has its own class
        raise MachineError(
            f"cannot open a window: {error}\n"
            "Run it on a desktop (over ssh, with -X), or try: moonlander fly, moonlander text moon"
        ) from None


def _open(program: Program, view: View, scale: float | None) -> GameWindow:
    from pyglet.font.base import FontException
    from pyglet.gl import ContextException
    from pyglet.window import NoSuchConfigException

    from moonlander.window.game_window import GameWindow

    try:
        return GameWindow(program, view, scale)
    except FontException:
        raise _missing("a font") from None
    except (ContextException, NoSuchConfigException):
        raise MachineError(
            "the graphics driver does not offer OpenGL 3.3.\n"
            "Update it or, on Linux, draw in software: LIBGL_ALWAYS_SOFTWARE=1 moonlander"
        ) from None


def _missing(what: object) -> MachineError:
    return MachineError(
        f"the window needs something that this system lacks: {what}\n"
        f"On Debian or Ubuntu: sudo apt install {_PACKAGES}"
    )

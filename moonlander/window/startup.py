"""Loads pyglet and PyOpenGL, runs a window, and names the cure when the machine cannot.

The libraries are imported inside these functions: they must be configured first, and a program
that never opens a window never loads them.
"""

import logging
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from moonlander.errors import MachineError
from moonlander.geometry.view import View
from moonlander.window.events import Program
from moonlander.window.shutdown import Shutdown

_PACKAGES = "libgl1 libxrender1 libfontconfig1 fonts-dejavu-core"


def run_window(
    program: Program, view: View, *, scale: float | None = None, title: str = "Moon Lander"
) -> None:
    """Run `program` to its end in a window with the shape of `view`, and then close it."""
    with Shutdown(program.close) as shutdown:
        with _missing_libraries_named():
            configure_libraries()
            _connect_to_display()
            if sys.platform == "win32":
                from moonlander.window.systems.windows import WindowsWindow as Window
            elif sys.platform == "darwin":
                from moonlander.window.systems.macos import MacWindow as Window
            else:
                from moonlander.window.systems.x11 import X11Window as Window

            with _old_driver_named():
                window = Window(program, shutdown, view, scale, title)
        shutdown.catch_signals()  # only now, since on macOS pyglet sets handlers as it loads
        with closing(window), _missing_font_named():
            window.run()


def configure_libraries() -> None:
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


@contextmanager
def _missing_libraries_named() -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError) as error:
        raise _missing(error) from None


@contextmanager
def _old_driver_named() -> Iterator[None]:
    from pyglet.gl import ContextException
    from pyglet.gl.lib import MissingFunctionException
    from pyglet.graphics.shader import ShaderException
    from pyglet.window import NoSuchConfigException

    try:
        yield
    # Windows makes a context whatever its version, so there it is pyglet's own shader that fails.
    except (ContextException, NoSuchConfigException, MissingFunctionException, ShaderException):
        raise MachineError(
            "the graphics driver does not offer OpenGL 3.3.\n"
            "Update it or, on Linux, draw in software: LIBGL_ALWAYS_SOFTWARE=1 moonlander"
        ) from None


@contextmanager
def _missing_font_named() -> Iterator[None]:
    from pyglet.font.base import FontException

    try:
        yield
    except FontException:
        raise _missing("a font") from None


def _missing(what: object) -> MachineError:
    cure = f"\nOn Debian or Ubuntu: sudo apt install {_PACKAGES}" if sys.platform == "linux" else ""
    return MachineError(f"the window needs something that this system lacks: {what}{cure}")

"""The window on Windows, sent the messages that Windows sends."""

import subprocess
import sys

import pytest

from moonlander.window.events import KeyDown, KeyUp
from tests.window.real import script

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows, or Wine")

PRELUDE = """
    import ctypes, os, signal, sys, threading
    from moonlander.errors import MachineError
    from moonlander.window.startup import configure_libraries
    from tests.window import echo

    configure_libraries()
    import pyglet.window

    user32 = ctypes.windll.user32
    KEY_DOWN, KEY_UP, END_SESSION, ENTER_MENU = 0x100, 0x101, 0x16, 0x211
    ESCAPE, F3 = (0x1B, 1), (0x72, 0x3D)

    def handle():
        return ctypes.c_void_p(program.window._hwnd)

    def key(virtual_key, scan_code, messages=(KEY_DOWN, KEY_UP)):
        for message in messages:
            details = scan_code << 16 | (3 << 30 if message == KEY_UP else 0)
            user32.PostMessageW(handle(), message, virtual_key, ctypes.c_size_t(details))

    class Program(echo.Echo):
        def attach(self, window):
            super().attach(window)
            threading.Thread(target=user, daemon=True).start()

    def user():
        key(*ESCAPE)

    program = Program()
"""
RUN = """
    try:
        echo.run(program, scale=None)
    except MachineError as error:
        sys.exit(str(error))
"""


def run(source, *, can_open=True):
    done = subprocess.run(script(PRELUDE, source, RUN), capture_output=True, text=True, timeout=120)
    if can_open and "OpenGL 3.3" in done.stderr:
        pytest.skip("this machine has no OpenGL 3.3")
    assert done.stdout.splitlines().count("closed") == 1, done.stderr
    return done.returncode, done.stdout.splitlines(), done.stderr


def test_keys_have_positions_and_come_up_though_the_layout_changes_or_a_menu_opens():
    _, lines, _ = run("""
        def user():
            key(ord("Q"), 0x1E, [KEY_DOWN])  # on AZERTY
            key(ord("A"), 0x1E, [KEY_UP])
            key(0x25, 0x4B, [KEY_DOWN])  # the keypad's left arrow
            user32.PostMessageW(handle(), ENTER_MENU, 0, 0)
            key(*ESCAPE)
    """)
    expected = [KeyDown("Q", "A"), KeyUp("Q"), KeyDown("LEFT"), KeyUp("LEFT")]
    assert [line for line in lines if line.startswith("Key")][:4] == list(map(str, expected))


def test_an_error_inside_a_window_message_ends_the_program_with_its_text():
    code, _, errors = run("def user(): key(*F3)")
    assert (code, errors.splitlines()[-1]) == (1, "LookupError: a slip in handle")
    assert "ignored" not in errors


def test_logging_off_closes_the_program():
    code, _, errors = run("""
        def user():
            while not pyglet.app.event_loop.is_running:
                threading.Event().wait(0.01)
            user32.SendMessageW(handle(), END_SESSION, 1, 0)
            os._exit(0)
    """)
    assert (code, errors) == (0, "")


def test_closing_the_console_closes_the_program():
    code, _, errors = run("""
        handlers = []
        ctypes.windll.kernel32.SetConsoleCtrlHandler = lambda handler, add: handlers.append(handler)

        def user():
            handlers[0](2)
            os._exit(0)
    """)
    assert (code, errors) == (0, "")


def test_ctrl_c_closes_a_resting_program():
    _, _, errors = run("def user(): threading.Timer(0.5, signal.raise_signal, [2]).start()")
    assert errors.endswith("KeyboardInterrupt\n")


def test_the_window_grows_with_the_displays_scaling():
    _, lines, _ = run("""
        pyglet.display.win32.Win32Screen.get_dpi = lambda screen: 144

        def user():
            echo.say(program.window.get_framebuffer_size())
            key(*ESCAPE)
    """)
    assert "(600, 300)" in lines


def test_an_old_driver_is_told_to_update():
    source = """
        from pyglet.window import BaseWindow
        BaseWindow._default_vertex_source = "#version 999"  # as a driver sees a version too new
    """
    code, _, errors = run(source, can_open=False)
    assert (code, "OpenGL 3.3" in errors, "Traceback" in errors) == (1, True, False)

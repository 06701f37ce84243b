"""When the window draws, and when it sleeps."""

import time

from moonlander.drawing import palette
from moonlander.window.events import InputLost, KeyDown, KeyUp
from tests.window.real import EchoWindow, find

A_FEW_FRAMES = 0.2


def test_a_resting_program_is_drawn_only_after_input(new_desktop):
    window = EchoWindow(new_desktop(640, 480))
    window.news()
    time.sleep(A_FEW_FRAMES)
    window.lines.clear()
    time.sleep(2 * A_FEW_FRAMES)
    assert window.lines == []
    window.hold("Up").hear("frame")
    assert window.lines == [str(KeyDown("UP")), "frame"]


def test_a_flood_of_mouse_motion_draws_at_most_60_frames_a_second(new_desktop):
    window = EchoWindow(new_desktop(640, 480))
    window.point_at(0, 50)
    window.news()
    start = time.monotonic()
    window.desktop.xdotool(*["mousemove_relative", 1, 0, "sleep", 0.002] * 150)
    news = window.news()
    assert sum(line.startswith("Mouse") for line in news) == 150
    assert 1 <= news.count("frame") <= 60 * (time.monotonic() - start) + 3


def test_a_minimised_window_draws_nothing_until_it_is_back(managed_desktop):
    window = EchoWindow(managed_desktop)
    window.tap("F1").command("windowminimize")
    window.hear(InputLost())
    time.sleep(A_FEW_FRAMES)
    window.lines.clear()
    time.sleep(A_FEW_FRAMES)
    assert window.lines == []
    window.command("windowactivate")
    window.until(lambda: window.lines.count("frame") > 5, "it to move again")


def test_losing_focus_is_reported_though_gaining_it_was_missed(new_desktop):
    missed = """
        from moonlander.window.startup import configure_libraries
        configure_libraries()
        from moonlander.window.game_window import GameWindow
        GameWindow.on_activate = lambda window: None
    """
    window = EchoWindow(new_desktop(640, 480), missed)
    window.news()
    window.unfocus()
    window.hear(InputLost())
    window.focus()
    assert window.events() == [InputLost()]


def test_full_screen_waits_for_the_keys_and_comes_back(managed_desktop):
    window = EchoWindow(managed_desktop)
    window.hold("Down").tap("F11").news()
    assert window.measure() == (200, 100)
    window.release("Down").hear(KeyUp("DOWN"))
    window.until(
        lambda: find(managed_desktop.screenshot(), palette.GOOD) == (0, 100, 800, 500), "the screen"
    )
    window.until(lambda: window.measure() == (800, 600), "the window's size")
    window.focus()
    window.tap("F11").until(lambda: window.measure() == (200, 100), "the first size")
    window.focus()
    window.quit()


def test_a_change_of_dpi_does_not_distort_the_picture(new_desktop):
    # As on Windows and macOS, pyglet resets the viewport and then reports only `on_scale`.
    moved_to_another_monitor = """
        from tests.window.echo import Echo

        def handle(self, event, usual=Echo.handle):
            if event == ("F7", ""):
                from OpenGL import GL
                GL.glViewport(0, 0, 1, 1)
                GL.glClear(GL.GL_COLOR_BUFFER_BIT)
                self.window.flip()
                self.window.dispatch_event("_on_internal_scale", 2, 192)
            usual(self, event)

        Echo.handle = handle
    """
    window = EchoWindow(new_desktop(640, 480), moved_to_another_monitor)
    window.tap("F7").news()
    window.until(lambda: find(window.look(), palette.GOOD) == (0, 0, 200, 100), "the picture")

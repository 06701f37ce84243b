"""End to end: the full game in windows of any size, on other keyboards, and under Wayland."""

import pytest

from moonlander.drawing import palette
from tests.window.real import KEYCODES, Listener, Window, find, part, script
from tools.desktop import wait_until

SEED = 61  # it starts straight above the deck, which is in the middle of the screen
COMMAND = """
    from moonlander.cli import main
    raise SystemExit(main())
"""
# Prints the name of each screen as it comes up, and of each thruster as it fires.
NARRATOR = """
    from moonlander.app.app import App
    from moonlander.flight.flight import Flight

    def picture(app, aspect, usual=App.picture):
        print(type(app.screen).__name__, flush=True)
        return usual(app, aspect)

    def step(flight, keys, usual=Flight.step):
        for thruster in ("Left", "Right", "Bottom"):
            if getattr(keys, f"is{thruster}")():
                print(thruster, flush=True)
        usual(flight, keys)

    App.picture, Flight.step = picture, step
"""
# As on a Retina display, the window's size is in points, each two pixels wide.
RETINA = """
    import pyglet
    pyglet.options.shadow_window, pyglet.options.dpi_scaling = False, "stretch"
    from pyglet.display.xlib import XlibScreen
    XlibScreen.get_dpi = lambda screen: 192
"""
# X11 has no window of 0 x 0, but XWayland reports one. Here a width of 77 stands for it.
VANISHING = """
    import pyglet
    pyglet.options.shadow_window = False
    from pyglet.window import Window

    def size(window, real=Window.get_framebuffer_size):
        if real(window)[0] != 77:
            return real(window)
        print("nothing", flush=True)
        return 0, 0

    Window.get_framebuffer_size = size
"""


def ground(image):
    """The part of a waiting game that no card covers."""
    return part(image, 0, 0.7, 0.3, 1)


def test_the_world_is_shown_at_twice_its_size_and_as_sharply_on_a_retina_display(new_desktop):
    game = Window(new_desktop(), "--seed", SEED)
    retina = Window(new_desktop(), "--seed", SEED, "--scale", 1, command=script(RETINA, COMMAND))
    assert game.measure() == retina.measure() == (800, 800)
    assert find(ground(game.look()), palette.INK)
    retina.until(lambda: ground(retina.look()) == ground(game.look()), "the same picture")
    game.quit()


def test_on_a_small_screen_the_window_fits(new_desktop):
    width, height = Window(new_desktop(1024, 600)).measure()
    assert 400 < width == height < 600


def test_a_window_of_0_x_0_1_x_1_or_2000_x_50_raises_no_error_and_does_not_distort(new_desktop):
    command = script(VANISHING, COMMAND)
    game = Window(new_desktop(2048, 1024), "--seed", SEED, "--scale", 1, command=command)
    first = game.look()
    game.resize(77, 77)
    assert game.process.stdout.readline() == "nothing\n"
    for size in [(1, 1), (2000, 50), (300, 900)]:
        game.resize(*size)
    game.resize(1000, 400)
    lander = find(first, palette.FOIL)
    moved = (lander[0] + 300, lander[1], lander[2] + 300, lander[3])
    game.until(lambda: game.lander() == moved, "the same lander, in the middle")
    game.resize(400, 400)
    game.until(lambda: ground(game.look()) == ground(first), "the same picture as at first")
    game.quit()


def test_f11_fills_the_screen_and_comes_back(managed_desktop):
    game = Window(managed_desktop, "--seed", SEED, "--scale", 1)
    for size in (managed_desktop.size, (400, 400)):
        game.tap("F11").until(lambda size=size: game.measure() == size, "the window's size")
        game.until(game.lander, "the lander")
        game.focus()
    game.quit()


def play_every_key(desktop, game):
    """Each key must have its effect, which the narrator reports."""
    steps = [("A", "Left"), ("D", "Right"), ("S", "Bottom"), ("P", "Paused"), ("R", "Flying")]
    steps += [("NUM_4", "Left"), ("NUM_6", "Right"), ("NUM_2", "Bottom"), ("H", "Help")]
    for key, effect in steps:
        game.lines.clear()
        desktop.xdotool("key", KEYCODES[key])
        wait_until(lambda effect=effect: effect in game.lines, f"{key} to give {effect}")


@pytest.mark.parametrize("layout", ["ru", "fr"])
def test_the_letters_and_the_keypad_work_on_other_layouts(new_desktop, require, layout):
    require("setxkbmap")
    game = Window(new_desktop(640, 480), "--seed", SEED, command=script(NARRATOR, COMMAND))
    game.tap("Shift_L").set_layout(layout)  # the first key ever sent would undo the layout
    play_every_key(game.desktop, Listener(game.process))


def test_under_wayland_it_does_not_open_paused_and_obeys_the_keys(wayland):
    desktop, display = wayland
    arguments = "--seed", str(SEED), "--scale", "1", "--mute", "--autopilot"
    game = Listener(desktop.start(*script(NARRATOR, COMMAND), *arguments, DISPLAY=display))
    wait_until(lambda: game.lines.count("Flying") > 30 or "Paused" in game.lines, "a flight", 45)
    assert "Paused" not in game.lines
    desktop.xdotool("key", "p")
    wait_until(lambda: "Paused" in game.lines, "P to pause it")

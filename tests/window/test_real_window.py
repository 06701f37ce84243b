"""End to end: the window's size and shape, and a window of one's own script."""

import pytest

from moonlander import Point
from moonlander.drawing import palette
from moonlander.window.sketch import show
from tests.app.scenario import SEED
from tests.window.real import Window, find, part, script
from tools.desktop import wait_until

COMMAND = """
    from moonlander.cli import main
    raise SystemExit(main())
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
SKETCH = """
    from moonlander import Point, drawLander, drawLanderFlames, drawText
    from moonlander.window.sketch import show

    def frame(keys):
        drawLander(Point(150, 20))
        drawLanderFlames(Point(150, 20), keys.isBottom(), keys.isLeft(), keys.isRight())
        drawText(Point(5, 5), "Any text: é ← 月")

    for _ in range(2):
        show(frame, Point(0, 100), Point(200, 0))
        print("closed", flush=True)
"""
ONE_FRAME = """
    import sys
    from moonlander import Point
    from moonlander.window.sketch import show

    show(lambda keys: sys.exit(), Point(0, int(sys.argv[2])), Point(int(sys.argv[1]), 0))
"""
# Windows have no frame, since xdotool misplaces those that have one.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
    <theme><keepBorder>no</keepBorder></theme>
    <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
    <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>
"""


def fuel_corner(image):
    """Rock, text and the gauge, none of which change while the lander coasts."""
    return part(image, 0, 0.85, 0.25, 1)


def painted_corner(game):
    corner = fuel_corner(game.first_frame)
    assert find(corner, palette.INK)
    return corner


@pytest.fixture
def managed_desktop(new_desktop, require, tmp_path):
    require("openbox")
    (tmp_path / "rc.xml").write_text(OPENBOX)
    desktop = new_desktop()
    desktop.start("openbox", "--sm-disable", "--config-file", tmp_path / "rc.xml")
    wait_until(lambda: desktop.xdotool("get_num_desktops"), "the window manager")
    return desktop


def test_the_world_is_shown_at_twice_its_size(new_desktop):
    game = Window(new_desktop(), "--seed", SEED)
    assert (game.measure(), game.look().getbbox()) == ((800, 800), (0, 0, 800, 800))
    left, top, right, _ = find(part(game.first_frame, 0, 0.4, 1, 0.6), palette.GOOD)
    assert (left, right, 320 + top) == pytest.approx((363, 425, 392), abs=4)
    game.quit()


def test_on_a_small_screen_the_window_fits(new_desktop):
    game = Window(new_desktop(1024, 600))
    width, height = game.measure()
    assert 400 < width == height < 600
    game.quit()


def test_a_window_of_1_x_1_or_2000_x_50_raises_no_error_and_does_not_distort_the_world(new_desktop):
    game = Window(new_desktop(2048, 1024), "--seed", SEED, "--scale", 1)
    corner = painted_corner(game)
    for size, box in {
        (1, 1): (0, 0, 1, 1),
        (2000, 50): (975, 0, 1025, 50),
        (300, 900): (0, 300, 300, 600),
        (400, 400): (0, 0, 400, 400),
    }.items():
        game.resize(*size)
        game.until(lambda box=box: game.look().getbbox() == box, f"a square picture in {size}")
    game.until(lambda: fuel_corner(game.look()) == corner, "the same picture as at first")
    game.quit()


def test_a_window_of_0_x_0_raises_no_error(new_desktop):
    game = Window(new_desktop(), "--seed", SEED, "--scale", 1, command=script(VANISHING + COMMAND))
    corner = painted_corner(game)
    game.resize(77, 77)
    assert [game.process.stdout.readline() for _ in range(2)] == ["nothing\n"] * 2
    game.resize(400, 400)
    game.until(lambda: fuel_corner(game.look()) == corner, "the same picture as at first")
    game.quit()


def test_on_a_retina_display_the_game_fills_the_window_and_is_sharp(new_desktop):
    twice = Window(new_desktop(), "--seed", SEED, "--scale", 2)
    retina = Window(new_desktop(), "--seed", SEED, "--scale", 1, command=script(RETINA + COMMAND))
    assert (retina.measure(), retina.look().getbbox()) == ((800, 800), (0, 0, 800, 800))
    assert painted_corner(retina) == painted_corner(twice)
    retina.quit()


def test_a_paused_game_is_painted_again_after_a_resize(new_desktop):
    game = Window(new_desktop(), "--seed", SEED, "--scale", 1)
    game.tap("r", "p").until(lambda: game.has_words() and not game.has_words(palette.GOOD), "P")
    game.resize(900, 600)
    game.until(lambda: game.look().getbbox() == (150, 0, 750, 600), "a square picture")
    game.until(game.has_words, "the pause")
    game.quit()


def test_f11_fills_the_screen_and_comes_back(managed_desktop):
    game = Window(managed_desktop, "--seed", SEED, "--scale", 1)
    game.tap("F11").until(
        lambda: part(managed_desktop.screenshot(), 0, 0, 1, 0.5).getbbox() == (128, 0, 1152, 512),
        "a full screen",
    )
    game.until(lambda: game.measure() == managed_desktop.size, "the window's size")
    game.until(lambda: game.tap("r").lander(), "the lander")
    game.tap("F11").until(lambda: game.measure() == (400, 400), "the first size")
    game.until(lambda: game.tap("r").lander(), "the lander")
    game.quit()


def test_closing_the_window_exits_cleanly(managed_desktop):
    assert Window(managed_desktop, "--scale", 1).tap("alt+F4").result() == (0, "")


def test_a_script_shows_what_it_draws_with_the_keys_and_may_open_a_second_window(new_desktop):
    sketch = Window(new_desktop(), command=script(SKETCH))
    for _ in range(2):
        assert sketch.measure() == (400, 200)
        left, _, right, bottom = sketch.until(sketch.lander, "the lander")
        assert ((left + right) / 2, bottom) == pytest.approx((300, 160), abs=10)
        sketch.focus()
        sketch.hold("Down").until(sketch.has_flame, "a flame")
        sketch.release("Down").until(lambda: not sketch.has_flame(), "the flame to go out")
        assert sketch.tap("Escape").process.stdout.readline() == "closed\n"
    assert sketch.result() == (0, "")


@pytest.mark.parametrize("size", [(10_000, 1), (10, 3000)])
def test_a_sketch_may_have_any_shape(new_desktop, size):
    sketch = new_desktop().start(*script(ONE_FRAME), *map(str, size))
    assert (sketch.communicate(timeout=60), sketch.returncode) == (("", ""), 0)


@pytest.mark.parametrize(
    ("arguments", "error", "name"),
    [
        ((print, (0, 1), Point(1, 0)), TypeError, "top_left"),
        ((print, Point(0, 1), None), TypeError, "bottom_right"),
        ((print, Point(0, 0), Point(9, 9)), ValueError, "top_left"),
        ((None, Point(0, 9), Point(9, 0)), TypeError, "frame"),
    ],
)
def test_a_sketch_refuses_misuse_before_any_window_opens(arguments, error, name, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(error, match=name):
        show(*arguments)

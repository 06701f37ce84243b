"""A window for a script of one's own."""

import pytest

from moonlander import Point, Thrusters
from moonlander.geometry.view import View
from moonlander.window.events import KeyDown, KeyUp
from moonlander.window.sketch import Sketch, isKeyDown, show
from tests.window.real import Window, script

TWO_WINDOWS = """
    from moonlander import Point, drawLander, drawLanderFlames, drawText
    from moonlander.window.sketch import isKeyDown, show

    def frame(keys):
        drawLander(Point(150, 20))
        drawLander(Point(100, 120))  # outside the rectangle
        drawLanderFlames(Point(150, 20), keys.isBottom() or isKeyDown("SPACE"), False, False)
        drawText(Point(5, 5), "Any text: é ← 月")

    for _ in range(2):
        show(frame, Point(0, 100), Point(200, 0), title="Rocks")
        print("closed", flush=True)
"""
ANY_SHAPE = """
    from contextlib import suppress
    from moonlander import Point
    from moonlander.window.sketch import show

    for width, height in [(10_000, 1), (10, 3000)]:
        with suppress(ZeroDivisionError):
            show(lambda keys: 1 / 0, Point(0, height), Point(width, 0))
    print("done")
"""


def frames(look, *events_before_each):
    """What `look` makes of the keys in each frame."""
    seen = []
    sketch = Sketch(lambda keys: seen.append(look(keys)), View(0, 0, 100, 100))
    for events in events_before_each:
        for event in events:
            sketch.handle(event)
        sketch.update(1 / 30)
    return seen


@pytest.mark.parametrize("name", ["SPACE", "UP", "W", "7", "ENTER", "LSHIFT", "F11"])
def test_a_key_is_down_while_it_is_held(name):
    seen = frames(lambda _: isKeyDown(name), [], [KeyDown(name)], [], [KeyUp(name)])
    assert seen == [False, True, True, False]


def test_a_tap_between_two_frames_counts_for_all_of_one_frame():
    tap = [KeyDown("SPACE"), KeyUp("SPACE")]
    seen = frames(lambda _: (isKeyDown("SPACE"), isKeyDown("space")), tap, [])
    assert seen == [(True, True), (False, False)]


@pytest.mark.parametrize(
    ("key", "fired"),
    [
        (KeyDown("DOWN"), Thrusters(bottom=True)),
        (KeyDown("righttrigger"), Thrusters(bottom=True)),
        (KeyDown("Q", "A"), Thrusters(left=True)),
        (KeyDown("D", "D"), Thrusters(right=True)),
        (KeyDown("UP"), Thrusters()),
    ],
)
def test_the_frame_is_given_the_thrusters(key, fired):
    assert frames(lambda keys: keys, [key, KeyUp(key.name)], []) == [fired, Thrusters()]


def test_with_no_window_no_key_is_down():
    assert frames(lambda _: isKeyDown("SPACE"), [KeyDown("SPACE")]) == [True]
    assert isKeyDown("SPACE") is False


@pytest.mark.parametrize(
    ("name", "error", "words"),
    [
        ("SPACEBAR", ValueError, "'SPACEBAR': try SPACE"),
        ("", ValueError, "''"),
        (32, TypeError, "name"),
    ],
)
def test_an_unknown_key_is_refused(name, error, words):
    with pytest.raises(error, match=words):
        isKeyDown(name)


@pytest.mark.parametrize(
    ("arguments", "error", "name"),
    [
        ((print, (0, 1), Point(1, 0)), TypeError, "top_left"),
        ((print, Point(0, 1), None), TypeError, "bottom_right"),
        ((print, Point(0, 0), Point(9, 9)), ValueError, "top_left"),
        ((None, Point(0, 9), Point(9, 0)), TypeError, "frame"),
        ((print, Point(0, 9), Point(9, 0), 7), TypeError, "title"),
    ],
)
def test_misuse_is_refused_before_any_window_opens(arguments, error, name):
    with pytest.raises(error, match=name):
        show(*arguments)


def test_a_script_shows_its_rectangle_obeys_the_keys_and_may_open_a_second_window(new_desktop):
    sketch = Window(new_desktop(640, 480), command=script(TWO_WINDOWS), title="Rocks")
    for key in ("Down", "space"):
        assert sketch.measure() == (400, 200)
        left, _, right, bottom = sketch.until(sketch.lander, "the lander")
        assert ((left + right) / 2, bottom) == pytest.approx((300, 160), abs=15)
        sketch.resize(400, 400)
        sketch.until(lambda: sketch.look().getbbox() == (0, 100, 400, 300), "black bars")
        sketch.focus()
        sketch.hold(key).until(sketch.has_flame, "a flame")
        sketch.release(key).until(lambda: not sketch.has_flame(), "the flame to go out")
        assert sketch.tap("Escape").process.stdout.readline() == "closed\n"
    assert sketch.result() == (0, "")


def test_a_sketch_may_have_any_shape(new_desktop):
    sketch = new_desktop(640, 480).start(*script(ANY_SHAPE))
    assert sketch.communicate(timeout=60) == ("done\n", "")

"""Real key codes and a real mouse, and the events that a Program gets for them."""

import pytest

from moonlander.window.events import InputLost, KeyDown, KeyUp, Mouse, TextTyped, Wheel
from tests.window.real import KEYCODES, EchoWindow
from tools.desktop import Desktop

A, ONE, SHIFT = KEYCODES["A"], KEYCODES["1"], KEYCODES["SHIFT"]


@pytest.fixture(scope="module")
def shared(require):
    require("Xvfb", "xdotool", "setxkbmap")
    with Desktop(640, 480) as desktop:
        yield EchoWindow(desktop, LC_ALL="C.UTF-8")


@pytest.fixture
def window(shared):
    shared.set_layout("us")
    shared.focus()
    shared.news()
    return shared


def keys(window):
    return [event for event in window.events() if not isinstance(event, TextTyped)]


@pytest.mark.parametrize(
    ("layout", "place", "name", "text"),
    [
        ("us", "A", "A", "a"),
        ("us", "1", "1", "1"),
        ("fr", "A", "Q", "q"),
        ("fr", "Q", "A", "a"),
        ("fr", "2", "2", "é"),
        ("ru", "A", "A", "ф"),
        ("ru", "R", "R", "к"),
        ("gr", "P", "P", "π"),
    ],
)
def test_a_key_has_its_latin_name_or_else_that_of_its_position(window, layout, place, name, text):
    window.set_layout(layout)
    assert window.tap(KEYCODES[place]).events() == [
        KeyDown(name, place),
        TextTyped(text),
        KeyUp(name),
    ]


@pytest.mark.parametrize("layout", ["fr", "de", "ru", "ara", "il", "th"])
def test_every_key_of_a_layout_goes_down_and_comes_up(window, layout):
    codes = range(10, 62)
    events = keys(window.set_layout(layout).tap("--delay", 1, *codes))
    assert [type(event) for event in events] == [KeyDown, KeyUp] * len(codes)


def test_an_accented_key_works_where_the_locale_is_not_utf_8(new_desktop, require):
    require("setxkbmap")
    window = EchoWindow(new_desktop(640, 480), LC_ALL="C")
    window.news()
    assert keys(window.set_layout("fr").tap(KEYCODES["2"])) == [KeyDown("2", "2"), KeyUp("2")]


@pytest.mark.parametrize("presses_of_num_lock", [0, 1])
def test_the_keypad_has_arrows_and_enter_with_num_lock_off_or_on(window, presses_of_num_lock):
    num_lock = [KEYCODES["NUMLOCK"]] * presses_of_num_lock
    keypad = [KEYCODES[f"NUM_{key}"] for key in ("4", "6", "8", "2", "ENTER")]
    pressed = [
        e.name for e in window.tap(*num_lock, *keypad, *num_lock).events() if type(e) is KeyDown
    ]
    assert [name for name in pressed if name != "NUMLOCK"] == [
        "LEFT",
        "RIGHT",
        "UP",
        "DOWN",
        "ENTER",
    ]


def test_a_held_key_does_not_repeat(window):
    window.hold(A).until(lambda: window.lines.count(str(TextTyped("a"))) > 2, "repeated text")
    assert keys(window.release(A)) == [KeyDown("A", "A"), KeyUp("A")]


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_a_key_comes_up_though_the_layout_changed_while_it_was_down(window, layout):
    window.hold(A).hear(KeyDown("A", "A"))
    window.set_layout(layout).release(A).set_layout("us")
    assert keys(window.tap(A)) == [KeyDown("A", "A"), KeyUp("A")] * 2


def test_a_key_comes_up_and_works_again_though_shift_went_down_meanwhile(window):
    window.hold(ONE, SHIFT).release(ONE, SHIFT).tap(ONE)
    heard = [event for event in keys(window) if event.name != "LSHIFT"]
    assert heard == [KeyDown("1", "1"), KeyUp("1")] * 2


def test_two_keys_of_one_name_are_down_until_both_are_up(window):
    assert keys(window.hold("Left", KEYCODES["NUM_4"]).release("Left")) == [KeyDown("LEFT")]
    assert keys(window.release(KEYCODES["NUM_4"])) == [KeyUp("LEFT")]


def test_losing_focus_releases_the_keys_and_the_next_press_counts(window):
    window.hold("Down").unfocus()
    window.hear(InputLost())
    window.release("Down").focus()
    down, up = KeyDown("DOWN"), KeyUp("DOWN")
    assert keys(window.tap("Down")) == [down, up, InputLost(), down, up]


def test_the_mouse_is_placed_on_the_panel(window):
    window.point_at(20, 9)
    window.desktop.xdotool("mousedown", 1, "mousemove_relative", 30, 0, "mouseup", 1)
    window.desktop.xdotool("click", 3, "click", 4, "click", 5)
    assert window.events() == [
        Mouse(20, 90),
        Mouse(20, 90, "press"),
        Mouse(50, 90, "drag"),
        Mouse(50, 90, "release"),
        Wheel(1),
        Wheel(-1),
    ]


def test_copied_text_can_be_pasted_elsewhere(window, require):
    require("xclip")
    paste = "xclip", "-out", "-selection", "clipboard"
    assert window.tap("F2").until(lambda: window.desktop.run(*paste), "text") == "seed 1969"

"""However a program is ended, it is closed once, and an error's text arrives whole."""

import signal

import pytest

from moonlander.window.events import KeyDown
from tests.window.real import EchoWindow


@pytest.fixture
def window(new_desktop):
    return EchoWindow(new_desktop(640, 480))


def ending(window):
    """The exit code, and the last line on stderr, of a program that must have been closed."""
    code, errors = window.result()
    assert window.lines.count("closed") == 1, errors
    return code, errors.strip().rpartition("\n")[2]


def test_the_close_button(managed_desktop):
    assert ending(EchoWindow(managed_desktop).tap("alt+F4")) == (0, "")


@pytest.mark.parametrize(
    ("name", "result"),
    [("SIGTERM", (143, "")), ("SIGHUP", (129, "")), ("SIGINT", (-2, "KeyboardInterrupt"))],
)
def test_a_signal_even_if_it_is_sent_twice(window, name, result):
    for _ in range(2):
        window.process.send_signal(getattr(signal, name))
    assert ending(window) == result


def test_a_signal_ends_a_program_that_is_stuck(window):
    window.tap("F6").hear(KeyDown("F6"))
    window.process.terminate()
    assert ending(window) == (143, "")


@pytest.mark.parametrize("keys", [[], ["F1"]], ids=["at rest", "moving"])
def test_the_loss_of_the_x_server(window, keys):
    window.tap("Up", *keys).news()
    window.desktop.server.terminate()
    assert ending(window) == (1, "the connection to the display was lost")


@pytest.mark.parametrize(("key", "place"), [("F3", "handle"), ("F4", "update")])
def test_an_error_in_the_program(window, key, place):
    assert ending(window.tap(key)) == (1, f"LookupError: a slip in {place}")

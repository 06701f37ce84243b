"""Game controllers: pyglet's own Controller class, over a device that the test works."""

import sys
from contextlib import closing

import pyglet
import pytest

pyglet.options.shadow_window = False

from pyglet.event import EventDispatcher  # noqa: E402
from pyglet.input.base import AbsoluteAxis, Button, Controller, Device  # noqa: E402
from pyglet.input.controller import Relation  # noqa: E402

from moonlander.window.events import InputLost, KeyDown, KeyUp  # noqa: E402
from moonlander.window.gamepad import Gamepads  # noqa: E402

BUTTONS = ("a", "b", "x", "y", "start", "back", "leftshoulder", "rightshoulder")
BUTTONS += ("dpup", "dpdown", "dpleft", "dpright")
AXES = ("leftx", "lefty", "rightx", "lefttrigger", "righttrigger")


class Pad(Device):
    """As on real hardware, a stick's y grows downward."""

    def __init__(self):
        super().__init__(None, "pad")
        self.parts = {name: Button(name) for name in BUTTONS}
        self.parts |= {name: AbsoluteAxis(name, 0 if "trigger" in name else -1, 1) for name in AXES}
        mapping = {name: Relation("button", index) for index, name in enumerate(BUTTONS)}
        mapping |= {name: Relation("axis", index) for index, name in enumerate(AXES)}
        self.controller = Controller(self, mapping)

    def get_controls(self):
        return list(self.parts.values())

    def move(self, name, *values):
        for value in values:
            self.parts[name].value = value


class Sockets(EventDispatcher):
    """Stands in for the ControllerManager, which lists the machine's own devices."""

    event_types = ("on_connect", "on_disconnect")

    def __init__(self):
        self.pad = Pad()

    def get_controllers(self):
        return [self.pad.controller]


@pytest.fixture
def sockets(monkeypatch):
    sockets = Sockets()
    monkeypatch.setattr(pyglet.input, "ControllerManager", lambda: sockets)
    return sockets


@pytest.fixture
def events(sockets):
    events = []
    with closing(Gamepads(events.append)):
        yield events


@pytest.fixture
def pad(sockets):
    return sockets.pad


def tap(name):
    return [KeyDown(name), KeyUp(name)]


@pytest.mark.parametrize(
    ("part", "value", "expected"),
    [
        ("a", 1, tap("a")),
        ("start", 1, tap("start")),
        ("righttrigger", 0.8, tap("righttrigger")),
        ("dpdown", 1, tap("down")),
        ("lefty", 0.8, tap("down")),
        ("lefty", -0.8, tap("up")),
        ("dpleft", 1, tap("left")),
        ("leftx", -0.8, tap("left")),
        ("dpright", 1, tap("right")),
        ("leftx", 0.8, tap("right")),
        ("leftx", 0.2, []),
        ("righttrigger", 0.2, []),
        ("rightx", 1, []),
    ],
)
def test_a_part_that_is_pushed_far_enough_is_a_key(events, pad, part, value, expected):
    pad.move(part, value, 0)
    assert events == expected


def test_the_stick_and_the_cross_do_not_release_each_other(events, pad):
    pad.move("dpleft", 1)
    pad.move("leftx", -1, 0)
    assert events == [KeyDown("left")]


def test_a_trigger_that_trembles_is_one_press(events, pad):
    pad.move("lefttrigger", 0.7, 0.9, 0.6, 1)
    assert events == [KeyDown("lefttrigger")]


def test_unplugging_releases_everything_and_a_replug_presses_once(events, pad, sockets):
    pad.move("a", 1)
    pad.close()
    sockets.dispatch_event("on_disconnect", pad.controller)
    sockets.dispatch_event("on_connect", pad.controller)
    pad.move("start", 1, 0)
    assert events == [*tap("a"), InputLost(), *tap("start")]


def test_a_controller_may_be_plugged_in_later(events, sockets):
    second = Pad()
    sockets.dispatch_event("on_connect", second.controller)
    second.move("a", 1)
    assert events == [KeyDown("a")]


def test_a_controller_that_cannot_be_opened_is_left_alone(events, sockets):
    taken = Pad()
    taken.open()
    sockets.dispatch_event("on_connect", taken.controller)
    taken.move("a", 1)
    assert events == []


def test_a_later_window_takes_over_the_controller(pad):
    first, second = [], []
    Gamepads(first.append).close()
    with closing(Gamepads(second.append)):
        pad.move("a", 1)
    assert (first, second) == ([], [KeyDown("a")])


def test_if_controllers_cannot_be_loaded_there_are_none(pad, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyglet.input", None)
    events = []
    with closing(Gamepads(events.append)):
        pad.move("a", 1)
    assert events == []

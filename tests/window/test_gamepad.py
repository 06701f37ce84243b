"""Game controllers: pyglet's own Controller class, over a device that the test works."""

import pyglet
import pytest

pyglet.options.shadow_window = False

from pyglet.event import EventDispatcher  # noqa: E402
from pyglet.input.base import AbsoluteAxis, Button, Controller, Device  # noqa: E402
from pyglet.input.controller import Relation  # noqa: E402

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
def player(play, sockets):
    player = play()
    player.gamepads = Gamepads(player.hold, player.release)
    return player


@pytest.fixture
def pad(sockets):
    return sockets.pad


@pytest.mark.parametrize(
    ("part", "value", "key"),
    [
        ("a", 1, "DOWN"),
        ("righttrigger", 0.8, "DOWN"),
        ("dpdown", 1, "DOWN"),
        ("lefty", 0.8, "DOWN"),
        ("dpleft", 1, "LEFT"),
        ("leftx", -0.8, "LEFT"),
        ("dpright", 1, "RIGHT"),
        ("leftx", 0.8, "RIGHT"),
        ("leftx", 0.2, ""),
        ("righttrigger", 0.2, ""),
        ("rightx", 1, ""),
    ],
)
def test_a_part_that_is_pushed_far_enough_is_a_held_key(player, pad, part, value, key):
    pad.move(part, value)
    player.ticks(2)
    pad.move(part, 0)
    assert player.ticks().fired == [key, key, ""]


def test_the_stick_and_the_cross_do_not_release_each_other(player, pad):
    pad.move("dpleft", 1)
    pad.move("leftx", -1, 0)
    assert player.ticks(2).fired == ["LEFT", "LEFT"]


def test_a_trigger_that_trembles_is_one_press(player, pad):
    player.finish()
    pad.move("lefttrigger", 0.7)
    player.ticks(3)
    flown = len(player.fired)
    pad.move("lefttrigger", 0.9, 0.6, 1)
    assert (player.reads("AUTOPILOT"), len(player.fired)) == (True, flown)


def test_the_buttons_pause_rewind_retry_and_choose_a_mode(player, pad):
    def after(*buttons):
        for button in buttons:
            pad.move(button, 1, 0)
        return player.screen

    assert [after("start"), after("start")] == ["Paused", "Flying"]
    player.finish()
    assert [after("b"), after("x"), after("back")] == ["Rewound", "Flying", "Title"]
    assert (after("dpdown", "a"), player.app.mode.name) == ("Countdown", "vector")


def test_unplugging_releases_everything_and_a_replug_presses_once(player, pad, sockets):
    pad.move("a", 1)
    player.ticks()
    pad.close()
    sockets.dispatch_event("on_disconnect", pad.controller)
    assert player.ticks().fired == ["DOWN", ""]
    sockets.dispatch_event("on_connect", pad.controller)
    pad.move("start", 1, 0)
    assert player.screen == "Paused"


def test_a_controller_may_be_plugged_in_later(player, sockets):
    second = Pad()
    sockets.dispatch_event("on_connect", second.controller)
    second.move("a", 1)
    assert player.ticks().fired == ["DOWN"]


def test_a_controller_that_cannot_be_opened_is_left_alone(player, sockets):
    taken = Pad()
    taken.open()
    sockets.dispatch_event("on_connect", taken.controller)
    taken.move("a", 1)
    assert player.ticks().fired == [""]

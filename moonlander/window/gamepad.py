"""Game controllers, whose sticks and triggers are turned into presses and releases of buttons."""

from collections.abc import Callable
from contextlib import suppress

import pyglet.input
from pyglet.input import Controller, ControllerManager
from pyglet.math import Vec2

_PUSHED = 0.5  # of a stick's or a trigger's travel


class Gamepads:
    """Listens to every controller, also those that are plugged in later."""

    def __init__(self, press: Callable[[str], None], release: Callable[[str], None]) -> None:
        self._press, self._release = press, release
        self._pushed: dict[tuple[Controller, str], set[str]] = {}  # by each part of each one
        with suppress(OSError):  # a machine may have no input devices to list
            self._manager: ControllerManager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Controller) -> None:
        with suppress(pyglet.input.DeviceException):
            controller.open()
            controller.remove_handlers(self)  # pyglet hands back the same object on a replug
            controller.push_handlers(self)

    def on_disconnect(self, controller: Controller) -> None:
        for owner, part in list(self._pushed):
            if owner is controller:
                self._set(controller, part)

    def on_button_press(self, controller: Controller, button: str) -> None:
        self._set(controller, button, button)

    def on_button_release(self, controller: Controller, button: str) -> None:
        self._set(controller, button)

    def on_trigger_motion(self, controller: Controller, trigger: str, value: float) -> None:
        if value > _PUSHED:
            self.on_button_press(controller, trigger)
        else:
            self.on_button_release(controller, trigger)

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._set(controller, "dpad", *_directions(vector))

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._set(controller, stick, *_directions(vector))

    def _set(self, controller: Controller, part: str, *names: str) -> None:
        before = set().union(*self._pushed.values())
        self._pushed[controller, part] = set(names)
        after = set().union(*self._pushed.values())
        for name in before - after:
            self._release(name)
        for name in after - before:
            self._press(name)


def _directions(vector: Vec2) -> list[str]:
    travel = {"left": -vector.x, "right": vector.x, "down": -vector.y, "up": vector.y}
    return [name for name, amount in travel.items() if amount > _PUSHED]

"""Game controllers, whose sticks and triggers are turned into presses and releases of buttons."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

from pyglet.math import Vec2

from moonlander.window.events import Event, InputLost, KeyDown
from moonlander.window.keys import HeldKeys

Controller = Any  # pyglet.input's, which is imported only where its failure can be caught

_PUSHED = 0.5  # of a stick's or a trigger's travel


class Gamepads:
    """Listens to every controller, also those that are plugged in later."""

    def __init__(self, send: Callable[[Event], None]) -> None:
        self._send = send
        self._buttons = HeldKeys(send)
        self._cleanup = ExitStack()
        # On Windows the import alone starts DirectInput, WMI and XInput, and each can fail in its
        # own way. Linux may have no devices to list. The keyboard must work all the same.
        with suppress(Exception):
            import pyglet.input

            manager = pyglet.input.ControllerManager()
            manager.push_handlers(self)
            self._cleanup.callback(manager.remove_handlers, self)
            for controller in manager.get_controllers():
                self.on_connect(controller)

    def close(self) -> None:
        """Let go of the controllers, so that a later window can open them."""
        with suppress(Exception):  # one may have been unplugged
            self._cleanup.close()

    def on_connect(self, controller: Controller) -> None:
        with suppress(Exception):  # another program may have it
            controller.open()
            controller.remove_handlers(self)  # pyglet hands back the same object on a replug
            controller.push_handlers(self)
            self._cleanup.callback(controller.close)
            self._cleanup.callback(controller.remove_handlers, self)

    def on_disconnect(self, controller: Controller) -> None:
        self._buttons.release_all()
        self._send(InputLost())

    def on_button_press(self, controller: Controller, button: str) -> None:
        self._set(controller, button, button, True)

    def on_button_release(self, controller: Controller, button: str) -> None:
        self._set(controller, button, button, False)

    def on_trigger_motion(self, controller: Controller, trigger: str, value: float) -> None:
        self._set(controller, trigger, trigger, value > _PUSHED)

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._steer(controller, "dpad", vector)

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._steer(controller, stick, vector)

    def _steer(self, controller: Controller, part: str, vector: Vec2) -> None:
        travel = {"left": -vector.x, "right": vector.x, "down": -vector.y, "up": vector.y}
        for name, amount in travel.items():
            self._set(controller, part, name, amount > _PUSHED)

    def _set(self, controller: Controller, part: str, name: str, is_down: bool) -> None:
        if is_down:
            self._buttons.press((controller, part, name), KeyDown(name))
        else:
            self._buttons.release((controller, part, name))

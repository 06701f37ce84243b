"""A window for a script of your own, which draws with the course's helpers."""

from collections.abc import Callable

from moonlander.app.bindings import COMMANDS, Action, action_for, thrust_bindings
from moonlander.app.drivers import Hands
from moonlander.app.scene.sky import sky
from moonlander.drawing.frame import Item, newFrame
from moonlander.geometry.checks import require_type, wrong_type
from moonlander.geometry.point import Point
from moonlander.model.rules import FRAMES_PER_SECOND
from moonlander.model.thrusters import Thrusters
from moonlander.modes.mode import Controls, View
from moonlander.window.picture import Layer, Picture, panel_for
from moonlander.window.startup import open_window
from moonlander.window.timestep import FixedTimestep

_BINDINGS = thrust_bindings(Controls("", "", "")) + COMMANDS


def show(frame: Callable[[Thrusters], None], top_left: Point, bottom_right: Point) -> None:
    """Call `frame` with the arrow keys 30 times a second, and show what it draws, until Esc."""
    if not callable(frame):
        raise wrong_type("frame", "a function", frame)
    require_type(top_left, Point, "top_left")
    require_type(bottom_right, Point, "bottom_right")
    left, bottom = top_left.getX(), bottom_right.getY()
    view = View(left, bottom, bottom_right.getX() - left, top_left.getY() - bottom)
    if min(view.width, view.height) < 1:
        raise ValueError("top_left must be at least 1 to the left of and above bottom_right")
    open_window(Sketch(frame, view), view, None).run()


class Sketch:
    """A Program around one function."""

    def __init__(self, frame: Callable[[Thrusters], None], view: View) -> None:
        self._frame, self._view = frame, view
        self._hands, self._pace = Hands(), FixedTimestep(FRAMES_PER_SECOND)
        self._items: tuple[Item, ...] = ()
        self.is_done = False

    def press(self, name: str) -> None:
        action = action_for(name, _BINDINGS)
        if action is Action.BACK:
            self.is_done = True
        elif action is not None:
            self._hands.press(name, action)

    def release(self, name: str) -> None:
        self._hands.release(name)

    def lose_focus(self) -> None:
        self._hands.let_go()

    def update(self, seconds: float) -> None:
        for _ in range(self._pace.due(seconds)):
            with newFrame() as frame:
                self._frame(self._hands.take())
            self._items = tuple(frame.items)

    def rest(self) -> float | None:
        return 0

    def picture(self) -> Picture:
        return Picture(self._view, (sky(panel_for(self._view)),), (Layer(self._view, self._items),))

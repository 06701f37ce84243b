"""A window for a script of your own, which draws with the course's helpers."""

from collections.abc import Callable
from contextvars import ContextVar
from difflib import get_close_matches
from itertools import takewhile

from moonlander.drawing.frame import Item, Role, Sprite, newFrame
from moonlander.drawing.sky import sky_items
from moonlander.drawing.symbols import block
from moonlander.geometry.checks import require_type, wrong_type
from moonlander.geometry.point import Point
from moonlander.geometry.view import View
from moonlander.model.rules import FRAMES_PER_SECOND
from moonlander.model.thrusters import Thrusters
from moonlander.window.events import Event, KeyDown, KeyUp, WindowControls
from moonlander.window.keys import KEY_NAMES
from moonlander.window.picture import Picture, visible
from moonlander.window.startup import run_window
from moonlander.window.timestep import FixedTimestep

# The keys, and then the controller's buttons, for each thruster.
_THRUSTERS = {
    "left": {"LEFT", "A", "left"},
    "right": {"RIGHT", "D", "right"},
    "bottom": {"DOWN", "S", "down", "a", "righttrigger"},
}
_BLACK = (0, 0, 0, 255)

_keys_down: ContextVar[frozenset[str]] = ContextVar("keys_down", default=frozenset())


def show(
    frame: Callable[[Thrusters], None],
    top_left: Point,
    bottom_right: Point,
    title: str = "Moon Lander",
) -> None:
    """Call `frame` with the arrow keys 30 times a second, and show what it draws, until Esc."""
    if not callable(frame):
        raise wrong_type("frame", "a function", frame)
    require_type(top_left, Point, "top_left")
    require_type(bottom_right, Point, "bottom_right")
    require_type(title, str, "title")
    left, bottom = top_left.getX(), bottom_right.getY()
    view = View(left, bottom, bottom_right.getX() - left, top_left.getY() - bottom)
    if min(view.width, view.height) < 1:
        raise ValueError("top_left must be at least 1 to the left of and above bottom_right")
    run_window(Sketch(frame, view), view, title=title)


def isKeyDown(name: str) -> bool:  # noqa: N802
    """Whether a key, such as "SPACE", "UP", "W" or "7", is down or was tapped since the last frame.

    Outside a frame that `show` has called, no key is down.
    """
    require_type(name, str, "name")
    if name.upper() not in KEY_NAMES:
        hints = get_close_matches(name.upper(), KEY_NAMES) or ["SPACE", "ENTER", "UP", "W", "7"]
        raise ValueError(f"no key is called {name!r}: try {', '.join(hints)}")
    return name.upper() in _keys_down.get()


class Sketch:
    """A Program around one function."""

    def __init__(self, frame: Callable[[Thrusters], None], view: View) -> None:
        self._frame, self._view = frame, view
        self._timestep = FixedTimestep(FRAMES_PER_SECOND)
        self._held: dict[str, KeyDown] = {}
        self._tapped: set[KeyDown] = set()  # since the last frame, however briefly
        self._sky = sky_items(view, view)
        self._items: tuple[Item, ...] = ()
        self._window: WindowControls | None = None
        self._is_done = self._is_full_screen = False

    @property
    def is_done(self) -> bool:
        return self._is_done

    def attach(self, window: WindowControls) -> None:
        self._window = window

    def handle(self, event: Event) -> None:
        match event:
            case KeyDown("ESCAPE"):
                self._is_done = True
            case KeyDown("F11") if self._window:
                self._is_full_screen = not self._is_full_screen
                self._window.show_full_screen(self._is_full_screen)
        match event:
            case KeyDown(name):
                self._held[name] = event
                self._tapped.add(event)
            case KeyUp(name):
                self._held.pop(name, None)

    def update(self, seconds: float) -> None:
        for _ in range(self._timestep.due(seconds)):
            self._run_frame({*self._held.values(), *self._tapped})
            self._tapped.clear()

    def rest(self) -> float | None:
        return 0

    def picture(self, aspect: float) -> Picture:
        scenery = tuple(takewhile(lambda item: item.role is Role.BACKDROP, self._items))
        return Picture(
            self._view,
            self._view,
            backdrop=self._sky + scenery,
            actors=self._items[len(scenery) :],
            overlay=_bars(self._view, visible(self._view, aspect)),
        )

    def close(self) -> None:
        """A sketch has nothing to save."""

    def _run_frame(self, keys: set[KeyDown]) -> None:
        names = {key.name for key in keys}
        places = {key.position for key in keys}
        fired = {side: bool(theirs & (names | places)) for side, theirs in _THRUSTERS.items()}
        token = _keys_down.set(frozenset(names | {p for p in places if p.startswith("NUM_")}))
        try:
            with newFrame() as drawn:
                self._frame(Thrusters(**fired))
        finally:
            _keys_down.reset(token)
        self._items = tuple(drawn.items)


def _bars(view: View, window: View) -> tuple[Sprite, ...]:
    """Black over all of the window that is outside the sketch's rectangle."""
    across, up = view.left - window.left, view.bottom - window.bottom
    bars = (
        (window.left, view.bottom, across, view.height),
        (view.right, view.bottom, across, view.height),
        (view.left, window.bottom, view.width, up),
        (view.left, view.top, view.width, up),
    )
    return tuple(block("bar", *bar, _BLACK) for bar in bars if min(bar[2:]) > 0)

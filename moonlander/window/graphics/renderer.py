"""Paints pictures, and keeps the pixels of whatever stays the same from frame to frame."""

from collections import deque
from sys import maxsize

from OpenGL import GL

from moonlander.drawing.frame import Item
from moonlander.geometry.view import View
from moonlander.window.graphics.batch import NO_FLOOR, Batch, Camera, Layer
from moonlander.window.graphics.canvas import Box, Canvas, ScrollingCanvas, Target
from moonlander.window.graphics.lettering import Lettering
from moonlander.window.graphics.shader import Shader
from moonlander.window.picture import Dashboard, Picture

_FRAMES_WATCHED = 8  # what changes twice in this many frames is not worth keeping


class Renderer:
    """Owns every OpenGL object. Its context must be current for each call.

    The backdrop is kept on a scrolling canvas, which a moving camera only copies from, and the
    dashboard on a canvas of its own. Once some of the overlay has settled, a third canvas holds
    it over a copy of those two. That one's alpha records where the overlay is, so that the
    things that move can still pass underneath.
    """

    def __init__(self) -> None:
        self._scenery, self._dashboard, self._still = ScrollingCanvas(), Canvas(), Canvas()
        self._shader, self._lettering = Shader(mask=self._still.texture), Lettering()
        self._batches = tuple(Batch(self._shader, self._lettering) for _ in range(3))
        self._backdrop, self._moving, self._flat = self._batches
        self._frame: tuple[View, int, int] | None = None
        self._window: Target = 0, 0, 0
        self._is_aimed_at_window = False
        self._panel: Camera = 0, 0, 1
        self._dashboard_rows = 0, 0
        self._scenery_shows: tuple[object, ...] = ()
        self._dashboard_shows: Dashboard | None = None
        self._still_shows: tuple[object, ...] = ()
        self._settling = _Settling()
        GL.glEnable(GL.GL_BLEND)
        # Paint takes its own opacity from the alpha under it, while the blend colour's alpha is 1.
        GL.glBlendEquationSeparate(GL.GL_FUNC_ADD, GL.GL_FUNC_REVERSE_SUBTRACT)
        GL.glBlendFuncSeparate(
            GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA, GL.GL_CONSTANT_ALPHA, GL.GL_ONE
        )

    def paint(self, picture: Picture, width: int, height: int) -> None:
        """Fill a window of this many pixels."""
        if (picture.panel, width, height) != self._frame:
            self._reframe(picture.panel, width, height)
        camera = _fitted(picture.view, width, height)
        left, bottom = -round(camera[0]), -round(camera[1])  # whole pixels keep the scenery sharp
        seen = Box(left, bottom, left + width, bottom + height)
        self._keep_scenery(picture.backdrop, camera[2], seen)
        if picture.dashboard != self._dashboard_shows:
            self._keep_dashboard(picture.dashboard)
        settled = self._keep_overlay(picture.overlay, seen)

        if not self._is_aimed_at_window:
            self._aim(self._window)
        if settled:
            self._still.copy(Box(0, 0, width, height), 0, 0, self._window)
        else:
            self._copy_background(seen, self._window)
        floor = self._dashboard_rows[1] if picture.dashboard else NO_FLOOR
        layers = Layer(picture.actors, camera, floor), Layer(picture.readings, self._panel)
        self._moving.paint(*layers, is_masked=settled > 0)
        if changing := picture.overlay[settled:]:
            self._flat.paint(Layer(changing, self._panel))

    def forget_frame(self) -> None:
        """Set everything up again: pyglet resets the viewport when the size or the DPI changes."""
        self._frame = None

    def _reframe(self, panel: View, width: int, height: int) -> None:
        self._frame, self._panel = (panel, width, height), _fitted(panel, width, height)
        self._scenery_shows, self._dashboard_shows, self._still_shows = (), None, ()
        self._is_aimed_at_window, self._dashboard_rows = False, (0, 0)
        if self._window != (0, width, height):
            self._window = 0, width, height
            self._scenery.resize(width, height)
            self._still.resize(width, height)
        self._lettering.rescale(self._panel[2])
        for batch in self._batches:
            batch.forget()

    def _keep_scenery(self, items: tuple[Item, ...], scale: float, seen: Box) -> None:
        if (items, scale) != self._scenery_shows:
            self._scenery_shows = items, scale
            self._scenery.forget()
        for x, y in self._scenery.gaps(seen):
            self._aim(self._scenery.target, x, y)
            self._backdrop.paint(Layer(items, (0, 0, scale)))

    def _keep_dashboard(self, dashboard: Dashboard | None) -> None:
        self._dashboard_shows, self._dashboard_rows = dashboard, (0, 0)
        if dashboard:
            _, y, scale = self._panel
            bottom, top = round(y + dashboard.bottom * scale), round(y + dashboard.top * scale)
            self._dashboard_rows = bottom, top
            self._dashboard.resize(self._window[1], max(top - bottom, 1))
            self._dashboard.clear()
            self._aim(self._dashboard.target, 0, -bottom)
            self._flat.paint(Layer(dashboard.items, self._panel))

    def _keep_overlay(self, overlay: tuple[Item, ...], seen: Box) -> int:
        """Put the start of the overlay that has settled on the still canvas, and say how much."""
        if not overlay:
            self._settling.forget()
            return 0
        layers = (self._scenery_shows, self._dashboard_shows, seen), *overlay
        settled = max(self._settling.count(layers) - 1, 0)
        if settled and layers[: settled + 1] != self._still_shows:
            self._still_shows = layers[: settled + 1]
            self._aim(self._still.target)
            self._copy_background(seen, self._still.target)
            GL.glBlendColor(0, 0, 0, 1)
            self._flat.paint(Layer(overlay[:settled], self._panel))
            GL.glBlendColor(0, 0, 0, 0)
        return settled

    def _copy_background(self, seen: Box, target: Target) -> None:
        bottom, top = self._dashboard_rows
        hidden = top if bottom <= 0 else 0  # rows of scenery that need not be copied
        self._scenery.copy(seen._replace(bottom=seen.bottom + hidden), hidden, target)
        if bottom < top:
            self._dashboard.copy(Box(0, 0, target[1], top - bottom), 0, bottom, target)

    def _aim(self, target: Target, x: int = 0, y: int = 0) -> None:
        self._is_aimed_at_window = target is self._window
        self._shader.aim(*target, x, y)


class _Settling:
    """Watches a list from frame to frame, to tell how much of its start has stopped changing."""

    def __init__(self) -> None:
        self._previous: tuple[object, ...] = ()
        self._recent = deque[int](maxlen=_FRAMES_WATCHED)  # how much stayed the same in each

    def forget(self) -> None:
        """Watch afresh."""
        self._recent.clear()

    def count(self, layers: tuple[object, ...]) -> int:
        """How many of this frame's layers have settled."""
        same = len(layers)
        if layers != self._previous:
            pairs = enumerate(zip(layers, self._previous, strict=False))
            shorter = min(same, len(self._previous))
            same = next((index for index, (new, old) in pairs if new != old), shorter)
        self._previous = layers
        self._recent.append(maxsize if same == len(layers) else same)
        # One change alone, such as a menu's focus moving, is likely to last.
        return min([len(layers), *sorted(self._recent)[1:2]])


def _fitted(view: View, width: int, height: int) -> Camera:
    """The camera that fits and centres a view in a window."""
    scale = min(width / view.width, height / view.height)
    return (
        round(width - view.width * scale) // 2 - view.left * scale,
        round(height - view.height * scale) // 2 - view.bottom * scale,
        scale,
    )

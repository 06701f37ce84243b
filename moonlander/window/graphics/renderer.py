"""Paints pictures, and keeps the pixels of whatever stays the same from frame to frame."""

from OpenGL import GL

from moonlander.drawing.frame import Item
from moonlander.geometry.view import View
from moonlander.window.graphics.batch import Batch
from moonlander.window.graphics.canvas import Box, Canvas, ScrollingCanvas
from moonlander.window.graphics.lettering import Lettering
from moonlander.window.graphics.shader import Camera, Shader
from moonlander.window.picture import Picture

_FRAMES_TO_SETTLE = 8  # what has not changed for this long is worth keeping


class Renderer:
    """Owns every OpenGL object. Its context must be current for each call.

    The backdrop is painted on a scrolling canvas, which a moving camera only copies from. While
    the camera rests, a second canvas holds that copy with the fixtures, and with as much of the
    overlay as has settled. Its alpha records where the overlay is, so that the things that move
    can still pass underneath.
    """

    def __init__(self) -> None:
        self._shader, self._lettering = Shader(), Lettering()
        self._scenery, self._still, self._no_mask = ScrollingCanvas(), Canvas(), Canvas()
        self._batches = tuple(Batch(self._lettering) for _ in range(5))
        self._backdrop, self._fixtures, self._readings, self._actors, self._overlay = self._batches
        self._frame: tuple[View, int, int] | None = None
        self._window = 0, 0, 0  # as a target: its framebuffer, width and height
        self._panel: Camera = 0, 0, 1
        self._aim: tuple[object, ...] = ()  # the target and mask that the shader has
        self._scenery_shows: tuple[object, ...] = ()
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
        self._paint_scenery(picture.backdrop, camera[2], seen)

        layers = (self._scenery_shows, seen, picture.fixtures), *picture.overlay
        settled = self._settling.count(layers)
        if settled:
            if layers[:settled] != self._still_shows:
                self._still_shows = layers[:settled]
                self._paint_still(seen, picture.fixtures, picture.overlay[: settled - 1])
            self._aim_at(self._window, self._still)
            self._still.copy(Box(0, 0, width, height), 0, 0, self._window)
        else:
            self._aim_at(self._window, self._no_mask)
            self._scenery.copy(seen, self._window)
            self._paint(self._fixtures, picture.fixtures, self._panel)
        self._paint(self._readings, picture.readings, self._panel)
        self._paint(self._actors, picture.actors, camera)
        if changing := picture.overlay[max(settled - 1, 0) :]:
            self._aim_at(self._window, self._no_mask)
            self._paint(self._overlay, changing, self._panel)

    def forget_frame(self) -> None:
        """Set everything up again: pyglet resets the viewport when the size or the DPI changes."""
        self._frame = None

    def _reframe(self, panel: View, width: int, height: int) -> None:
        self._frame, self._panel = (panel, width, height), _fitted(panel, width, height)
        self._aim = self._scenery_shows = self._still_shows = ()
        if self._window != (0, width, height):
            self._window = 0, width, height
            self._scenery.resize(width, height)
            self._still.resize(width, height)
        if self._lettering.rescale(self._panel[2]):
            for batch in self._batches:
                batch.forget()

    def _paint_scenery(self, items: tuple[Item, ...], scale: float, seen: Box) -> None:
        if (items, scale) != self._scenery_shows:
            self._scenery_shows = items, scale
            self._scenery.forget()
        for x, y in self._scenery.gaps(seen):
            self._aim_at(self._scenery.target, self._no_mask)
            self._paint(self._backdrop, items, (x, y, scale))

    def _paint_still(
        self, seen: Box, fixtures: tuple[Item, ...], overlay: tuple[Item, ...]
    ) -> None:
        self._aim_at(self._still.target, self._no_mask)
        self._scenery.copy(seen, self._still.target)
        self._paint(self._fixtures, fixtures, self._panel)
        GL.glBlendColor(0, 0, 0, 1)
        self._paint(self._overlay, overlay, self._panel)
        GL.glBlendColor(0, 0, 0, 0)

    def _aim_at(self, target: tuple[int, int, int], mask: Canvas) -> None:
        if (target, mask) != self._aim:
            self._aim = target, mask
            self._shader.set_target(*target, mask.texture)

    def _paint(self, batch: Batch, items: tuple[Item, ...], camera: Camera) -> None:
        if items:
            self._shader.set_camera(camera)
            batch.paint(items)


class _Settling:
    """Watches a list from frame to frame, to tell how much of its start has stopped changing."""

    def __init__(self) -> None:
        self._previous: tuple[object, ...] = ()
        self._settled = 0
        self._recent: list[int] = []  # how much stayed the same, in each of the latest frames

    def count(self, layers: tuple[object, ...]) -> int:
        """How many of this frame's layers have settled."""
        same = len(layers)
        if layers != self._previous:
            pairs = enumerate(zip(layers, self._previous, strict=False))
            shorter = min(same, len(self._previous))
            same = next((index for index, (new, old) in pairs if new != old), shorter)
        self._previous, self._settled = layers, min(self._settled, same)
        self._recent.append(same)
        if len(self._recent) == _FRAMES_TO_SETTLE:
            self._settled, self._recent = min(self._recent), []
        return self._settled


def _fitted(view: View, width: int, height: int) -> Camera:
    """The camera that fits and centres a view in a window."""
    scale = min(width / view.width, height / view.height)
    return (
        round(width - view.width * scale) // 2 - view.left * scale,
        round(height - view.height * scale) // 2 - view.bottom * scale,
        scale,
    )

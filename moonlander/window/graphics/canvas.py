"""Pixels that are kept off screen: a plain canvas, and one that scrolls without end."""

from collections.abc import Iterator
from typing import NamedTuple

from OpenGL import GL

Target = tuple[int, int, int]  # a framebuffer (0 is the window's), its width and its height

_MARGIN = 64  # pixels of scenery that are kept beyond each side of the window


class Box(NamedTuple):
    """A rectangle of pixels, with y pointing up."""

    left: int
    bottom: int
    right: int
    top: int


class Canvas:
    """A texture to paint into and copy from. It starts black, with an alpha of 1.

    It is stored as a window is, blue first and upside down: a software driver then copies it
    eight times as fast.
    """

    def __init__(self) -> None:
        self._texture = int(GL.glGenTextures(1))
        self._framebuffer = int(GL.glGenFramebuffers(1))
        self._size = 0, 0
        self.resize(1, 1)
        self.clear()

    @property
    def texture(self) -> int:
        """OpenGL's name for the pixels."""
        return self._texture

    @property
    def target(self) -> Target:
        """What to aim at, to paint on it."""
        return self._framebuffer, *self._size

    def resize(self, width: int, height: int) -> None:
        """Take another size. The pixels are lost."""
        self._size = width, height
        flat, byte = GL.GL_TEXTURE_2D, GL.GL_UNSIGNED_BYTE
        GL.glBindTexture(flat, self._texture)
        GL.glTexImage2D(flat, 0, GL.GL_RGBA, width, height, 0, GL.GL_BGRA, byte, None)
        GL.glTexParameteri(flat, GL.GL_TEXTURE_MIN_FILTER, GL.GL_NEAREST)
        GL.glTexParameteri(flat, GL.GL_TEXTURE_MAG_FILTER, GL.GL_NEAREST)
        GL.glBindTexture(flat, 0)
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, self._framebuffer)
        GL.glFramebufferTexture2D(
            GL.GL_FRAMEBUFFER, GL.GL_COLOR_ATTACHMENT0, flat, self._texture, 0
        )

    def clear(self) -> None:
        """Make it black."""
        GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, self._framebuffer)
        GL.glClearColor(0, 0, 0, 1)
        GL.glClear(GL.GL_COLOR_BUFFER_BIT)

    def copy(self, part: Box, x: int, y: int, target: Target) -> None:
        """Copy a part to (x, y) on the bound target, which is a canvas's or the window's."""
        left, bottom, right, top = part
        framebuffer, _, target_height = target
        low, high = y, y + top - bottom
        if framebuffer:
            low, high = target_height - low, target_height - high
        height = self._size[1]
        GL.glBindFramebuffer(GL.GL_READ_FRAMEBUFFER, self._framebuffer)
        GL.glBlitFramebuffer(
            *(left, height - bottom, right, height - top),
            *(x, low, x + right - left, high),
            GL.GL_COLOR_BUFFER_BIT,
            GL.GL_NEAREST,
        )


class ScrollingCanvas:
    """Holds the part of an endless picture that is in and around the window.

    Its opposite sides join up, so a moving camera needs only the strips that come into sight.
    """

    def __init__(self) -> None:
        self._canvas = Canvas()
        self._held: Box | None = None
        self._origin = 0, 0  # the picture's pixel at the canvas's bottom left corner

    @property
    def target(self) -> Target:
        """What to aim at, to paint on it."""
        return self._canvas.target

    def resize(self, width: int, height: int) -> None:
        """Suit a window of this size."""
        self._canvas.resize(width + 2 * _MARGIN, height + 2 * _MARGIN)
        self.forget()

    def forget(self) -> None:
        """Note that the picture has changed."""
        self._held = None

    def gaps(self, window: Box) -> Iterator[tuple[int, int]]:
        """Clear each part that `window` lacks, and wait for it to be painted.

        Painting is confined to that part. It yields the pixel that the picture's (0, 0) lands on.
        """
        left, bottom, right, top = window
        held = self._held or Box(left - _MARGIN, bottom - _MARGIN, right + _MARGIN, top + _MARGIN)
        left, right = _slid(held.left, held.right, window.left, window.right)
        bottom, top = _slid(held.bottom, held.top, window.bottom, window.top)
        wanted = Box(left, bottom, right, top)
        if wanted == self._held:
            return
        missing = _outside(wanted, self._held) if self._held else [wanted]
        self._held = wanted
        if missing == [wanted]:
            self._origin = wanted.left, wanted.bottom
        height = self.target[2]
        GL.glEnable(GL.GL_SCISSOR_TEST)
        for box in missing:
            for (left, bottom, right, top), x, y in self._pieces(box):
                GL.glScissor(left, height - top, right - left, top - bottom)
                self._canvas.clear()
                yield left - x, bottom - y
        GL.glDisable(GL.GL_SCISSOR_TEST)

    def copy(self, box: Box, row: int, target: Target) -> None:
        """Copy a part of the picture that has no gaps to the bound target, from `row` up."""
        for part, x, y in self._pieces(box):
            self._canvas.copy(part, x - box.left, y - box.bottom + row, target)

    def _pieces(self, box: Box) -> list[tuple[Box, int, int]]:
        """The parts of the canvas that hold a box, each with the picture's pixel at its corner."""
        _, width, height = self.target
        return [
            (Box(left, bottom, right, top), x, y)
            for x, left, right in _wrapped(box.left, box.right, self._origin[0], width)
            for y, bottom, top in _wrapped(box.bottom, box.top, self._origin[1], height)
        ]


def _slid(low: int, high: int, start: int, end: int) -> tuple[int, int]:
    """A span, moved if it must be to hold `start` to `end`, with all its room to spare ahead."""
    if start < low:
        return end - (high - low), end
    return (start, start + high - low) if end > high else (low, high)


def _wrapped(start: int, end: int, origin: int, size: int) -> list[tuple[int, int, int]]:
    """Cut a span where it wraps: each piece's start, and then its two ends on the canvas."""
    first = (start - origin) % size
    spill = first + end - start - size
    if spill <= 0:
        return [(start, first, size + spill)]
    return [(start, first, size), (end - spill, 0, spill)]


def _outside(box: Box, hole: Box) -> list[Box]:
    """Up to four boxes that cover what `hole` leaves of `box`."""
    left, right = max(box.left, hole.left), min(box.right, hole.right)
    bottom, top = max(box.bottom, hole.bottom), min(box.top, hole.top)
    if left >= right or bottom >= top:
        return [box]
    sides = (
        box._replace(right=left),
        box._replace(left=right),
        Box(left, box.bottom, right, bottom),
        Box(left, top, right, box.top),
    )
    return [side for side in sides if side.left < side.right and side.bottom < side.top]

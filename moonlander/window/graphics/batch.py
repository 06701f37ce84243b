"""One layer's items in GPU buffers."""

from collections.abc import Callable, Iterable
from ctypes import c_void_p

from moonlander.drawing.frame import Item
from moonlander.window.graphics import gl
from moonlander.window.graphics.mesh import PLACEMENT, VERTEX, Piece

# The shader's inputs in each buffer: how many floats each takes before the closing colour.
_LAYOUTS = ((VERTEX, (2, 4, 2)), (PLACEMENT, (3, 2)))


class Batch:
    """Paints items in one draw call for each font, and uploads them only when they change."""

    def __init__(self, pieces_of: Callable[[Item], Iterable[Piece]]) -> None:
        self._pieces_of = pieces_of
        self._items: tuple[Item, ...] = ()
        self._runs: list[tuple[int, int]] = []  # a texture, and the vertex that its run ends at
        self._array: int = gl.generate(gl.glGenVertexArrays)
        self._buffers = gl.generate(gl.glGenBuffers), gl.generate(gl.glGenBuffers)
        self._describe_buffers()

    def forget(self) -> None:
        """Upload afresh next time, because the same items now make other triangles."""
        self._items, self._runs = (), []

    def paint(self, items: tuple[Item, ...]) -> None:
        """Paint with the program and the camera in use."""
        if items != self._items:
            self._upload(items)
        gl.glBindVertexArray(self._array)
        start = 0
        for texture, end in self._runs:
            if texture:
                gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
            gl.glDrawArrays(gl.GL_TRIANGLES, start, end - start)
            start = end

    def _upload(self, items: tuple[Item, ...]) -> None:
        pieces = [piece for item in items for piece in self._pieces_of(item)]
        self._items, self._runs = items, _runs(pieces)
        vertices = b"".join([piece.vertices for piece in pieces])
        placements = b"".join([piece.placements for piece in pieces])
        for buffer, data in zip(self._buffers, (vertices, placements), strict=True):
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
            gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_DYNAMIC_DRAW)

    def _describe_buffers(self) -> None:
        gl.glBindVertexArray(self._array)
        location = 0
        for buffer, (layout, floats) in zip(self._buffers, _LAYOUTS, strict=True):
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
            offset = 0
            inputs = [(count, gl.GL_FLOAT) for count in floats] + [(4, gl.GL_UNSIGNED_BYTE)]
            for size, kind in inputs:
                gl.glVertexAttribPointer(location, size, kind, True, layout.size, c_void_p(offset))
                gl.glEnableVertexAttribArray(location)
                location, offset = location + 1, offset + 4 * size


def _runs(pieces: list[Piece]) -> list[tuple[int, int]]:
    """Split pieces wherever the texture has to change. Those with none join any run."""
    runs = []
    texture = length = 0
    for piece in pieces:
        if piece.texture and piece.texture != texture:
            if texture:
                runs.append((texture, length // VERTEX.size))
            texture = piece.texture
        length += len(piece.vertices)
    return [*runs, (texture, length // VERTEX.size)]

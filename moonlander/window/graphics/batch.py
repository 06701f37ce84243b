"""One layer's items in GPU buffers."""

from ctypes import c_void_p
from math import radians
from struct import Struct

from OpenGL import GL

from moonlander.drawing.frame import Item, Sprite
from moonlander.window.graphics.lettering import Lettering
from moonlander.window.graphics.mesh import VERTEX, Mesh, mesh_of

# Origin and angle; stretch; tint. Each vertex has a copy, so that one call can paint many items.
_PLACEMENT = Struct("3f2f4B")
# The shader's inputs in each buffer: how many floats each takes before the closing colour.
_LAYOUTS = ((VERTEX, (2, 4, 2)), (_PLACEMENT, (3, 2)))


class Batch:
    """Paints items in one draw call for each font, and uploads only what has changed."""

    def __init__(self, lettering: Lettering) -> None:
        self._lettering = lettering
        self._items: tuple[Item, ...] = ()
        self._meshes: list[Mesh] = []
        self._runs: list[tuple[int, int]] = []  # a texture, and the vertex that its run ends at
        self._array = int(GL.glGenVertexArrays(1))
        self._vertices, self._placements = int(GL.glGenBuffers(1)), int(GL.glGenBuffers(1))
        self._describe_buffers()

    def forget(self) -> None:
        """Upload afresh next time, because the same items now make other triangles."""
        self._items = ()

    def paint(self, items: tuple[Item, ...]) -> None:
        """Paint with the shader's present camera and target."""
        if items != self._items:
            self._upload(items)
        GL.glBindVertexArray(self._array)
        start = 0
        for texture, end in self._runs:
            if texture:
                GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
            GL.glDrawArrays(GL.GL_TRIANGLES, start, end - start)
            start = end

    def _upload(self, items: tuple[Item, ...]) -> None:
        meshes, placements = [], []
        for item in items:
            parts: tuple[Mesh, ...]
            if isinstance(item, Sprite):
                parts = (mesh_of(item.shape),)
                place = _PLACEMENT.pack(
                    item.x, item.y, radians(item.angle), *item.stretch, *item.tint
                )
            else:
                parts = self._lettering.meshes_of(item)
                place = _PLACEMENT.pack(item.x, item.y, 0, 1, 1, *item.colour)
            for mesh in parts:
                meshes.append(mesh)
                placements.append(place * (len(mesh.vertices) // VERTEX.size))
        self._items = items
        _fill(self._placements, b"".join(placements))
        if meshes != self._meshes:
            self._meshes, self._runs = meshes, _runs(meshes)
            _fill(self._vertices, b"".join([mesh.vertices for mesh in meshes]))

    def _describe_buffers(self) -> None:
        GL.glBindVertexArray(self._array)
        location = 0
        buffers = self._vertices, self._placements
        for buffer, (layout, floats) in zip(buffers, _LAYOUTS, strict=True):
            GL.glBindBuffer(GL.GL_ARRAY_BUFFER, buffer)
            offset = 0
            inputs = [(count, GL.GL_FLOAT) for count in floats] + [(4, GL.GL_UNSIGNED_BYTE)]
            for size, kind in inputs:
                GL.glVertexAttribPointer(location, size, kind, True, layout.size, c_void_p(offset))
                GL.glEnableVertexAttribArray(location)
                location, offset = location + 1, offset + 4 * size


def _fill(buffer: int, data: bytes) -> None:
    GL.glBindBuffer(GL.GL_ARRAY_BUFFER, buffer)
    GL.glBufferData(GL.GL_ARRAY_BUFFER, len(data), data, GL.GL_DYNAMIC_DRAW)


def _runs(meshes: list[Mesh]) -> list[tuple[int, int]]:
    """Split meshes wherever the texture has to change. Those with none join any run."""
    runs = []
    texture = length = 0
    for mesh in meshes:
        if mesh.texture and mesh.texture != texture:
            if texture:
                runs.append((texture, length // VERTEX.size))
            texture = mesh.texture
        length += len(mesh.vertices)
    return [*runs, (texture, length // VERTEX.size)]

"""Items in GPU buffers."""

from ctypes import c_void_p
from math import radians
from struct import Struct
from typing import NamedTuple

from OpenGL import GL

from moonlander.drawing.frame import Item, Sprite
from moonlander.window.graphics.lettering import Lettering
from moonlander.window.graphics.mesh import VERTEX, Mesh, meshes_of
from moonlander.window.graphics.shader import Brush, Shader

Camera = tuple[float, float, float]  # the pixel that (0, 0) lands on, and pixels per unit

# Origin and angle; stretch and floor; tint. Each vertex has a copy, so one call paints many items.
_PLACEMENT = Struct("3f3f4B")
# The shader's inputs in each buffer: how many floats each takes before the closing colour.
_LAYOUTS = ((VERTEX, (2, 4, 2)), (_PLACEMENT, (3, 3)))
NO_FLOOR = -1e6
_LARGE = 6_000  # pixels: the cheaper brush saves more on this many than a draw call costs


class Layer(NamedTuple):
    """Items, where they land, and the row of pixels below which their shapes are cut off."""

    items: tuple[Item, ...]
    camera: Camera
    floor: float = NO_FLOOR


class _Placed(NamedTuple):
    """A layer, ready to upload."""

    meshes: list[Mesh]
    placements: bytes


class _Run(NamedTuple):
    """The vertices of one draw call."""

    start: int
    length: int
    texture: int
    is_plain: bool


class Batch:
    """Paints layers in as few draw calls as it can, and works only on what has changed."""

    def __init__(self, shader: Shader, lettering: Lettering) -> None:
        self._shader, self._lettering = shader, lettering
        self._layers: tuple[Layer, ...] = ()
        self._placed: list[_Placed] = []
        self._meshes: list[Mesh] = []
        self._runs: list[_Run] = []
        self._array = int(GL.glGenVertexArrays(1))
        self._vertices, self._placements = int(GL.glGenBuffers(1)), int(GL.glGenBuffers(1))
        self._describe_buffers()

    def forget(self) -> None:
        """Start afresh next time, because the same text now makes other triangles."""
        self._layers = ()

    def paint(self, *layers: Layer, is_masked: bool = False) -> None:
        """Paint where the shader is aimed. A batch is always given the same number of layers."""
        if layers != self._layers:
            self._upload(layers)
        GL.glBindVertexArray(self._array)
        for start, length, texture, is_plain in self._runs:
            self._shader.use(
                Brush.MASKED if is_masked else Brush.FILLS if is_plain else Brush.ANYTHING
            )
            GL.glBindTexture(GL.GL_TEXTURE_2D, texture or self._lettering.blank)
            GL.glDrawArrays(GL.GL_TRIANGLES, start, length)

    def _upload(self, layers: tuple[Layer, ...]) -> None:
        self._placed = [
            self._placed[n] if self._layers and layer == self._layers[n] else self._place(*layer)
            for n, layer in enumerate(layers)
        ]
        self._layers = layers
        _fill(self._placements, b"".join([placed.placements for placed in self._placed]))
        meshes = [mesh for placed in self._placed for mesh in placed.meshes]
        if meshes != self._meshes:
            self._meshes, self._runs = meshes, _runs(meshes)
            _fill(self._vertices, b"".join([mesh.vertices for mesh in meshes]))

    def _place(self, items: tuple[Item, ...], camera: Camera, floor: float) -> _Placed:
        left, bottom, scale = camera
        meshes: list[Mesh] = []
        placements = []
        for item in items:
            parts: tuple[Mesh, ...]
            x, y = left + item.x * scale, bottom + item.y * scale
            if isinstance(item, Sprite):
                across, up = item.stretch[0] * scale, item.stretch[1] * scale
                whole, cut, area = meshes_of(item.shape)
                is_plain_already = meshes and meshes[-1].is_plain
                parts = cut if is_plain_already or abs(area * across * up) > _LARGE else whole
                place = _PLACEMENT.pack(x, y, radians(item.angle), across, up, floor, *item.tint)
            else:
                parts = self._lettering.meshes_of(item)
                place = _PLACEMENT.pack(x, y, 0, 1, 1, NO_FLOOR, *item.colour)
            meshes += parts
            for mesh in parts:
                placements.append(place * (len(mesh.vertices) // VERTEX.size))
        return _Placed(meshes, b"".join(placements))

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


def _runs(meshes: list[Mesh]) -> list[_Run]:
    """Split meshes wherever the brush or the font has to change."""
    runs = []
    start = end = font = 0
    was_plain = False
    for vertices, texture, is_plain in meshes:
        if vertices:
            if is_plain != was_plain or (texture and font and texture != font):
                runs.append(_Run(start, end - start, font, was_plain))
                start, font = end, 0
            end, font, was_plain = end + len(vertices) // VERTEX.size, texture or font, is_plain
    runs.append(_Run(start, end - start, font, was_plain))
    return [run for run in runs if run.length]

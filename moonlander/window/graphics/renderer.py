"""Paints pictures: the still layers once into a texture, and the moving ones over a copy of it."""

from collections import defaultdict

from moonlander.drawing.frame import Item, Sprite
from moonlander.window.graphics import gl
from moonlander.window.graphics.batch import Batch
from moonlander.window.graphics.lettering import Lettering
from moonlander.window.graphics.mesh import Piece, placements, shape_vertices
from moonlander.window.graphics.shader import build_program
from moonlander.window.picture import Layer, Picture, fit

_UPRIGHT, _UPSIDE_DOWN = 1, -1


class Renderer:
    """Owns every OpenGL object. Its context must be current for each call."""

    def __init__(self) -> None:
        self._program = program = build_program()
        self._camera: int = gl.glGetUniformLocation(program, b"camera")
        self._target: int = gl.glGetUniformLocation(program, b"target")
        self._backdrop: int = gl.generate(gl.glGenFramebuffers)
        self._texture: int = gl.generate(gl.glGenTextures)
        self._lettering = Lettering()
        self._batches: dict[tuple[int, int], Batch] = defaultdict(lambda: Batch(self._pieces_of))
        self._still: tuple[Layer, ...] | None = None
        self._frame: tuple[object, ...] = ()
        self._box = 0, 0, 1, 1  # the picture's left, bottom, width and height in pixels
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        gl.glClearColor(0, 0, 0, 1)

    def paint(self, picture: Picture, width: int, height: int) -> None:
        """Fill a framebuffer of this many pixels, with black bars where the shapes differ."""
        if (picture.panel, width, height) != self._frame:
            self._reframe(picture, width, height)
        if picture.still != self._still:
            self._paint_backdrop(picture.still, height)
        gl.glBlitFramebuffer(
            0, height, width, 0, 0, 0, width, height, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )
        self._paint_layers(picture.moving, _UPRIGHT)

    def forget_frame(self) -> None:
        """Set everything up again, as pyglet changes the viewport on a resize."""
        self._frame = ()

    def _reframe(self, picture: Picture, width: int, height: int) -> None:
        self._frame, self._still = (picture.panel, width, height), None
        self._box = fit(picture.panel, width, height)
        self._rescale_text(self._box[2] / picture.panel.width)
        gl.glUseProgram(self._program)
        # A software driver copies the backdrop five times as fast if it is stored as a window is:
        # blue first, and upside down.
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
        )
        gl.glBindTexture(gl.GL_TEXTURE_2D, 0)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._backdrop)
        gl.glFramebufferTexture2D(
            gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self._texture, 0
        )

    def _rescale_text(self, scale: float) -> None:
        if scale != self._lettering.scale:
            self._lettering.rescale(scale)
            for batch in self._batches.values():
                batch.forget()

    def _paint_backdrop(self, layers: tuple[Layer, ...], height: int) -> None:
        self._still = layers
        left, bottom, across, up = self._box
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, self._backdrop)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glViewport(left, height - bottom - up, across, up)
        gl.glUniform3f(self._target, across, up, _UPSIDE_DOWN)
        self._paint_layers(layers, _UPSIDE_DOWN)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
        gl.glViewport(left, bottom, across, up)
        gl.glUniform3f(self._target, across, up, _UPRIGHT)

    def _paint_layers(self, layers: tuple[Layer, ...], way_up: int) -> None:
        for number, (view, items) in enumerate(layers):
            if items:
                gl.glUniform3f(self._camera, view.left, view.bottom, self._box[2] / view.width)
                self._batches[way_up, number].paint(items)

    def _pieces_of(self, item: Item) -> list[Piece]:
        if isinstance(item, Sprite):
            vertices = shape_vertices(item.shape)
            placed = placements(vertices, item.x, item.y, item.angle, item.stretch, item.tint)
            return [Piece(vertices, placed, 0)]
        return self._lettering.pieces_of(item)

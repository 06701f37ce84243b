"""Text as triangles over pyglet's glyphs. A Label costs too much to change on every tick."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

import pyglet.font
import pyglet.image
from pyglet.font.base import Font

from moonlander.drawing.frame import Align, Text
from moonlander.drawing.palette import WHITE
from moonlander.window.graphics.mesh import NOT_A_LINE, VERTEX, Mesh

_FACES = ("DejaVu Sans Mono", "Menlo", "Consolas", "Liberation Mono", "Noto Sans Mono")
_SMALLEST = 3  # pixels
_ADVANCE = 0.6  # of the size, whatever the font's own is, so that layouts hold on every system
_MOST_LINES_KEPT = 512
_MOST_TYPEFACES_KEPT = 64
_SHARE_BEFORE_ORIGIN = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Lettering:
    """Lines of text at the panel's scale."""

    def __init__(self) -> None:
        self._scale = 1.0  # pixels per unit
        # Kept from scale to scale: loading fonts all through a resize would fragment the heap.
        self._typeface: Callable[[int], Typeface] = lru_cache(_MOST_TYPEFACES_KEPT)(Typeface)
        self._blank = pyglet.image.Texture.create(1, 1)
        self._line = lru_cache(_MOST_LINES_KEPT)(self._set)

    @property
    def blank(self) -> int:
        """A texture to stand in for a font, since macOS complains about a shader that has none."""
        return int(self._blank.id)

    def rescale(self, scale: float) -> None:
        """Set all text from now on at this scale."""
        self._scale = scale

    def meshes_of(self, text: Text) -> tuple[Mesh, ...]:
        """A line's triangles: one mesh for each run of letters that share a texture."""
        return self._line(text.text, text.size * self._scale, text.align)

    def _set(self, line: str, size: float, align: Align) -> tuple[Mesh, ...]:
        # Letters are sharp only on whole pixels. Rounding mostly down keeps a line in its card.
        advance = max(int(size * _ADVANCE + 0.25), 1)
        typeface = self._typeface(max(round(advance / _ADVANCE), _SMALLEST))
        left = -round(len(line) * advance * _SHARE_BEFORE_ORIGIN[align])
        letters = [
            typeface.letter(character, left + column * advance)
            for column, character in enumerate(line)
            if character != " "
        ]
        return tuple(
            Mesh(b"".join([letter.vertices for letter in run]), texture)
            for texture, run in groupby(letters, lambda letter: letter.texture)
        )


class Typeface:
    """A monospaced font of one size in pixels."""

    def __init__(self, pixels: int) -> None:
        self._font: Font = pyglet.font.load(_FACES, pixels, dpi=72)
        self._letters: dict[tuple[str, int], Mesh] = {}

    def letter(self, character: str, x: int) -> Mesh:
        """A character's triangles, `x` pixels along from its line's origin."""
        if (character, x) not in self._letters:
            self._letters[character, x] = self._cut(character, x)
        return self._letters[character, x]

    def _cut(self, character: str, x: int) -> Mesh:
        glyph = self._font.get_glyphs(character)[0][0]
        left, bottom, right, top = glyph.vertices
        # DirectWrite's bearings are fractions of a pixel, which would blur the letter.
        dx, dy = x + round(left) - left, round(bottom) - bottom
        corners = ((left, bottom), (right, bottom), (right, top), (left, top))
        places = glyph.tex_coords
        a, b, c, d = (
            VERTEX.pack(across + dx, up + dy, *NOT_A_LINE, *places[3 * n : 3 * n + 2], *WHITE)
            for n, (across, up) in enumerate(corners)
        )
        return Mesh(a + b + c + a + c + d, glyph.id)

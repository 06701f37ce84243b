"""Text as triangles over pyglet's glyphs. A Label costs too much to change on every tick."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pyglet.font
from pyglet.font.base import Font

from moonlander.drawing.frame import Text
from moonlander.drawing.palette import WHITE
from moonlander.window.graphics.mesh import NOT_A_LINE, VERTEX, Piece, placements

_FACES = ("DejaVu Sans Mono", "Menlo", "Consolas", "Liberation Mono", "Noto Sans Mono")
_SMALLEST = 3  # pixels
_MOST_LINES_KEPT = 1024
_MOST_TYPEFACES_KEPT = 64
_SHARE_BEFORE_ORIGIN = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Letter(NamedTuple):
    """A character's triangles, in pixels from its text's origin, and the texture they show."""

    vertices: bytes
    texture: int


class Lettering:
    """Lines of text at the panel's scale."""

    def __init__(self) -> None:
        self.scale = 1.0  # pixels per unit
        # Kept from scale to scale: loading fonts all through a resize would fragment the heap.
        self._typeface: Callable[[int], Typeface] = lru_cache(_MOST_TYPEFACES_KEPT)(Typeface)
        self._lines: dict[Text, list[Piece]] = {}

    def rescale(self, scale: float) -> None:
        """Set all text from now on at another scale."""
        self.scale = scale
        self._lines.clear()

    def pieces_of(self, text: Text) -> list[Piece]:
        """A line's triangles: one piece for each run of letters that share a texture."""
        if text not in self._lines:
            if len(self._lines) == _MOST_LINES_KEPT:
                self._lines.clear()
            self._lines[text] = list(self._set(text))
        return self._lines[text]

    def _set(self, text: Text) -> Iterator[Piece]:
        pixels = int(text.size * self.scale + 0.25)  # mostly down, so that a line fits its card
        letters = self._typeface(pixels).spell(text)
        for texture, run in groupby(letters, lambda letter: letter.texture):
            vertices = b"".join([letter.vertices for letter in run])
            placed = placements(vertices, text.x, text.y, 0, (1, 1), text.colour)
            yield Piece(vertices, placed, texture)


class Typeface:
    """A monospaced font of one size in pixels."""

    def __init__(self, pixels: int) -> None:
        self._font: Font = pyglet.font.load(_FACES, max(pixels, _SMALLEST), dpi=72)
        self._advance: int = self._font.get_glyphs("0")[0][0].advance
        self._letters: dict[tuple[str, int], Letter] = {}

    def spell(self, text: Text) -> Iterator[Letter]:
        """The letters of a line."""
        left = -round(len(text.text) * self._advance * _SHARE_BEFORE_ORIGIN[text.align])
        for column, character in enumerate(text.text):
            if character != " ":
                placed = character, left + column * self._advance
                if placed not in self._letters:
                    self._letters[placed] = self._cut(*placed)
                yield self._letters[placed]

    def _cut(self, character: str, x: int) -> Letter:
        glyph = self._font.get_glyphs(character)[0][0]
        left, bottom, right, top = glyph.vertices
        corners = ((left, bottom), (right, bottom), (right, top), (left, top))
        a, b, c, d = (
            VERTEX.pack(x + across, up, *NOT_A_LINE, *glyph.tex_coords[3 * n : 3 * n + 2], *WHITE)
            for n, (across, up) in enumerate(corners)
        )
        return Letter(a + b + c + a + c + d, glyph.id)

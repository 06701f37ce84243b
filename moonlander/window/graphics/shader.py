"""The shader programs, which paint fills, smooth lines and glyphs."""

from enum import Enum

from OpenGL import GL
from OpenGL.GL import shaders

_VERTEX_SOURCE = """#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 line;     // outward direction, side and half width
layout(location = 2) in vec2 glyph;    // negative for a fill or a line
layout(location = 3) in vec4 colour;
layout(location = 4) in vec3 place;    // origin in pixels, and angle
layout(location = 5) in vec3 stretch;  // pixels per unit; and the row below which nothing shows
layout(location = 6) in vec4 tint;

uniform vec4 target;  // from pixels to OpenGL's square: a scale, and then a shift

out vec4 paint;
out vec4 cover;  // pixels from a line's middle and to its rim; place in the font
out vec2 spot;   // place in the mask, which is upside down

void main() {
    mat2 turn = mat2(cos(place.z), sin(place.z), -sin(place.z), cos(place.z));
    float halfWidth = line.w * abs(stretch.y);
    float rim = max(halfWidth, 0.5) + 0.5;
    vec2 pixel = glyph.x < 0.0
        ? place.xy + turn * (position * stretch.xy + line.xy * sign(stretch.xy) * line.z * rim)
        : floor(place.xy + 0.5) + position;  // glyphs are sharp only on whole pixels
    gl_Position = vec4(pixel * target.xy + target.zw, 0.0, 1.0);
    gl_ClipDistance[0] = pixel.y - stretch.z;
    paint = colour * tint;
    if (line.z != 0.0) paint.a *= min(2.0 * halfWidth, 1.0);  // under a pixel, fade instead
    cover = vec4(line.z * rim, rim, glyph);
    spot = gl_Position.xy * vec2(0.5, -0.5) + 0.5;
}
"""

_FRAGMENT_SOURCE = """#version 330 core
uniform sampler2D font;
uniform sampler2D mask;
in vec4 paint;
in vec4 cover;
in vec2 spot;
out vec4 pixel;

float covered() {
    return cover.z < 0.0
        ? clamp(cover.y - abs(cover.x), 0.0, 1.0)
        : textureLod(font, cover.zw, 0.0).a;
}

void main() {
    pixel = vec4(paint.rgb, paint.a * OPACITY);
}
"""


class Brush(Enum):
    """A program, by how it works out a pixel's opacity. In software, each costs twice the last."""

    FILLS = "1.0"
    ANYTHING = "covered()"
    MASKED = "covered() * textureLod(mask, spot, 0.0).a"


class Shader:
    """Every brush's program. A driver that refuses one raises an error with its log."""

    def __init__(self, mask: int) -> None:
        """`mask` is the texture, the size of the window, that the MASKED brush paints through."""
        self._programs = {brush: _link(brush) for brush in Brush}
        self._target = 1.0, 1.0, 0.0, 0.0
        self._brush: Brush | None = None
        GL.glEnable(GL.GL_CLIP_DISTANCE0)
        GL.glActiveTexture(GL.GL_TEXTURE1)
        GL.glBindTexture(GL.GL_TEXTURE_2D, mask)
        GL.glActiveTexture(GL.GL_TEXTURE0)

    def aim(self, framebuffer: int, width: int, height: int, x: int = 0, y: int = 0) -> None:
        """Paint on a canvas's framebuffer, or the window's (0), with pixel (0, 0) at (x, y)."""
        GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, framebuffer)
        GL.glViewport(0, 0, width, height)
        way_up = -1 if framebuffer else 1
        self._target = (
            2 / width,
            way_up * 2 / height,
            2 * x / width - 1,
            way_up * (2 * y / height - 1),
        )
        self._brush = None

    def use(self, brush: Brush) -> None:
        """Paint with this brush from now on."""
        if brush is not self._brush:
            self._brush = brush
            program, target = self._programs[brush]
            GL.glUseProgram(program)
            GL.glUniform4f(target, *self._target)


def _link(brush: Brush) -> tuple[int, int]:
    """A program, and where its `target` is."""
    vertex = shaders.compileShader(_VERTEX_SOURCE, GL.GL_VERTEX_SHADER)
    source = _FRAGMENT_SOURCE.replace("OPACITY", brush.value)
    fragment = shaders.compileShader(source, GL.GL_FRAGMENT_SHADER)
    # macOS fails any program that is validated before it has buffers to paint from.
    program = shaders.compileProgram(vertex, fragment, validate=False)
    GL.glUseProgram(program)
    GL.glUniform1i(GL.glGetUniformLocation(program, "mask"), 1)
    return program, GL.glGetUniformLocation(program, "target")

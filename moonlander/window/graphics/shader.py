"""The one shader program, which paints fills, smooth lines and glyphs."""

from OpenGL import GL
from OpenGL.GL import shaders

_VERTEX_SOURCE = """#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 line;     // outward direction, side and half width
layout(location = 2) in vec2 glyph;    // negative for a fill or a line
layout(location = 3) in vec4 colour;
layout(location = 4) in vec3 place;    // origin and angle
layout(location = 5) in vec2 stretch;
layout(location = 6) in vec4 tint;

uniform vec3 camera;   // the pixel that (0, 0) lands on, and pixels per unit
uniform vec3 target;   // its size in pixels, and -1 to paint upside down

out vec4 paint;
out vec4 cover;        // pixels from a line's middle and to its rim; place in the font

void main() {
    mat2 turn = mat2(cos(place.z), sin(place.z), -sin(place.z), cos(place.z));
    vec2 origin = place.xy * camera.z + camera.xy;
    float halfWidth = line.w * abs(stretch.y) * camera.z;
    float rim = max(halfWidth, 0.5) + 0.5;
    vec2 pixel = glyph.x < 0.0
        ? origin + turn * (position * stretch * camera.z + line.xy * sign(stretch) * line.z * rim)
        : floor(origin + 0.5) + position;  // glyphs are sharp only on whole pixels
    gl_Position = vec4((pixel / target.xy * 2.0 - 1.0) * vec2(1.0, target.z), 0.0, 1.0);
    paint = colour * tint;
    if (line.z != 0.0) paint.a *= min(2.0 * halfWidth, 1.0);  // under a pixel, fade instead
    cover = vec4(line.z * rim, rim, glyph);
}
"""

_FRAGMENT_SOURCE = """#version 330 core
uniform sampler2D font;
uniform sampler2D mask;  // upside down; its alpha is how much of the paint gets through
uniform vec3 target;
in vec4 paint;
in vec4 cover;
out vec4 pixel;

void main() {
    float share = cover.z < 0.0
        ? clamp(cover.y - abs(cover.x), 0.0, 1.0)
        : textureLod(font, cover.zw, 0.0).a;
    vec2 spot = gl_FragCoord.xy / target.xy;
    pixel = vec4(paint.rgb, paint.a * share * textureLod(mask, vec2(spot.x, 1.0 - spot.y), 0.0).a);
}
"""

Camera = tuple[float, float, float]  # the pixel that (0, 0) lands on, and pixels per unit


class Shader:
    """The program, in use from now on. A driver that refuses it raises an error with its log."""

    def __init__(self) -> None:
        program = shaders.compileProgram(
            shaders.compileShader(_VERTEX_SOURCE, GL.GL_VERTEX_SHADER),
            shaders.compileShader(_FRAGMENT_SOURCE, GL.GL_FRAGMENT_SHADER),
            validate=False,  # macOS fails any program that is validated before it has buffers
        )
        GL.glUseProgram(program)
        GL.glUniform1i(GL.glGetUniformLocation(program, "mask"), 1)
        self._camera: int = GL.glGetUniformLocation(program, "camera")
        self._target: int = GL.glGetUniformLocation(program, "target")

    def set_camera(self, camera: Camera) -> None:
        """Say where the next items land."""
        GL.glUniform3f(self._camera, *camera)

    def set_target(self, framebuffer: int, width: int, height: int, mask: int) -> None:
        """Paint into a canvas's framebuffer, or the window's (0), through the texture `mask`."""
        GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, framebuffer)
        GL.glViewport(0, 0, width, height)
        GL.glUniform3f(self._target, width, height, -1 if framebuffer else 1)
        GL.glActiveTexture(GL.GL_TEXTURE1)
        GL.glBindTexture(GL.GL_TEXTURE_2D, mask)
        GL.glActiveTexture(GL.GL_TEXTURE0)

"""The one shader program, which paints fills, smooth lines and glyphs."""

from ctypes import POINTER, c_char, c_char_p, cast

from moonlander.window.graphics import gl

_VERTEX_SOURCE = b"""#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 line;     // outward direction, side and half width
layout(location = 2) in vec2 glyph;    // negative for a fill or a line
layout(location = 3) in vec4 colour;
layout(location = 4) in vec3 place;    // origin and angle
layout(location = 5) in vec2 stretch;
layout(location = 6) in vec4 tint;

uniform vec3 camera;   // the view's bottom left corner, and pixels per unit
uniform vec3 target;   // its size in pixels, and -1 to paint upside down

out vec4 paint;
out vec4 cover;        // pixels from a line's middle and to its rim; place in the font

void main() {
    mat2 turn = mat2(cos(place.z), sin(place.z), -sin(place.z), cos(place.z));
    vec2 origin = (place.xy - camera.xy) * camera.z;
    float halfWidth = line.w * stretch.y * camera.z;
    float rim = max(halfWidth, 0.5) + 0.5;
    vec2 pixel = glyph.x < 0.0
        ? origin + turn * (position * stretch * camera.z + line.xy * line.z * rim)
        : floor(origin + 0.5) + position;  // glyphs are sharp only on whole pixels
    gl_Position = vec4((pixel / target.xy * 2.0 - 1.0) * vec2(1.0, target.z), 0.0, 1.0);
    paint = colour * tint;
    if (line.z != 0.0) paint.a *= min(2.0 * halfWidth, 1.0);  // under a pixel, fade instead
    cover = vec4(line.z * rim, rim, glyph);
}
"""

_FRAGMENT_SOURCE = b"""#version 330 core
uniform sampler2D font;
in vec4 paint;
in vec4 cover;
out vec4 pixel;

void main() {
    float share = cover.z < 0.0
        ? clamp(cover.y - abs(cover.x), 0.0, 1.0)
        : textureLod(font, cover.zw, 0.0).a;
    pixel = vec4(paint.rgb, paint.a * share);
}
"""


def build_program() -> int:
    """Compile and link the program. If the driver refuses it, using it raises a GLError."""
    program: int = gl.glCreateProgram()
    for kind, source in (
        (gl.GL_VERTEX_SHADER, _VERTEX_SOURCE),
        (gl.GL_FRAGMENT_SHADER, _FRAGMENT_SOURCE),
    ):
        shader = gl.glCreateShader(kind)
        gl.glShaderSource(shader, 1, cast((c_char_p * 1)(source), POINTER(POINTER(c_char))), None)
        gl.glCompileShader(shader)
        gl.glAttachShader(program, shader)
        gl.glDeleteShader(shader)
    gl.glLinkProgram(program)
    return program

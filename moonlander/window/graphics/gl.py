"""OpenGL 3.3 from PyOpenGL's raw modules.

`OpenGL.GL` would load every later version and its extensions too, which is a fifth of the launch.
"""

from collections.abc import Callable
from ctypes import c_uint
from typing import Any

from OpenGL.raw.GL.VERSION import GL_1_0, GL_1_1, GL_1_2, GL_1_4, GL_1_5, GL_2_0, GL_3_0

_VERSIONS = GL_1_0, GL_1_1, GL_1_2, GL_1_4, GL_1_5, GL_2_0, GL_3_0


def __getattr__(name: str) -> Any:
    """Find each function or constant on its first use."""
    for version in _VERSIONS:
        if name.lower().startswith("gl") and hasattr(version, name):
            return globals().setdefault(name, getattr(version, name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def generate(gl_gen: Callable[[int, object], None]) -> int:
    """The name of one new object, from a function such as glGenBuffers."""
    names = (c_uint * 1)()
    gl_gen(1, names)
    return int(names[0])

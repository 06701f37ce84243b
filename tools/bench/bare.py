"""The baseline: a window that only clears and flips, 60 times a second. `bare.py WIDTH HEIGHT`

It has the game's own Config and options, but imports nothing of the game, whose loading would
then count in the baseline's launch.
"""

import sys

import pyglet


def main(width, height):
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    import OpenGL.GL  # noqa: F401

    config = pyglet.gl.Config(
        double_buffer=True, major_version=3, minor_version=3, forward_compatible=True
    )
    window = pyglet.window.Window(int(width), int(height), resizable=True, config=config)
    pyglet.gl.glClearColor(0.2, 0.2, 0.3, 1)  # so that its first frame can be seen
    window.push_handlers(on_draw=window.clear)
    window.draw(0)
    pyglet.app.run(1 / 60)


if __name__ == "__main__":
    main(*sys.argv[1:])

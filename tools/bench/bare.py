"""The baseline: a window that only clears and flips, 60 times a second. `bare.py WIDTH HEIGHT`

It has the game's own Config and options, but imports nothing of the game, whose loading would
then count in the baseline's launch.
"""

import sys
from time import perf_counter

import pyglet

FRAME = 1 / 60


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

    def draw(dt, due):
        """Counting from when a frame was due keeps the rate. pyglet's own interval runs slow."""
        window.draw(dt)
        due = max(due, perf_counter() - FRAME) + FRAME
        pyglet.clock.get_default().update_time()
        pyglet.clock.schedule_once(draw, due - perf_counter(), due)

    draw(0, perf_counter())
    pyglet.app.run(None)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The baseline: a 400 x 400 pyglet window that only clears and flips. `bare.py RATE [--opengl]`"""

import sys

import pyglet

pyglet.options.shadow_window = False


def main(rate, *flags):
    if "--opengl" in flags:
        import OpenGL.GL  # noqa: F401
    window = pyglet.window.Window(400, 400)
    pyglet.gl.glClearColor(0.2, 0.2, 0.3, 1)  # so that its first frame can be seen
    window.push_handlers(on_draw=window.clear)
    window.draw(0)
    pyglet.app.run(1 / int(rate))


if __name__ == "__main__":
    main(*sys.argv[1:])

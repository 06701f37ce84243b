"""Paints some pictures with the real renderer, and saves their pixels in the folder it is given."""

import sys
from pathlib import Path

import pyglet
from PIL import Image

from moonlander import Game, Point, newFrame
from moonlander.drawing import palette
from moonlander.drawing.frame import Sprite, Text
from moonlander.drawing.shapes import Shape, Stroke
from moonlander.drawing.symbols import block
from moonlander.geometry.view import View
from moonlander.window.picture import Dashboard, Picture
from moonlander.window.startup import configure_libraries

WIDTH, HEIGHT = 300, 200
PANEL = View(0, 0, 200, 200)  # so it starts 50 pixels in, at a pixel to the unit
EMPTY = Picture(PANEL, PANEL)


def scenes():
    """Each one's name, and its frames. The last frame is saved."""
    with newFrame() as frame:
        Game(Point(0, 400), Point(1200, 0), seed=3).getGround().draw()
    land = EMPTY._replace(backdrop=tuple(frame.items))
    corners = [(37 * n, 9 * n) for n in range(20)] + [
        (700 - 23 * n, 150 - 7 * n) for n in range(20)
    ]
    pan = [land._replace(view=View(x + 0.3, y, 200, 200)) for x, y in corners]
    yield "panned", pan
    yield "cut", [EMPTY, pan[-1]]

    card = block("card", 50, 50, 100, 100, palette.PANEL), Text("line", "Paused", 60, 120)
    craft = [(block("craft", x, 90, 20, 20, palette.GOOD),) for x in range(21, 41)]
    under = [land._replace(actors=actors, overlay=card) for actors in craft]
    knob = block("knob", 100, 60, 10, 10, palette.CAUTION)
    yield "fresh overlay", [land, under[-1]]
    yield "settled overlay", under
    yield "changed overlay", [*under, under[-1]._replace(overlay=(card[0], knob))]
    yield "closed overlay", [*under, under[-1]._replace(overlay=())]

    strip = Dashboard(0, 30, (block("strip", -50, 0, 300, 30, palette.FAINT),))
    pole = block("pole", 10, 0, 10, 100, palette.GOOD)
    yield "dashboard", [land._replace(dashboard=strip, actors=(pole,))]

    slope = Shape((Stroke(((0, 0), (40, 40)), palette.GOOD, 4),))
    yield "line", [EMPTY._replace(actors=(Sprite("line", slope, 100, 100),))]
    yield "mirrored line", [EMPTY._replace(actors=(Sprite("line", slope, 100, 100, 0, (-1, 1)),))]
    yield (
        "text",
        [EMPTY._replace(readings=(Text("line", "H" * 20, 20.4, 100.4, 10, palette.WHITE),))],
    )


def main(folder):
    configure_libraries()
    from OpenGL import GL

    from moonlander.window.graphics import shader
    from moonlander.window.graphics.renderer import Renderer

    config = pyglet.gl.Config(
        double_buffer=True, major_version=3, minor_version=3, forward_compatible=True
    )
    window = pyglet.window.Window(WIDTH, HEIGHT, config=config)
    renderer = Renderer()

    def save(name):
        GL.glBindFramebuffer(GL.GL_READ_FRAMEBUFFER, 0)
        pixels = bytes(GL.glReadPixels(0, 0, WIDTH, HEIGHT, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE))
        Image.frombytes("RGBA", (WIDTH, HEIGHT), pixels).convert("RGB").save(folder / f"{name}.png")

    for name, pictures in scenes():
        for picture in pictures:
            renderer.paint(picture, WIDTH, HEIGHT)
        save(name)

    for size in ((1, 1), (2000, 50), (WIDTH, HEIGHT)):
        renderer.paint(picture, *size)
    GL.glViewport(0, 0, 77, 55)  # as pyglet does when the DPI changes
    renderer.forget_frame()
    renderer.paint(picture, WIDTH, HEIGHT)
    save("text after resizing")

    shader._VERTEX_SOURCE += "nonsense"
    try:
        Renderer()
    except Exception as error:
        (folder / "error.txt").write_text(str(error))
    window.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))

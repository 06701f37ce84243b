"""A Program that prints what happens to it, a line at a time. Its function keys are commands."""

import time

from moonlander.drawing import palette
from moonlander.drawing.symbols import block
from moonlander.geometry.view import View
from moonlander.window.events import KeyDown
from moonlander.window.picture import Picture
from moonlander.window.startup import run_window

VIEW = View(0, 0, 200, 100)


def say(what):
    print(f"{what}\n", end="", flush=True)  # in one piece, since two threads may print


class Echo:
    def __init__(self):
        self.is_done = self.is_moving = self.is_full_screen = self.is_broken = False

    def attach(self, window):
        self.window = window
        say("attached")

    def handle(self, event):
        say(event)
        match event:
            case KeyDown("ESCAPE"):
                self.is_done = True
            case KeyDown("F1"):
                self.is_moving = not self.is_moving
            case KeyDown("F2"):
                self.window.copy_text("seed 1969")
            case KeyDown("F3"):
                raise LookupError("a slip in handle")
            case KeyDown("F4"):
                self.is_broken = True
            case KeyDown("F6"):
                time.sleep(3600)
            case KeyDown("F11"):
                self.is_full_screen = not self.is_full_screen
                self.window.show_full_screen(self.is_full_screen)

    def update(self, seconds):
        if self.is_broken:
            raise LookupError("a slip in update")

    def rest(self):
        return 0 if self.is_moving else None

    def picture(self, aspect):
        say("frame")
        return Picture(VIEW, VIEW, actors=(block("all", *VIEW, palette.GOOD),))

    def close(self):
        say("closed")


def run(program=None, scale=1):
    run_window(program or Echo(), VIEW, scale=scale)


if __name__ == "__main__":
    run()

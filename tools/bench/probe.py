"""Runs a module as a program, and prints when it flipped, ticked and worked, as JSON.

`python -m tools.bench.probe MODULE ARGUMENTS`
"""

import json
import runpy
import select
import sys
from time import monotonic

import pyglet

pyglet.options.shadow_window = False
pyglet.options.debug_gl = sys.argv[1] != "moonlander"  # as each program has it by itself

log = {"flips": [], "ticks": [], "work": []}


def after(owner, name, note):
    """Call `note` with the object after each call of one of its methods."""
    method = getattr(owner, name)

    def noted(self):
        method(self)
        note(self)

    setattr(owner, name, noted)


def time_work_between_waits():
    wait, woke = select.select, [monotonic()]

    def timed(*arguments):
        log["work"].append((woke[0], monotonic() - woke[0]))
        ready = wait(*arguments)
        woke[0] = monotonic()
        return ready

    pyglet.app.xlib.select = type("Timed", (), {"select": staticmethod(timed)})


def main():
    from moonlander.app.attempt import Attempt

    after(pyglet.window.Window, "flip", lambda _: log["flips"].append(monotonic()))
    after(Attempt, "tick", lambda it: log["ticks"].append((len(it.flight.keys), monotonic())))
    if "--time-work" in sys.argv:
        sys.argv.remove("--time-work")
        time_work_between_waits()
    del sys.argv[0]
    try:
        runpy.run_module(sys.argv[0], run_name="__main__")
    finally:
        json.dump(log, sys.stdout)


main()

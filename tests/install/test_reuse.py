"""The driver, and the scripts in docs/reuse.md, run from a folder of their own as the page says."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from moonlander import Point, Thrusters, newFrame
from moonlander.drawing import palette
from moonlander.geometry.view import View
from moonlander.window.events import KeyDown, KeyUp
from moonlander.window.sketch import Sketch
from tools.scratch import ROOT, run_python

PAGE = Path(__file__).parents[2] / "docs/reuse.md"
SCRIPT, ROCKS = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "comet.py"
    path.write_text(SCRIPT, "utf-8")
    return path


def shows(desktop, colour):
    picture = desktop.screenshot()
    return any(
        pixel == colour[:3] for _, pixel in picture.getcolors(picture.width * picture.height)
    )


def test_with_no_display_a_frame_reads_as_the_page_shows(script):
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    command = [sys.executable, "-m", "doctest", "-v", PAGE]
    done = subprocess.run(command, cwd=script.parent, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "6 passed" in done.stdout


def test_left_alone_the_lander_is_wrecked_beyond_the_course_worlds_edge(script):
    names = runpy.run_path(str(script))
    for _ in range(300):
        with newFrame() as drawn:
            names["frame"](Thrusters())
    assert drawn.texts() == ["WRECKED", "200"]
    assert drawn.named("lander")[0].x > 200


def test_in_a_real_window_it_shows_its_world_and_obeys_the_keys(script, new_desktop):
    from tools.desktop import wait_until

    desktop = new_desktop(800, 600)
    process = desktop.start(sys.executable, script)
    wait_until(lambda: shows(desktop, palette.FOIL), "the lander")
    window = desktop.xdotool("search", "--name", "Moon Lander")
    width, height = re.search(r"(\d+)x(\d+)", desktop.xdotool("getwindowgeometry", window)).groups()
    assert int(width) == 2 * int(height)
    assert shows(desktop, palette.GOOD), "no platform"
    assert not shows(desktop, palette.FLAME_CORE)

    desktop.xdotool("windowfocus", "--sync", window, "keydown", "Down")
    wait_until(lambda: shows(desktop, palette.FLAME_CORE), "the flame")
    desktop.xdotool("keyup", "Down", "key", "Escape")
    assert process.communicate(timeout=20) == ("", "")
    assert process.returncode == 0


class RockShooter:
    """The page's second script, played with no display against one rock that stands still."""

    def __init__(self, x, y):
        names = {"__name__": "rocks"}
        exec(ROCKS, names)
        assert len(names["rocks"]) == 5
        names["rocks"][:] = [names["Body"](Point(x, y), radius=24)]
        self._sketch = Sketch(names["frame"], View(0, 0, 400, 400))

    def hold(self, key, frames):
        self._sketch.handle(KeyDown(key))
        for _ in range(frames):
            self._sketch.update(1 / 30)
        self._sketch.handle(KeyUp(key))
        return [item.text for item in self._sketch.picture(1).items() if hasattr(item, "text")]


def test_the_rock_shooter_can_be_won():
    game = RockShooter(100, 200)
    assert game.hold("LEFT", 15) == ["ROCKS", "1"]
    game.hold("SPACE", 1)
    assert game.hold("X", 12) == ["ROCKS", "2"]
    for _ in range(200):
        game.hold("SPACE", 5)
        texts = game.hold("RIGHT", 1)
    assert texts == ["ALL CLEAR", "0"]


def test_the_rock_shooter_can_be_lost():
    assert RockShooter(200, 300).hold("UP", 40) == ["WRECKED", "1"]


DRIVER = """
import runpy, sys
from moonlander import Thrusters, newFrame
from moonlander.window import sketch

def show(frame, *corners):
    for keys in [Thrusters(bottom=True)] + [Thrusters()] * 200:
        with newFrame() as drawn:
            frame(keys)
    print(*corners, *drawn.texts(), sep="; ")

sketch.show = show
runpy.run_module("moonlander.driver", run_name="__main__")
print(*sorted({name.split(".")[1] for name in sys.modules if name.startswith("moonlander.")}))
"""


def test_the_driver_flies_a_game_at_once_and_loads_no_extras():
    game, packages = run_python(ROOT, "-c", DRIVER).stdout.splitlines()
    assert game == "Point(-200.0, 200.0); Point(200.0, -200.0); FUEL; 497; You have crashed."
    assert packages == "drawing errors geometry model window"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_the_driver_says_so(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    done = run_python(ROOT, "-m", "moonlander.driver")
    assert done.returncode == 1
    assert done.stderr.startswith("moonlander: ")
    assert len(done.stderr.splitlines()) <= 2

"""The script in docs/reuse.md, run from a folder of its own as the page says."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from moonlander import Thrusters, newFrame
from moonlander.drawing import palette

PAGE = Path(__file__).parents[2] / "docs/reuse.md"
(SCRIPT,) = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)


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

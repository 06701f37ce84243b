"""The mode in docs/adding-a-mode.md, added in both of the ways that the page gives."""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.modes.scenario import drawn, fly, reading

ROOT = Path(__file__).parents[2]
(SCRIPT,) = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/adding-a-mode.md").read_text("utf-8"), re.DOTALL
)
FLIGHT = {"format": 1, "mode": "windy", "seed": 5, "keys": [[147, ""], [58, "D"]]}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "windy.py").write_text(SCRIPT, "utf-8")
    (tmp_path / "flight.json").write_text(json.dumps(FLIGHT))
    return tmp_path


def outcome_of_replay(command, folder, package_root):
    done = subprocess.run(
        [sys.executable, *command, "replay", "flight.json", "--check", "--json"],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(package_root)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["outcome"]


def test_the_script_is_the_command_with_one_more_mode(folder):
    assert outcome_of_replay(["windy.py"], folder, ROOT) == "landed"


def test_the_same_file_can_be_built_in(folder):
    modes = shutil.copytree(ROOT / "moonlander", folder / "moonlander") / "modes"
    kept = [line for line in SCRIPT.splitlines()[:-3] if not line.endswith((" main", " register"))]
    (modes / "games/windy.py").write_text("\n".join(kept), "utf-8")
    registry = (modes / "registry.py").read_text("utf-8")
    registry = registry.replace("games import ", "games import windy, ")
    registry = registry.replace("_GAMES = [", "_GAMES = [windy.MODE, ")
    (modes / "registry.py").write_text(registry, "utf-8")
    assert outcome_of_replay(["-m", "moonlander"], folder, folder) == "landed"


def test_the_wind_blows_and_the_window_has_all_that_it_needs(folder):
    world = runpy.run_path(str(folder / "windy.py"))["MODE"].start(FLIGHT["seed"])
    assert (fly(world, ticks=10).dx, reading(world, "WIND").value) == (0.06, "→6")
    names = [item.name for item in drawn(world, "D").items]
    assert names == ["terrain", "platform", "lander", "bottom flame", "text", "number"]

"""Running the command inside the test's own process."""

import json
import sys
from typing import NamedTuple
from unittest.mock import create_autospec

import pytest

from moonlander.app import launch
from moonlander.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def window(monkeypatch):
    """Stands in for the window, and keeps what it was asked to open."""
    for name in ("play", "watch"):
        monkeypatch.setattr(launch, name, create_autospec(getattr(launch, name)))
    return launch


@pytest.fixture
def run(window, capsys, tmp_path, monkeypatch):
    """Runs a line such as "fly --seed 7" in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return lambda line: Ran(main(line.split()), *capsys.readouterr())


@pytest.fixture
def pilot_file(tmp_path):
    """Writes mine.py, given the body of its pilot."""

    def write(body="return Thrusters()", top=""):
        source = f"from moonlander import Thrusters\n{top}\ndef pilot(game):\n    {body}\n"
        (tmp_path / "mine.py").write_text(source)
        return tmp_path / "mine.py"

    return write

"""The data folder is where it has always been, so that nobody's logbook goes missing."""

import os
import sys
from pathlib import Path

import pytest

from moonlander.flight.user_files import data_folder


@pytest.fixture(autouse=True)
def nothing_chosen(home, monkeypatch):
    monkeypatch.delenv("MOONLANDER_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)


def test_the_documented_folder_of_this_system():
    parents = {"win32": os.environ.get("APPDATA"), "darwin": "~/Library/Application Support"}
    parent = Path(parents.get(sys.platform, "~/.local/share")).expanduser()
    assert data_folder() == parent / "moonlander"


def test_the_player_may_choose_it(monkeypatch):
    monkeypatch.setenv("MOONLANDER_HOME", "~/games")
    assert data_folder() == Path.home() / "games"


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is for Linux")
def test_xdg_data_home_moves_it_on_linux_but_not_on_macos(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert data_folder() == tmp_path / "moonlander"
    monkeypatch.setattr(sys, "platform", "darwin")
    assert data_folder() == Path.home() / "Library/Application Support/moonlander"

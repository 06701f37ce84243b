"""Settings for every test."""

import os
import shutil
from contextlib import ExitStack
from itertools import count

import pytest
from hypothesis import settings

from tools.desktop import Desktop

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

_homes = count()
_PACKAGES = {"Xvfb": "xvfb", "Xwayland": "xwayland", "setxkbmap": "x11-xkb-utils"}


def pytest_addoption(parser):
    parser.addoption("--full-soak", action="store_true", help="run tests/soak at full length")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test touches the user's logbook."""
    folder = tmp_path_factory.getbasetemp() / f"home{next(_homes)}"
    monkeypatch.setenv("MOONLANDER_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def require():
    """Skip a test that lacks a program, or under CI fail it."""

    def check(*programs):
        if missing := [_PACKAGES.get(name, name) for name in programs if not shutil.which(name)]:
            stop = pytest.fail if "CI" in os.environ else pytest.skip
            stop(f"needs Linux, and: sudo apt install {' '.join(missing)}")

    return check


@pytest.fixture
def new_desktop(require):
    """Start private X displays, which end with the test."""
    require("Xvfb", "xdotool")
    with ExitStack() as desktops:
        yield lambda *size: desktops.enter_context(Desktop(*size))

"""A wheel holds the whole game, and its command works elsewhere. None of this needs a network."""

import json
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest
import tqdm

ROOT = Path(__file__).parents[2]
OFFLINE = ("--no-index", "--no-deps", "--no-cache-dir", "--disable-pip-version-check")


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(*arguments, folder):
    run(sys.executable, "-m", "pip", *arguments, *OFFLINE, folder=folder)


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    """A copy to build in, since a build leaves files behind."""
    tree = tmp_path_factory.mktemp("tree")
    for name in ("moonlander", "tests"):
        shutil.copytree(
            ROOT / name, tree / name, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tree)
    return tree


@pytest.fixture(scope="module")
def wheel(tree):
    pip("wheel", ".", "--no-build-isolation", folder=tree)
    (wheel,) = tree.glob("*.whl")
    return wheel


def test_it_holds_every_file_of_the_package_and_nothing_else(tree, wheel):
    files = [path for path in (tree / "moonlander").rglob("*") if path.is_file()]
    with ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {path.relative_to(tree).as_posix() for path in files}


def test_its_command_lands_a_flight_in_a_new_environment(wheel, tmp_path, monkeypatch):
    builder = venv.EnvBuilder()
    builder.create(tmp_path / "env")
    environment = builder.ensure_directories(tmp_path / "env")
    pip("--python", environment.env_exe, "install", "--no-compile", wheel, folder=tmp_path)
    (installed,) = (tmp_path / "env").glob("**/site-packages")
    (installed / "dependencies.pth").write_text(str(Path(tqdm.__file__).parents[1]))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    command = Path(environment.bin_path, "moonlander")
    flight = json.loads(run(command, "fly", "--seed", "7", "--json", folder=tmp_path))
    assert (flight["seed"], flight["outcome"]) == (7, "landed")

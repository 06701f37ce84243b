"""The benchmarks that time whole commands."""

import shutil
import subprocess
import sys
import time
import venv
from pathlib import Path
from statistics import median

from tools.bench.flights import SCRATCH, full_logbook
from tools.bench.window import FULL_HD, NO_DEVICE, game
from tools.desktop import Desktop, wait_until

ROOT = Path(__file__).parents[2]
LAUNCHES = 9


def launch():
    """From the start of the process to its first pixels. The three take turns."""
    yield "Launch to first frame", "To the bare window", "Behind it"
    with game() as window:
        size = map(str, window.latest().size)
    programs = _install()
    bare = programs / "python", Path(__file__).with_name("bare.py"), *size
    homes = {"MOONLANDER_HOME": str(Path(SCRATCH.name, "empty"))}, full_logbook()
    starts = [(bare, {}), *[([programs / "moonlander"], home) for home in homes]]
    with Desktop(*FULL_HD) as desktop:
        rounds = [[_launch(desktop, *start) for start in starts] for _ in range(1 + LAUNCHES)]
    base, *ours = map(median, zip(*rounds[1:], strict=True))  # the first round warms the caches
    for name, seconds in zip(("An empty logbook", "100,000 flights"), ours, strict=True):
        yield name, f"{seconds / base:.2f}x", f"{1000 * seconds:.0f} ms to {1000 * base:.0f}"


def tests():
    """The whole suite, on two cores."""
    yield "The tests", "Time", "Result"
    start = time.monotonic()
    command = sys.executable, "-m", "pytest", "-q", "-n", "4", "--dist", "worksteal"
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    result = output.splitlines()[-1].partition(" in ")[0]
    yield "`make test`", f"{time.monotonic() - start:.0f} s", result


def _install():
    """Install the game as a user would. Our own environment would slow PyOpenGL with numpy."""
    source, environment = Path(SCRATCH.name, "source"), Path(SCRATCH.name, "venv")
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "tests"))
    venv.create(environment, symlinks=True)
    pip = sys.executable, "-m", "pip", "--python", environment / "bin" / "python"
    subprocess.run([*pip, "install", source], capture_output=True, check=True)
    return environment / "bin"


def _launch(desktop, command, env):
    def has_pixels():
        return any(desktop.rows(0, 400)[::1604])  # a scatter of pixels' blue bytes

    start = time.monotonic()
    process = desktop.start(*command, PYTHONPATH="", **NO_DEVICE, **env)
    wait_until(has_pixels, "a window", pause=0.002)
    seconds = time.monotonic() - start
    process.terminate()
    process.wait()
    wait_until(lambda: not has_pixels(), "the window to close")
    return seconds

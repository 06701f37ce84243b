"""The benchmarks that time whole commands."""

import json
import os
import shutil
import subprocess
import sys
import time
import venv
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from moonlander.flight.autopilot import Autopilot
from moonlander.flight.logbook.file import PATIENCE, LogbookFile, Row
from moonlander.flight.logbook.summary import Entry
from moonlander.flight.pilots import fly_course
from moonlander.flight.replay.replay import Replay
from tools.bench.bench import SEED, Result, ms, wait_for_blank, wait_for_picture
from tools.desktop import Desktop

ROOT = Path(__file__).parents[2]
_SCRATCH = TemporaryDirectory()
PYTHON, COMMAND = (Path(_SCRATCH.name, "venv", "bin", name) for name in ("python", "moonlander"))
LAUNCH = COMMAND, "--seed", SEED, "--scale", "1"


def quick_commands():
    """The commands that should feel instant, against Python doing nothing."""
    nothing = PYTHON, "-c", "pass"
    for words in ("--help", "text mars"):
        ours, base = _medians(30, _timer(COMMAND, *words.split()), _timer(*nothing))
        yield Result(f"`{words}`, to `python -c pass`", ours / base, ms(ours, base), 4)


def launch():
    """From the start of the process to its first pixels."""
    bare = PYTHON, Path(__file__).with_name("bare.py"), "60", "--opengl"
    with Desktop(400, 400) as desktop:
        ours, base = _medians(15, _launcher(desktop, *LAUNCH), _launcher(desktop, *bare))
    yield Result("Launch to first frame", ours / base, ms(ours, base), 1.5)


def growth():
    """Ten times the data must cost at most ten times as much, and leave the launch alone."""
    folder = Path(os.environ["MOONLANDER_HOME"])
    empty, some, many = (_logbook(folder, flights) for flights in (0, 1000, 10_000))
    with Desktop(400, 400) as desktop:
        large, small = _medians(
            15, *[_launcher(desktop, *LAUNCH, **home) for home in (many, empty)]
        )
    yield Result("Launch, 10,000 flights to none", large / small, ms(large, small), 1.05)
    large, small = _medians(9, *[_timer(COMMAND, "scores", **home) for home in (many, some)])
    yield Result("`scores`, 10,000 flights to 1,000", large / small, ms(large, small), 10)
    replays = _replay(folder, [[1000, "D"]]), _replay(folder, [[20, ""], [5, "D"]])
    large, small = _medians(9, *[_timer(COMMAND, "replay", "--check", path) for path in replays])
    yield Result("`replay --check`, 10 times the length", large / small, ms(large, small), 10)


@cache
def _install():
    """Install the game as a user would. Our own environment would slow the baselines with numpy."""
    source = Path(_SCRATCH.name, "source")
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "tests"))
    venv.create(PYTHON.parents[1], symlinks=True)
    pip = sys.executable, "-m", "pip", "--python", PYTHON
    subprocess.run([*pip, "install", source], capture_output=True, check=True)


def _medians(rounds, *timers):
    """Each timer's median. They take turns, so that a busy spell slows them alike."""
    _install()
    times = [[timer() for timer in timers] for _ in range(rounds + 1)][1:]
    return [median(column) for column in zip(*times, strict=True)]


def _timer(*command, **env):
    def timer():
        start = time.monotonic()
        subprocess.run(command, env=os.environ | env, input=b"", capture_output=True, check=True)
        return time.monotonic() - start

    return timer


def _launcher(desktop, *command, **env):
    def timer():
        start = time.monotonic()
        process = desktop.start(*command, **env)
        wait_for_picture(desktop)
        seconds = time.monotonic() - start
        process.terminate()
        process.wait()
        wait_for_blank(desktop)
        return seconds

    return timer


def _logbook(folder, flights):
    """The environment for a data folder with this many landings in it."""
    home = folder / str(flights)
    flight = fly_course(Autopilot(), int(SEED))
    entry, replay = Entry.of(flight)._replace(assisted=0), Replay.of(flight).to_json().encode()
    LogbookFile(home, PATIENCE).write([Row("course", entry, replay)] * flights, {})
    return {"MOONLANDER_HOME": str(home)}


def _replay(folder, keys):
    path = folder / f"{keys[0][0]}.json"
    path.write_text(json.dumps({"format": 1, "mode": "course", "seed": int(SEED), "keys": keys}))
    return path

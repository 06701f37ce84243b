"""Runs the suite, and a flight with real keys, on Windows Python under Wine.

`python -m tools.wine [PYTEST ARGUMENTS]`. With arguments, it runs only pytest.
Python, its packages and Wine's files are kept in the user's cache folder for the next run.
"""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from tools.desktop import Desktop, wait_until

ROOT = Path(__file__).parents[1]
CACHE = user_cache_path("moonlander") / "wine"
PYTHON, WHEELS, COPY = CACHE / "python", CACHE / "wheels", CACHE / "moonlander"
VERSION = "3.11"  # later ones call functions that Wine 8 lacks

APT = "sudo apt install wine wine64 xvfb xdotool openbox git"
CURES = dict.fromkeys(("wine", "Xvfb", "xdotool", "openbox", "git"), APT)
CURES["micromamba"] = "install micromamba, which fetches Windows Python from conda-forge"

SETTINGS = {
    "WINEPREFIX": str(CACHE / "prefix"),
    "WINEPATH": f"Z:{PYTHON};Z:{PYTHON / 'Library/bin'}",
    "WINEDEBUG": "-all",
    # No offers to install Mono or Gecko, no menu entries, and no crash dialog that waits for ever.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d",
    "LC_ALL": "C.UTF-8",
    "ALSA_CONFIG_PATH": str(CACHE / "alsa.conf"),
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": f"Z:{WHEELS}",
    "PYTHONPATH": "",
}
# Wine starts its desktop from the first program that needs one. If that were a test's child, the
# desktop would keep the child's pipes open, and the test would wait for ever.
KEEP_DESKTOP = """
import ctypes, time
print(ctypes.windll.user32.GetDesktopWindow(), flush=True)
time.sleep(24 * 3600)
"""


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def fetch_python():
    if (PYTHON / "python.exe").exists():
        return
    print(f"Fetching Windows Python into {CACHE}", flush=True)
    partial = CACHE / "python.partial"
    shutil.rmtree(partial, ignore_errors=True)
    options = "-qy", "-r", CACHE / "mamba", "--platform", "win-64", "-c", "conda-forge"
    command = "micromamba", "create", *options, "-p", partial, f"python={VERSION}", "pip"
    run(*command, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"})
    for misplaced in partial.glob("lib/python*/site-packages"):  # laid out as for Linux
        shutil.copytree(misplaced, partial / "Lib/site-packages", dirs_exist_ok=True)
    shutil.rmtree(partial / "lib", ignore_errors=True)
    partial.rename(PYTHON)


def fetch_wheels():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    # pip judges "only on Windows" by the system that it runs on, and would leave colorama out.
    wanted = [*project["dependencies"], *project["optional-dependencies"]["test"], "colorama"]
    stamp = WHEELS / "wanted.json"
    if not stamp.exists() or json.loads(stamp.read_text()) != wanted:
        target = "--platform", "win_amd64", "--python-version", VERSION, "--only-binary=:all:"
        run(sys.executable, "-m", "pip", "download", "-q", "-d", WHEELS, *target, *wanted)
        stamp.write_text(json.dumps(wanted))


def copy_project():
    """The working tree with Windows line endings, as Git for Windows checks it out."""
    shutil.rmtree(COPY, ignore_errors=True)
    run("git", "init", "-q", "--bare", CACHE / "git")
    git = "git", f"--git-dir={CACHE / 'git'}", f"--work-tree={ROOT}"
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "-c", "core.autocrlf=true", "checkout-index", "-a", f"--prefix={COPY}/", cwd=ROOT)


class Windows:
    """Windows Python on a private desktop."""

    def __init__(self, desktop):
        self.desktop = desktop
        # Under CI a test fails if it lacks a Linux program, and here it should skip.
        self.env = {name: value for name, value in os.environ.items() if name != "CI"}
        self.env |= desktop.env | SETTINGS

    def start(self, *arguments, **env):
        # Wine gives Python no usable output unless that is a pipe.
        return subprocess.Popen(
            ["wine", PYTHON / "python.exe", *arguments],
            cwd=COPY,
            env=self.env | env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def python(self, *arguments, **env):
        """Run Python, and show what it prints. Stop if it fails."""
        print("python", *(word for word in arguments if "\n" not in word), flush=True)
        with self.start(*arguments, **env) as process:
            while output := process.stdout.read1():
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        if process.returncode:
            sys.exit(process.returncode)


@contextmanager
def start_windows():
    (CACHE / "alsa.conf").write_text("pcm.default { type null }\n")  # a sound card that discards
    with Desktop(1366, 768) as desktop:
        desktop.start("openbox", "--sm-disable")
        windows = Windows(desktop)
        try:
            if not (CACHE / "prefix/system.reg").exists():
                quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
                run("wine", "winecfg", "-v", "win10", env=windows.env, timeout=300, **quiet)
            windows.start("-c", KEEP_DESKTOP).stdout.readline()
            yield windows
        finally:
            subprocess.run(["wineserver", "-k"], env=windows.env)  # only this prefix's programs


def fly_with_real_keys(windows):
    """Fire each thruster in the window, fall to the ground, and find it all in the replay."""
    print("Flying in the window with real keys", flush=True)
    home, xdotool = CACHE / "home", windows.desktop.xdotool
    shutil.rmtree(home, ignore_errors=True)
    env = {"MOONLANDER_HOME": f"Z:{home}"}
    with windows.start("-c", GAME, "--seed", "7", "--record", "flown.json", **env) as game:
        try:
            if (line := game.stdout.readline()).strip() != b"ready":
                sys.exit((line + game.stdout.read()).decode(errors="replace"))
            focus = "getwindowfocus", "getwindowname"
            wait_until(lambda: xdotool(*focus) == "Moon Lander", "the keyboard's focus", 60, 0.2)
            for key in ("Left", "d", "Down"):
                xdotool("keydown", key, "sleep", 0.2, "keyup", key)
            ended = (COPY / "flown.json").exists
            wait_until(lambda: game.poll() is not None or ended(), "the flight's end", 120, 0.2)
            xdotool("key", "alt+F4")
            output = game.communicate(timeout=60)[0].decode(errors="replace")
        finally:
            game.kill()
    if game.returncode or output:
        sys.exit(f"the game ended with code {game.returncode}:\n{output}")
    windows.python("-c", CHECK_KEYS, **env)
    windows.python("-m", "moonlander", "replay", "flown.json", "--check", **env)
    windows.python("-m", "moonlander", "scores", **env)


# Wine shows the window seconds before it takes keys, so the game says when its loop has begun.
GAME = """
from moonlander.window.startup import configure_libraries
configure_libraries()
import pyglet
pyglet.app.event_loop.push_handlers(on_enter=lambda: print("ready", flush=True))
import moonlander.__main__
"""
CHECK_KEYS = """
from pathlib import Path
from moonlander.flight.replay.replay import read_replay
keys = read_replay(Path("flown.json")).keys
for thruster in ("isLeft", "isRight", "isBottom"):
    assert any(getattr(each, thruster)() for each in keys), f"{thruster} never fired"
"""


def main(arguments):
    if missing := [program for program in CURES if not shutil.which(program)]:
        cures = dict.fromkeys(CURES[program] for program in missing)
        sys.exit("\n".join([f"This needs {', '.join(missing)}:", *cures]))
    CACHE.mkdir(parents=True, exist_ok=True)
    fetch_python()
    fetch_wheels()
    copy_project()
    with start_windows() as windows:
        quickly = "-q", "--no-warn-script-location", "--no-build-isolation", "--no-compile"
        windows.python("-m", "pip", "install", *quickly, ".[test]")
        if not arguments:
            fly_with_real_keys(windows)
        # Wine lacks part of XInput. The game must survive that, but the controller tests cannot.
        options = arguments or ("-q", "-n", "2")
        windows.python("-m", "pytest", *options, PYGLET_WIN32_DISABLE_XINPUT="1")


if __name__ == "__main__":
    main(sys.argv[1:])

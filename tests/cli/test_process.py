"""The command as a real process: pipes, signals, consoles and what it imports."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")
MOONLANDER = [sys.executable, "-m", "moonlander"]
REPLAY = str(Path(__file__).parents[1] / "flight" / "replays" / "par.json")

# Runs the command with no window behind it, and prints the modules that it added.
IMPORTS = """
import sys
before = set(sys.modules)
launch = sys.modules["moonlander.app.launch"] = type(sys)("launch")
launch.play = lambda *arguments, **options: None
from moonlander.cli import main
try:
    assert main(sys.argv[1:]) == 0
finally:
    print(*set(sys.modules) - before, file=sys.stderr)
"""


@posix_only
@pytest.mark.parametrize(
    "line", ["--help", "fly", "fly --count 99999 --json", "scores", "text mars"]
)
def test_a_closed_pipe_exits_quietly(line, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    command = MOONLANDER + line.split()
    ran = subprocess.run(command, input=b"", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, b"")


@posix_only
def test_ctrl_c_exits_quietly():
    with subprocess.Popen(
        [*MOONLANDER, "fly", "--count", "9999", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a background job ignores it
    ) as flying:
        flying.stdout.readline()
        flying.send_signal(signal.SIGINT)
        assert (flying.communicate()[1], flying.returncode) == (b"", 130)


def test_output_survives_an_ascii_console(pilot_file, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    pilot = pilot_file("return Thrusters()", top=r"print('\u2193 down')")
    ran = subprocess.run([*MOONLANDER, "fly", "--pilot", pilot], capture_output=True)
    assert (ran.returncode, ran.stdout[:6], ran.stderr) == (0, b"? down", b"")


def test_no_console_at_all(run, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert run("fly --count 2 --json").code == 0


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], "typing dataclasses json pathlib moonlander.model pyglet"),
        (["text", "mars"], "typing dataclasses json pathlib moonlander.model.game pyglet"),
        (["--seed", "7", "--record", "out.json"], "sqlite3 json moonlander.flight.autopilot"),
        (["fly"], "pyglet OpenGL sqlite3"),
        (["replay", REPLAY, "--check"], "pyglet OpenGL sqlite3"),
    ],
)
def test_a_command_loads_only_what_it_needs(arguments, unwanted, tmp_path):
    command = [sys.executable, "-c", IMPORTS, *arguments]
    ran = subprocess.run(
        command, input="", capture_output=True, text=True, cwd=tmp_path, check=True
    )
    loaded = set(ran.stderr.split())
    assert "moonlander.cli" in loaded
    assert not loaded & set(unwanted.split())

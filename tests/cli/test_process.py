"""The command as a real process: pipes, signals, consoles and stuck pilots."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals and signals")
MOONLANDER = [sys.executable, "-m", "moonlander"]
REPLAY = str(Path(__file__).parents[1] / "flight" / "replays" / "par.json")


def run_after(setup, *arguments, **options):
    """Run the command in a process of its own, once some Python has set the scene."""
    program = f"import sys; {setup}; from moonlander.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, input="", capture_output=True, text=True, timeout=60, **options)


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


def test_on_windows_an_invalid_argument_from_the_output_is_a_closed_pipe(run, monkeypatch):
    def write(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys.stdout, "write", write)
    assert run("text mars --burns 4:15") == (141, "", "")


@posix_only
def test_the_progress_bar_keeps_to_one_line_of_a_narrow_terminal_and_is_wiped():
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 30))
    subprocess.run([*MOONLANDER, "fly", "--count", "50"], stdout=subprocess.DEVNULL, stderr=theirs)
    shown = os.read(ours, 99_999).decode()
    os.close(ours), os.close(theirs)
    *bars, wipe, rest = shown.split("\r")
    assert ("0/50" in shown, "\n" in shown, wipe.strip(), rest) == (True, False, "", "")
    assert max(map(len, bars)) < 30


@pytest.mark.parametrize(
    "arguments", [["fly"], ["scores"], ["text", "mars"], ["replay", REPLAY, "--check"]]
)
def test_a_command_with_no_window_needs_no_graphics(arguments):
    ran = run_after("sys.modules.update(pyglet=None, OpenGL=None)", *arguments)
    assert (ran.returncode, ran.stderr) == (0, "")


SHORT_LIMIT = "from moonlander.flight import pilots; pilots.TIME_LIMIT = 0.3"


@pytest.mark.parametrize(
    ("command", "top", "body", "message"),
    [
        ("fly", "", "while True: pass", "line 4: {} on one frame (seed 7)"),
        ("fly", "import time", "time.sleep(999)", "line 4: {} on one frame (seed 7)"),
        ("fly", "", "while True: game.copy()", "line 4: {} on one frame (seed 7)"),
        ("fly", "while True: pass", "pass", "line 2: {} to load"),
        ("--mute", "while True: pass", "pass", "line 2: {} to load"),
    ],
)
def test_a_stuck_pilot_ends_the_command_with_its_line(command, top, body, message, pilot_file):
    pilot = pilot_file(body, top)
    ran = run_after(SHORT_LIMIT, command, "--seed", 7, "--pilot", pilot)
    message = message.format("the pilot took over 0.3 seconds")
    assert (ran.returncode, ran.stderr) == (2, f"moonlander: {pilot}, {message}\n")


def test_the_limit_is_for_one_frame_and_not_for_the_flight(pilot_file):
    pilot = pilot_file("time.sleep(0.01); return Thrusters()", top="import time")
    assert run_after(SHORT_LIMIT, "fly", "--seed", 7, "--pilot", pilot).returncode == 0

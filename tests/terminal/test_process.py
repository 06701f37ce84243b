"""The games as real processes: on pipes, at a terminal, and interrupted."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

COMMAND = [sys.executable, "-m", "moonlander", "text"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def read_to_prompt(stream):
    seen = b""
    while not seen.endswith(b"? "):
        byte = stream.read(1)
        assert byte, f"the game ended after {seen}"
        seen += byte
    return seen


def test_a_game_works_on_an_ascii_only_pipe_with_undecodable_input():
    environment = os.environ | {"PYTHONIOENCODING": "ascii:strict", "LC_ALL": "C"}
    typed = b"\xff\n" + "zwölf\n22\n".encode()
    game = subprocess.run([*COMMAND, "moon"], input=typed, env=environment, capture_output=True)
    assert (game.returncode, game.stderr) == (0, b"")
    assert game.stdout.count(b"Type a number") == 2
    assert b"29.422" in game.stdout


@posix_only
def test_a_terminal_shows_each_burn_once_and_ctrl_d_coasts():
    ours, theirs = os.openpty()
    with (
        subprocess.Popen([*COMMAND, "moon", "--altitude", "90"], stdin=theirs, stdout=theirs),
        open(ours, "r+b", buffering=0) as terminal,
    ):
        os.close(theirs)
        read_to_prompt(terminal)
        terminal.write(b"22\n")
        assert read_to_prompt(terminal).startswith(b"22\r\n   1    60.000    29.422")
        terminal.write(b"\x04")
        assert terminal.readline() == b"\r\n"
        assert terminal.readline().startswith(b"   2    30.578    31.044")


@posix_only
def test_ctrl_c_at_the_prompt_exits_quietly():
    def obey_ctrl_c():  # a test run in the background inherits an order to ignore it
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
    with subprocess.Popen([*COMMAND, "mars"], preexec_fn=obey_ctrl_c, **pipes) as game:
        read_to_prompt(game.stdout)
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stdout.read(), game.stderr.read()) == (130, b"\n", b"")


@posix_only
def test_closed_input_coasts():
    game = subprocess.run([*COMMAND, "mars"], preexec_fn=lambda: os.close(0), capture_output=True)
    assert (game.returncode, game.stderr) == (0, b"")
    assert b"You have crashed." in game.stdout

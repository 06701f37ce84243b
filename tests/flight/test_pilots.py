"""A pilot of one's own: it flies, or its fault is named with the file and line."""

import subprocess
import sys
from threading import Event

import pytest

from moonlander import Game, Thrusters
from moonlander.errors import BadInputError
from moonlander.flight import pilots
from moonlander.flight.pilots import PilotThread, fly_with, load_pilot
from moonlander.modes.games.course import MODE as COURSE

IMPORT = "from moonlander import Thrusters\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))

    def load(source, encoding="utf-8"):
        (tmp_path / "mine.py").write_bytes(source.encode(encoding))
        return load_pilot(tmp_path / "mine.py")

    return load


def test_a_pilot_flies_a_copy_of_the_game():
    def meddler(game):
        game.handleInput(Thrusters(bottom=True))
        game.advance()
        return Thrusters()

    assert fly_with(meddler, COURSE, 7).status == fly_with(lambda _: Thrusters(), COURSE, 7).status


def test_a_piloted_flight_is_assisted_and_ends_even_at_full_burn():
    flight = fly_with(lambda _: Thrusters(bottom=True), COURSE, 7)
    assert (flight.assisted, flight.status.outcome) == (True, "crashed")


def test_a_file_saved_on_windows_loads(load):
    pilot = load(IMPORT + "def pilot(game):  # é\r\n return Thrusters(left=True)\r\n", "utf-8-sig")
    assert pilot(Game()) == Thrusters(left=True)


def test_the_file_is_an_ordinary_module(load, tmp_path):
    (tmp_path / "pilots_neighbour.py").write_text("BURN = True")
    pilot = load(
        "from __future__ import annotations\n"
        "from dataclasses import dataclass\n"
        "from pilots_neighbour import BURN\n" + IMPORT + "@dataclass\n"
        "class Steady:\n"
        "    burn: bool\n"
        "    def __call__(self, game): return Thrusters(bottom=self.burn)\n"
        "pilot = Steady(BURN)\n"
        "if __name__ == '__main__': raise SystemExit\n"
    )
    assert pilot(Game()) == Thrusters(bottom=True)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\ndef pilot(game)\n pass", "mine.py, line 2: SyntaxError: expected ':'"),
        ("\n\nimport no_such", "mine.py, line 3: ModuleNotFoundError: No module named 'no_such'"),
        ("import sys\nsys.exit()", "mine.py, line 2: SystemExit"),
        ("", "mine.py: it must define a function pilot(game) that returns Thrusters"),
        ("pilot = 3", "mine.py: it must define a function pilot(game) that returns Thrusters"),
        ("\0", "cannot contain null bytes"),
    ],
)
def test_a_file_that_fails_to_load(source, message, load):
    with pytest.raises(BadInputError) as refusal:
        load(source)
    assert str(refusal.value).endswith(message)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def pilot(game):\n 1 / 0", "line 3: ZeroDivisionError: division by zero"),
        ("def aim():\n raise OSError('a\\nb')\ndef pilot(_): aim()", "line 3: OSError: a b"),
        ("def pilot(game):\n Thrusters(left=1)", "line 3: TypeError: left must be a bool, not int"),
        ("import sys\ndef pilot(game):\n sys.exit(3)", "line 4: SystemExit: 3"),
        ("def pilot(game):\n pilot(game)", "line 3: RecursionError"),
        ("def pilot():\n pass", "line 2: TypeError: pilot() takes 0 positional arguments"),
        ("def pilot(game):\n pass", "line 2: TypeError: pilot must return Thrusters, not None"),
        ("def aim(): return 1\ndef pilot(game):\n return aim()", "line 3: TypeError"),
        ("def pilot(game):\n yield", "line 2: TypeError: pilot must return Thrusters, not gen"),
        ("pilot = lambda game: 'L'", "line 2: TypeError: pilot must return Thrusters, not str"),
        ("class P:\n def __call__(self, game): pass\npilot = P()", "line 3: TypeError: pilot must"),
    ],
)
def test_a_pilot_that_fails_in_flight(source, message, load):
    pilot = load(IMPORT + source)
    with pytest.raises(BadInputError, match=r"^[^\n]* \(seed 7\)$") as refusal:
        pilot(Game(seed=7))
    assert f"mine.py, {message}" in str(refusal.value)


def test_ctrl_c_is_not_blamed_on_the_pilot(load):
    pilot = load("def pilot(game): raise KeyboardInterrupt")
    with pytest.raises(KeyboardInterrupt):
        pilot(Game())


def test_a_pilot_on_its_thread_is_still_thinking_until_it_answers():
    ready = Event()
    call = PilotThread(lambda _: Thrusters(left=ready.wait())).start(Game())
    assert call.result(0.01) is None
    ready.set()
    assert call.result(30) == Thrusters(left=True)


def test_a_fault_on_the_thread_reaches_the_caller(load):
    call = PilotThread(load("def pilot(game): raise SystemExit")).start(Game(seed=7))
    with pytest.raises(BadInputError, match=r"line 1: SystemExit \(seed 7\)"):
        call.result(30)


def test_a_stuck_pilot_is_named_with_its_line_even_to_a_later_call(load, monkeypatch):
    monkeypatch.setattr(pilots, "TIME_LIMIT", 0.2)
    thread = PilotThread(load("def pilot(game):\n 1\n while True: game.copy()"))
    assert thread.start(Game(seed=7)).result(0.01) is None
    with pytest.raises(BadInputError, match=r"mine.py, line 3: .* on one frame \(seed 7\)"):
        thread.start(Game(seed=7)).result(0.3)


@pytest.mark.parametrize("deed", ["pass", "print('x' * 99)", "time.sleep(99)"])
def test_a_stuck_pilot_does_not_stop_the_program_from_ending(deed):
    program = f"""
import time
from moonlander import Game
from moonlander.flight.pilots import PilotThread
def pilot(game):
    while True: {deed}
PilotThread(pilot).start(Game()).result(0.1)
"""
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as process:
        assert (process.wait(60), process.stderr.read()) == (0, b"")

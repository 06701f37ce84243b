"""A pilot of one's own: it flies, or its fault is named with the file and line."""

import sys
from cProfile import Profile
from pstats import Stats

import pytest

from moonlander import Game, Thrusters
from moonlander.errors import BadInputError
from moonlander.flight.pilots import fly_course, load_pilot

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

    assert fly_course(meddler, 7).status == fly_course(lambda _: Thrusters(), 7).status


def test_a_piloted_flight_is_assisted_and_ends_even_at_full_burn():
    flight = fly_course(lambda _: Thrusters(bottom=True), 7)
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
        ("def pilot(game):\n pass", "line 3: TypeError: pilot must return Thrusters, not None"),
        ("def pilot(game):\n if game:\n  return 1\n return Thrusters()", "line 4: TypeError"),
        ("def aim(): return 1\ndef pilot(game):\n return aim()", "line 4: TypeError"),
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


def test_a_pilot_can_be_profiled(load):
    pilot = load(IMPORT + "def pilot(game): return Thrusters()")
    with Profile() as profile:
        pilot(Game()), pilot(Game())
    assert Stats(profile).get_stats_profile().func_profiles["pilot"].ncalls == "2"


def test_ctrl_c_is_not_blamed_on_the_pilot(load):
    pilot = load("def pilot(game): raise KeyboardInterrupt")
    with pytest.raises(KeyboardInterrupt):
        pilot(Game())

"""What reaches the window, and what is refused before anything flies."""

from datetime import date

import pytest

from moonlander import Game, Thrusters
from moonlander.cli import main
from moonlander.errors import BadInputError, MachineError
from moonlander.flight.logbook.logbook import Logbook
from moonlander.flight.replay.replay import Replay, write_replay
from moonlander.modes import registry
from moonlander.modes.games.course import MODE as COURSE

DEFAULTS = dict.fromkeys(["scale", "pilot", "record"]) | dict.fromkeys(["mute", "autopilot"], False)


def test_no_arguments_open_the_course_game(run, window):
    assert run("") == (0, "", "")
    window.play.assert_called_once_with(COURSE, None, **DEFAULTS)


def test_options_reach_the_window(run, window, tmp_path):
    run("--mode taxi --seed 9223372036854775807 --scale 1.5 --mute --record out.json")
    options = DEFAULTS | {"scale": 1.5, "mute": True, "record": tmp_path / "out.json"}
    window.play.assert_called_once_with(registry.find_mode("taxi"), 2**63 - 1, **options)


def test_a_mission_reaches_the_window_and_takes_a_pilot(run, window):
    run("--mission 20 --autopilot")
    mission = registry.find_mission(20)
    options = DEFAULTS | {"autopilot": True}
    window.play.assert_called_once_with(mission, mission.fresh_seed(), **options)


def test_the_daily_landing_has_the_local_date_as_its_seed(run, window, monkeypatch):
    class March(date):
        @classmethod
        def today(cls):
            return cls(2027, 3, 9)

    monkeypatch.setattr("moonlander.cli.choices.date", March)
    run("--daily --mode course")
    window.play.assert_called_once_with(COURSE, 20270309, **DEFAULTS)
    assert run("fly --daily --json") == run("fly --seed 20270309 --json")


@pytest.mark.parametrize("command", ["", "fly"])
@pytest.mark.parametrize(
    "data",
    [b"def pilot(game): ...", b"My essay", b'{"seed": 7}', b"SQLite format 3\0\xff", b"\n"],
)
def test_record_never_replaces_a_file_that_is_not_a_replay(command, data, run, window, tmp_path):
    (tmp_path / "mine").write_bytes(data)
    message = "moonlander: will not overwrite mine: it is not a replay; choose another name\n"
    assert run(f"{command} --record mine") == (2, "", message)
    assert ((tmp_path / "mine").read_bytes(), window.play.called) == (data, False)


def test_either_pilot_reaches_the_window(run, window, pilot_file):
    run("--autopilot")
    assert window.play.call_args.kwargs["autopilot"]
    pilot_file("return Thrusters(right=True)")
    run("--pilot mine.py")
    assert window.play.call_args.kwargs["pilot"](Game()) == Thrusters(right=True)


@pytest.mark.parametrize("line", ["--seed 0", "--mode Arcade", "--scale 0.5", "--scale 16"])
def test_limits_are_inclusive(line, run):
    assert run(line).code == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *[(f"--seed {seed}", "from 0 to 9223372036854775807") for seed in (-1, 2**63, 1.5, "x")],
        *[(f"--scale {scale}", "from 0.5 to 16") for scale in (0.49, 16.1, "nan", "inf", "1,5")],
        ("--seed", "expected one argument"),
        *[(line, "'--'") for line in ("--seed=--", "fly --count=--", "text mars --fuel=--")],
        ("--mode lunar", "unknown mode 'lunar'; the modes are course, vector"),
        ("--mode mars", "moonlander text mars"),
        ("text mars --burns 4:15 8:15", "in quotes"),
        ("--autopilot --pilot mine.py", "not both"),
        ("--mode taxi --autopilot", "--autopilot flies only the course game"),
        ("--mode arcade --pilot mine.py", "--pilot flies only the course game"),
        ("--pilot missing.py", "cannot read missing.py: there is no such file"),
        ("--record missing/out.json", "no such folder"),
        ("--record .", "it is a folder"),
        ("--record out/", "not of a folder"),
        ("--record=", "a file's name"),
        ("--record mine.py/out.json", "a file is where a folder should be"),
        ("--pilot mine.py --record ./mine.py", "will not overwrite mine.py"),
        *[(f"--mission {number}", "from 1 to 20") for number in (0, 21, "one")],
        ("fly --mission 21", "from 1 to 20"),
        ("--mission 1 --daily", "--mission or --daily, not both"),
        ("--mission 1 --mode course", "--mission or --mode, not both"),
        ("--mission 1 --seed 0", "a mission has its own seed"),
        ("--mode mission-1 --seed 0", "a mission has its own seed"),
        ("fly --daily --seed 0", "the daily landing has its own seed"),
        ("--daily --mode taxi", "--daily flies the course game, not taxi"),
        ("fly --mission 1 --count 2", "a mission is one flight"),
        ("fly --daily --count 2", "the daily landing is one flight"),
        ("fly --count 0", "from 1 to"),
        ("fly --count 2 --record out.json", "--count must be 1"),
        ("fly --seed 9223372036854775807 --count 2", "past the last seed"),
        ("fly --mute", "See 'moonlander fly --help'"),
        ("--seed 7 fly", "--seed comes before 'fly'"),
        ("--mode course scores", "--mode comes before 'scores'"),
        ("land", "invalid choice: 'land'"),
        ("replay", "FILE"),
        ("replay missing.json", "no such file"),
        ("replay mine.py", "not valid JSON"),
        ("replay out.json --check --scale 2", "a check opens none"),
        ("text mars --fuel -1", "--fuel"),
    ],
)
def test_bad_input_gets_a_line_or_two_and_exit_code_2(line, cause, run, window, pilot_file):
    pilot = pilot_file()
    source = pilot.read_text()
    code, out, err = run(line)
    assert (code, out) == (2, "")
    assert cause in err
    assert len(err.splitlines()) <= 2
    assert not window.play.called
    assert not window.watch.called
    assert pilot.read_text() == source


@pytest.mark.parametrize(
    ("failure", "code", "err"),
    [
        (MachineError("no display"), 1, "moonlander: no display\n"),
        (BadInputError("bad pilot"), 2, "moonlander: bad pilot\n"),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_a_failure_in_the_window_becomes_an_exit_code(failure, code, err, run, window):
    window.play.side_effect = failure
    assert run("") == (code, "", err)


def test_the_help_names_every_mode(capsys, monkeypatch):
    monkeypatch.setattr(registry, "_GAMES", registry.games())
    registry.register(COURSE._replace(name="100%"))
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    out = " ".join(capsys.readouterr().out.split())
    assert "course, vector, toggle, taxi, arcade, 100%" in out


def test_a_registered_mode_works_with_every_command(run, window, home, tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "_GAMES", registry.games())
    mode = COURSE._replace(name="Mine")
    registry.register(mode)
    flight = Replay(mode, 7, ()).fly()
    write_replay(tmp_path / "mine.json", Replay.of(flight))
    Logbook(home).add(flight, "run")
    run("--mode Mine")
    assert window.play.call_args.args == (mode, None)
    assert run("replay mine.json --json").objects()[0]["mode"] == "Mine"
    assert run("scores --json").objects()[0]["mode"] == "Mine"

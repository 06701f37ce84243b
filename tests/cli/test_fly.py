"""`moonlander fly`."""

import re
from pathlib import Path

import pytest

from moonlander import Game, Lander, Point
from moonlander.cli.report import percentage
from moonlander.modes.games.course import Course
from moonlander.modes.registry import default_mode, find_mission

PILOTS_PAGE = Path(__file__).parents[2] / "docs" / "pilots.md"


def test_one_flight_gets_its_debrief(run):
    code, out, err = run("fly --seed 7")
    assert (code, err) == (0, "")
    assert out.startswith("Seed 7, course: landed after 2.4 s.\n")
    assert re.search(r"Used (\d+) fuel; par is \1\.", out)


def test_json_has_a_line_for_each_seed(run):
    flights = run("fly --seed 9223372036854775805 --count 3 --json").objects()
    assert [flight["seed"] for flight in flights] == list(range(2**63 - 3, 2**63))
    for flight in flights:
        assert flight["outcome"] == "landed"
        assert 500 - flight["fuel"] == flight["fuel_used"] == flight["par"]


def test_the_default_seed_is_random(run):
    assert len({run("fly --json").objects()[0]["seed"] for _ in range(3)}) > 1


def test_a_crash_is_a_result_and_has_the_same_par(run, pilot_file):
    pilot_file()
    ran = run("fly --seed 7 --pilot mine.py --json")
    (flight,) = ran.objects()
    assert (ran.code, flight["outcome"], flight["frames"], flight["fuel"]) == (
        0,
        "crashed",
        67,
        500,
    )
    assert flight["par"] == run("fly --seed 7 --json").objects()[0]["par"]


def test_a_summary_lists_crashes_and_weighs_only_the_landings(run, pilot_file):
    pilot_file(
        "return auto(game) if game.getSeed() == 7 else Thrusters()",
        top="from moonlander.flight.autopilot import Autopilot; auto = Autopilot()",
    )
    par = run("fly --seed 7 --json").objects()[0]["par"]
    code, out, err = run("fly --seed 0 --count 13 --pilot mine.py")
    assert (code, err) == (0, "")
    assert out.splitlines() == [
        "Seeds 0 to 12.",
        "Landed 1 of 13 (7.6%).",
        f"A landing used {par}.0 fuel on average; par is {par}.0 (1.00x par).",
        "Seeds that crashed: 0, 1, 2, 3, 4, 5, 6, 8, 9, 10 and 2 more.",
    ]


def test_a_summary_with_no_landing(run, pilot_file):
    pilot_file()
    assert "Landed 0 of 2 (0.0%).\nSeeds that" in run("fly --count 2 --pilot mine.py").out


def test_only_a_perfect_record_reads_as_100_percent():
    assert (percentage(9999, 10000), percentage(3, 3)) == ("99.9%", "100.0%")


def test_a_mission_is_flown_recorded_and_checked(run, pilot_file):
    headline = f"Mission 7, {find_mission(7).display_name}: landed after "
    assert run("fly --mission 7 --record out.json").out.startswith(headline)
    assert run("replay out.json --check").out.startswith(headline)
    pilot_file()
    (flown,) = run("fly --mission 7 --pilot mine.py --record out.json --json").objects()
    assert (flown["mode"], flown["fuel_used"]) == ("mission-7", 0)
    assert flown.items() <= run("replay out.json --json").objects()[0].items()


def test_what_a_pilot_prints_stays_out_of_the_json(run, pilot_file):
    pilot_file("print('flying'); return Thrusters()", top="print('loading')")
    ran = run("fly --count 2 --pilot mine.py --json")
    assert len(ran.objects()) == 2
    assert ran.err.startswith("loading\nflying\n")


def test_a_failing_pilot_is_named_and_records_nothing(run, pilot_file, tmp_path):
    pilot_file("1 / 0")
    message = "moonlander: mine.py, line 4: ZeroDivisionError: division by zero (seed 7)\n"
    assert run("fly --seed 7 --pilot mine.py --record out.json") == (2, "", message)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.py"]


def test_an_unwritable_path_is_reported_before_the_flight(run, pilot_file):
    pilot_file("print('flying')")
    message = f"moonlander: cannot write {Path('no/out.json')}: there is no such folder\n"
    assert run("fly --pilot mine.py --record no/out.json") == (2, "", message)


def test_a_recorded_flight_checks_out_and_is_not_logged(run, home):
    (flown,) = run("fly --record out.json --json").objects()
    (checked,) = run("replay out.json --check --json").objects()
    assert flown.items() <= checked.items()
    assert checked["as_recorded"]
    assert not home.exists()


def test_the_documented_pilot_is_ten_lines_and_flies_as_shown(run, tmp_path):
    page = PILOTS_PAGE.read_text(encoding="utf-8")
    source = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    command, output = re.search(r"\$ moonlander (.*?)\n(.*?)```", page, re.DOTALL).groups()
    (tmp_path / "careful.py").write_text(source)
    assert len(source.splitlines()) == 10
    assert run(command) == (0, output, "")


@pytest.mark.parametrize("pilot", [[], ["--pilot", "mine.py"]])
def test_fly_says_so_where_there_is_no_par(pilot, run, pilot_file, monkeypatch):
    def flown(*options):
        return run(" ".join(["fly", *pilot, *options]))

    pilot_file()
    game = Game(seed=7)
    over_deck = game.getGround().getPlatformPosition()
    over_deck.addY(5)
    for lander, outcome in [
        (Lander(over_deck), "landed"),
        (Lander(Point(150, 180), fuel=0), "crashed"),
    ]:
        mode = default_mode()._replace(
            start=lambda seed, lander=lander: Course(Game(seed=7, lander=lander))
        )
        monkeypatch.setattr("moonlander.cli.choices.default_mode", lambda mode=mode: mode)
        (flight,) = flown("--json").objects()
        assert (flight["outcome"], flight["par"]) == (outcome, None)
        assert "par" not in flown().out
        assert ("there is no par for 2 of them" in flown("--count 2").out) == (outcome == "landed")


def test_a_flight_that_never_comes_down_is_given_up(run, pilot_file, monkeypatch):
    pilot_file()
    monkeypatch.setattr("moonlander.flight.pilots._LONGEST_COAST", 30)
    assert run("fly --seed 7 --pilot mine.py").out.splitlines() == [
        "Seed 7, course: still flying after 1.0 s.",
        "Gave up, since it may never come down.",
    ]
    assert run("fly --pilot mine.py --json").objects()[0]["outcome"] == "flying"
    assert run("fly --pilot mine.py --count 2").out.endswith("Gave up on 2 that never came down.\n")

"""`moonlander fly`."""

import re
import sys
from pathlib import Path

from moonlander.cli.tally import percentage

PILOTS_PAGE = Path(__file__).parents[2] / "docs" / "pilots.md"


def test_one_flight_gets_its_debrief(run):
    code, out, err = run("fly --seed 7")
    assert (code, err) == (0, "")
    assert out.startswith("Seed 7, course: landed after ")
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


def test_a_terminal_gets_a_progress_bar_that_is_wiped(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    *bars, wipe, rest = run("fly --count 2").err.split("\r")
    assert bars[-1] == f"[{'#' * 15:30}] 1 of 2"
    assert (wipe, rest) == (" " * len(bars[-1]), "")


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
    message = "moonlander: cannot write no/out.json: there is no such folder\n"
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

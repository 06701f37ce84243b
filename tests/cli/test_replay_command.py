"""`moonlander replay`."""

import json
import re
from pathlib import Path

import pytest

from moonlander.flight.debrief import debrief
from moonlander.flight.replay.replay import read_replay
from moonlander.flight.search import finish
from moonlander.flight.stars import stars_for

REPLAYS_PAGE = Path(__file__).parents[2] / "docs" / "replays.md"


def write_free_fall(**changes):
    fields = {"format": 1, "mode": "course", "seed": 7, "keys": []} | changes
    Path("fall.json").write_text(json.dumps(fields))


def test_a_replay_opens_in_the_window(run, window):
    write_free_fall()
    assert run("replay fall.json --scale 3 --mute") == (0, "", "")
    window.watch.assert_called_once_with(read_replay(Path("fall.json")), scale=3, mute=True)


def test_a_check_prints_the_debrief_and_opens_no_window(run, window):
    write_free_fall(outcome="crashed", fuel=500)
    code, out, err = run("replay fall.json --check")
    assert (code, err, window.watch.called) == (0, "", False)
    headline, *middle, verdict = out.splitlines()
    assert (headline, verdict) == ("Seed 7, course: crashed after 2.2 s.", "It flies as recorded.")
    assert middle == finish(debrief(read_replay(Path("fall.json")).fly())).lines()
    assert "frame" not in out


def test_only_a_landing_has_stars_and_a_word_for_them(run):
    run("fly --seed 7 --record par.json")
    (landing,) = run("replay par.json --json").objects()
    stars = stars_for(read_replay(Path("par.json")).fly(), landing["par"])
    assert (landing["stars"], landing["rating"]) == (stars.total, stars.rating)
    write_free_fall()
    (crash,) = run("replay fall.json --json").objects()
    assert (crash["stars"], crash["rating"]) == (None, None)
    assert 0 < crash["last_chance"] < crash["frames"]


def test_a_file_with_no_results_passes_and_says_so(run):
    write_free_fall()
    code, out, _ = run("replay fall.json --check")
    assert (code, out.splitlines()[-1]) == (0, "The file records no result to check.")


@pytest.mark.parametrize(
    ("recorded", "difference"),
    [
        ({"outcome": "landed"}, "outcome is crashed, recorded as landed"),
        ({"fuel": 0}, "fuel is 500, recorded as 0"),
        ({"mode": "taxi", "fuel": 5}, "fuel is unlimited, recorded as 5"),
        ({"mode": "arcade", "level": 2}, "level is 1, recorded as 2"),
        ({"mode": "arcade", "score": 10}, "score is 0, recorded as 10"),
    ],
)
def test_a_different_result_is_named_with_exit_code_1(recorded, difference, run):
    write_free_fall(**recorded)
    message = f"moonlander: fall.json does not fly as recorded: {difference}\n"
    plain, as_json = run("replay fall.json --check"), run("replay fall.json --json")
    assert (plain.code, plain.err) == (as_json.code, as_json.err) == (1, message)
    assert as_json.objects()[0]["as_recorded"] is False


def test_other_modes_report_their_own_results(run):
    write_free_fall(mode="taxi")
    (taxi,) = run("replay fall.json --json").objects()
    assert (taxi["fuel"], taxi["par"], "level" in taxi) == (None, None, False)
    write_free_fall(mode="arcade")
    assert "Reached level 1, with 0 points." in run("replay fall.json --check").out


def test_the_documented_replay_flies_as_recorded(run):
    page = REPLAYS_PAGE.read_text(encoding="utf-8")
    Path("example.json").write_text(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    assert run("replay example.json --check").out.endswith("It flies as recorded.\n")

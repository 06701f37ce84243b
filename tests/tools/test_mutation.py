"""The mutation run counts honestly. These tests need no cosmic-ray."""

import subprocess
import sys
from pathlib import Path

import pytest

from tools.mutation.mutant import Mutant
from tools.mutation.verdict import judge, read_reasons

BY_ACCEPTANCE, BY_UNIT = "tests/acceptance/test_a.py::test", "tests/model/test_b.py::test"
REASON = read_reasons("| `game.fly` | `a < b` | `a <= b`, `a != b` | They are never equal. |")


def mutant(after="a <= b", is_rule=True, file="game.py"):
    return Mutant(Path(file), "", 1, "game.fly", "a < b", after, is_rule)


def complaints(results, reasons, caught=19):
    others = {mutant(f"a + {number}"): BY_ACCEPTANCE for number in range(caught)}
    verdict = judge(others | results, {key: REASON[key] for key in reasons})
    return [" ".join(complaint.split()[:2]) for complaint in verdict.complaints]


def test_a_row_gives_one_reason_for_each_change_and_none_if_it_is_blank():
    assert {after for _, _, after in REASON} == {"a <= b", "a != b"}
    assert read_reasons("| `game.fly` | `a < b` | `a <= b` |  |") == {}


@pytest.mark.parametrize(
    ("subject", "caught_by", "has_reason", "expected"),
    [
        (mutant(), BY_ACCEPTANCE, False, []),
        (mutant(), BY_ACCEPTANCE, True, ["A reason"]),
        (mutant(), BY_UNIT, False, ["Acceptance misses"]),
        (mutant(), BY_UNIT, True, []),
        (mutant(), None, False, ["Acceptance misses", "No reason"]),
        (mutant(), None, True, []),
        (mutant(file="rules.py"), BY_UNIT, True, ["Acceptance misses"]),
        (mutant(is_rule=False), BY_UNIT, False, []),
        (mutant(is_rule=False), None, False, ["No reason"]),
    ],
)
def test_what_fails_a_run(subject, caught_by, has_reason, expected):
    assert complaints({subject: caught_by}, [subject.key] * has_reason) == expected


def test_reasons_do_not_excuse_a_score_under_95_per_cent():
    assert complaints({mutant(): None}, [mutant().key], caught=18) == ["Fewer than"]


def test_the_figures():
    results = {mutant(): None, mutant("a > b"): BY_ACCEPTANCE, mutant("a == b"): BY_UNIT}
    rules, everything = judge(results, REASON).figures
    assert "1 of 2. 1 more" in rules
    assert "2 of 3, 66.7%" in everything


TRIAL = """
from pathlib import Path
import pytest
from tools.mutation.mutant import Mutant
from tools.mutation.trial import Trial
sources = ["N = 1", "N = 2", "N = 3", "N = 1 / 0", "N = 2\\nwhile N: pass"]
mutants = [Mutant(Path("subject.py"), source, 1, "", "", "", True) for source in sources]
trial = Trial([["test_first.py"], ["test_second.py"]], mutants)
pytest.main(["-p", "no:terminal"], plugins=[trial])
print(trial.broken_test or "", *trial.caught_by.values())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the mutation run needs fork")
@pytest.mark.parametrize(
    ("original", "results"),
    [
        ("N = 2", "test_first.py::test None test_second.py::test test_first.py test_first.py"),
        ("N = 9", "test_second.py::test"),
    ],
    ids=["failures, errors and endless loops are caught", "tests that fail anyway catch nothing"],
)
def test_a_trial_finds_the_first_test_that_fails(tmp_path, monkeypatch, original, results):
    (tmp_path / "subject.py").write_text(original)
    (tmp_path / "test_first.py").write_text("from subject import N\ndef test(): assert N > 1")
    (tmp_path / "test_second.py").write_text("from subject import N\ndef test(): assert N < 3")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    output = subprocess.check_output([sys.executable, "-c", TRIAL], cwd=tmp_path, text=True)
    assert output.strip() == results
    assert (tmp_path / "subject.py").read_text() == original

"""The acceptance report tells the truth about the tests that ran."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
REPORT = """
import sys
from tools.acceptance.report import main
sys.exit(main(sys.argv[1], {"Theirs": {"up": "It goes up"}, "Ours": {"down": "It comes down"}}))
"""
SUITE = """
import pytest
@pytest.fixture
def broken_afterwards():
    yield
    raise OSError
@pytest.mark.rule("up")
def test_up(): assert 1 < 2
"""
DOWN = '@pytest.mark.rule("down")\n'
PASSES = DOWN + "def test_down(): assert 1 < 2\n"
SKIPS = DOWN + "def test_skipped(): pytest.skip()\n"


@pytest.mark.parametrize(
    ("tests", "code", "expected"),
    [
        (
            PASSES,
            0,
            r"Theirs .*\n  pass  up +It goes up +1\nOurs .*\n  pass  down .*\nPASS: 2 of 2",
        ),
        (PASSES + SKIPS, 0, r"pass  down .* 1 passed, 1 skipped"),
        ("", 1, r"pass  up .*\n.*\n  FAIL  down .* no test\nFAIL: 1 of 2"),
        (SKIPS, 1, r"FAIL  down .* 1 skipped"),
        (PASSES + DOWN + "def test_bad(): assert 2 < 1", 1, r"(?s)2 < 1.*1 failed, 1 passed\nFAIL"),
        (PASSES + DOWN + "def test_bad(): pytest.xfail()", 1, r"FAIL  down .* 1 failed"),
        (DOWN + "def test_down(broken_afterwards): pass", 1, r"FAIL  down .* 1 failed"),
        (PASSES + "def test_unmarked(): pass", 1, r"test_unmarked must name"),
        (PASSES + '@pytest.mark.rule("dwon")\ndef test_typo(): pass', 1, r"test_typo must name"),
        ("import not_installed", 1, r"(?s)not_installed.*FAIL: 0 of 2"),
    ],
    ids=["pass", "some skip", "none", "all skip", "fail", "xfail", "error", "bare", "typo", "load"],
)
def test_the_report_and_its_exit_code_follow_the_tests(
    tmp_path, monkeypatch, tests, code, expected
):
    (tmp_path / "test_rules.py").write_text(SUITE + tests)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # halves each run
    command = [sys.executable, "-c", REPORT, tmp_path]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert re.search(expected, report.stdout)
    assert report.returncode == code

"""The acceptance report is short, and tells the truth about the tests that ran."""

import re

import pytest

from moonlander.model import rules
from tools.acceptance.report import judge, main, run_tests
from tools.acceptance.rulebook import ASSIGNMENT, CONSTANTS, OURS
from tools.scratch import RULES, copy_project

SUITE = """
import pytest
@pytest.fixture
def broken_afterwards():
    yield
    raise OSError("jammed")
def rule(name): return pytest.mark.rule(name)

@rule("passes")
def test_good(): assert 1 < 2
@rule("partly")
def test_run(): assert 1 < 2
@rule("partly")
@rule("skips")
@rule("opengl")
def test_skipped(): pytest.skip("no screen")
@rule("fails")
def test_fine(): assert 1 < 2
@rule("fails")
@pytest.mark.parametrize("got", range(3, 40))
def test_bad(got): assert got == 2
@rule("xfails")
def test_expected(): pytest.xfail("known")
@rule("errs")
def test_error(broken_afterwards): pass
def test_unmarked(): pass
@rule("tpyo")
def test_typo(): pass
"""
GRAVITY_SUITE = """
import pytest
from moonlander.model.rules import GRAVITY
@pytest.mark.rule("gravity")
def test_gravity(): assert GRAVITY == 0.1
@pytest.mark.rule("inertia")
def test_inertia(): assert 10 * GRAVITY == 1
@pytest.mark.rule("stop")
def test_broken_anyway(): assert GRAVITY > 1
"""


@pytest.fixture
def report(tmp_path, monkeypatch, capsys):
    """Report on a small project whose only acceptance tests are the given files."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # halves each run
    copy_project(tmp_path, ["tools"])

    def report(names, *files, gravity=0.1):
        texts = {f"tests/acceptance/test_{number}.py": text for number, text in enumerate(files)}
        texts |= {RULES: f"GRAVITY = {gravity}", "moonlander/__init__.py": "", "pyproject.toml": ""}
        for name, text in texts.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        code = main(tmp_path, {"Rules": dict.fromkeys(names.split(), "...")})
        return code, [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()[1:]]

    return report


def test_each_row_follows_its_own_tests_and_a_failure_takes_two_lines(report):
    rows = "passes partly skips opengl fails xfails errs untested"
    code, lines = report(rows, SUITE, "import not_installed")
    assert code == 1
    assert [line.replace("tests/acceptance/", "") for line in lines] == [
        "pass passes ... 1",
        "pass partly ... 1, 1 skipped",
        "FAIL skips ... 1 skipped",
        "no screen",
        "not run opengl ... 1 skipped",
        "no screen",
        "FAIL fails ... 37 of 38",
        "expected 2, got 3",
        "test_0.py::test_bad[3]",
        "FAIL xfails ... 1 of 1",
        "_pytest.outcomes.XFailed: known",
        "test_0.py::test_expected",
        "FAIL errs ... 1 of 1",
        "OSError: jammed",
        "test_0.py::test_error",
        "FAIL untested ... no test",
        "test_0.py::test_unmarked must name only rules of this report, and at least one",
        "test_0.py::test_typo must name only rules of this report, and at least one",
        "test_1.py did not load: ModuleNotFoundError: No module named 'not_installed'",
        "To see more: python -m pytest tests/acceptance -x (or name one test)",
        "FAIL: 2 of 8 rules hold, and 1 was not run.",
    ]


GOOD = """
import pytest
@pytest.mark.rule("up")
def test_up(): assert 1 < 2
@pytest.mark.rule("opengl")
def test_window(): pytest.skip("no screen")
"""


def test_a_machine_with_no_display_can_pass_but_its_opengl_row_cannot(report):
    code, lines = report("up opengl", GOOD)
    assert (code, lines[-1]) == (0, "PASS: 1 of 2 rules hold, and 1 was not run.")


def test_a_test_on_no_row_fails_the_report(report):
    code, lines = report("up opengl", GOOD + "def test_unmarked(): pass")
    assert (code, lines[-1]) == (1, "FAIL: 1 of 2 rules hold, and 1 was not run.")


def test_a_changed_constant_fails_its_own_rule_and_hides_no_other_fault(report):
    code, lines = report("gravity inertia stop", GRAVITY_SUITE, gravity=0.05)
    rows = [line.split(" ...")[0] for line in lines if re.search(r" \.\.\. ", line)]
    assert (code, rows) == (1, ["FAIL gravity", "pass* inertia", "FAIL stop"])
    assert "expected 0.1, got 0.05" in lines
    assert f"{RULES} has GRAVITY = 0.05; the assignment has 0.1." in lines


def test_a_fault_in_gravitys_own_code_fails_one_row_and_passes_none_that_it_spoils(report):
    suite = GRAVITY_SUITE.replace("from moonlander.model.rules import GRAVITY", "GRAVITY = 0.05")
    code, lines = report("gravity inertia stop", suite)
    assert (code, lines[0], lines[-1]) == (1, "FAIL gravity ... 1 of 1", "FAIL: 0 of 3 rules hold.")
    assert "blocked inertia ... by gravity" in lines


BLINDFOLD = """

_picture = App.picture
HIDDEN = ("lander", "bottom flame", "terrain", "number", "message")

def _without_the_game(app, aspect):
    picture = _picture(app, aspect)
    return picture._replace(**{
        layer: tuple(item for item in getattr(picture, layer) if item.name not in HIDDEN)
        for layer in ("backdrop", "readings", "actors", "overlay")
    })

App.picture = _without_the_game
"""


def test_the_rows_fail_when_the_window_shows_no_lander_ground_fuel_or_message(tmp_path):
    copy_project(tmp_path)
    with (tmp_path / "moonlander/app/app.py").open("a", encoding="utf-8") as file:
        file.write(BLINDFOLD)
    files = [f"tests/acceptance/test_{name}.py" for name in ("picture", "opengl")]
    results = run_tests(tmp_path, *files)
    rules = ["start", "left", "right", "down", "terrain", "fuel", "landed-text", "crashed-text"]
    assert {judge(rule, results, {}).verdict for rule in rules} == {"FAIL"}
    assert judge("opengl", results, {}).verdict in ("FAIL", "not run")
    unharmed = [test for test, it in results.items() if it["outcome"] == "passed"]
    assert all("platform_is_green" in test for test in unharmed if "opengl" in test)


def test_the_rulebook_knows_every_constant_and_names_real_rules():
    assert set(CONSTANTS) == {name for name in vars(rules) if name.isupper()}
    named = {rule for _, names in CONSTANTS.values() for rule in names.split()}
    assert named <= {*ASSIGNMENT, *OURS}

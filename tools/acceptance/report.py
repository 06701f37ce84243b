"""`make acceptance`: runs the acceptance tests, and prints each rule with its verdict.

Tests state the assignment's numbers, so one changed constant would fail tests of many rules that
still hold. Those tests get a second run, in a copy that has the assignment's numbers put back.
"""

import json
import runpy
import sys
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.acceptance.rulebook import CONSTANTS, NEEDS_A_DISPLAY, RULEBOOK
from tools.scratch import ROOT, RULES, change_rules, copy_project, run_python

SUITE = "tests/acceptance"
WIDTH = 120


class Row(NamedTuple):
    verdict: str  # "pass", "pass*", "FAIL", "blocked" or "not run"
    tally: str
    notes: tuple[str, ...] = ()


def run_tests(project, *tests):
    """Each test's rules, its outcome and the reason, by the test's name."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "results.json")
        done = run_python(project, "-m", "tools.acceptance.recorder", file, *tests)
        results = json.loads(file.read_text("utf-8")) if file.exists() else {}
    if not results:
        sys.exit(f"FAIL: no test could run.\n{done.stdout}{done.stderr}".strip())
    return results


def changed_constants(project):
    """The constants of rules.py that differ from the assignment's, with their values now."""
    try:
        now = runpy.run_path(str(project / RULES))
    except Exception:  # the tests report a rules.py that cannot be loaded
        return {}
    return {name: now[name] for name, (was, _) in CONSTANTS.items() if now.get(name, was) != was}


def retry_with_the_assignments(project, changed, tests):
    """The results of these tests, had the constants not been changed."""
    with TemporaryDirectory() as folder:
        copy_project(Path(folder), root=project)
        change_rules(Path(folder), {name: CONSTANTS[name][0] for name in changed})
        return run_tests(Path(folder), *sorted({test.partition("[")[0] for test in tests}))


def judge(rule, results, retried):
    """A rule holds if a test proved it and none broke it. A second run replaces a failure."""
    own = {test: result for test, result in results.items() if rule in result["rules"]}
    again = {test: retried[test] for test in _with(own, "failed") if test in retried}
    own |= again
    passed, failed, skipped = (_with(own, outcome) for outcome in ("passed", "failed", "skipped"))
    if failed:
        return Row("FAIL", f"{len(failed)} of {len(own)}", (own[failed[0]]["why"], failed[0]))
    if passed:
        tally = f"{len(passed)}, {len(skipped)} skipped" if skipped else str(len(passed))
        return Row("pass*" if again else "pass", tally)
    if skipped:
        verdict = "not run" if rule in NEEDS_A_DISPLAY else "FAIL"
        return Row(verdict, f"{len(skipped)} skipped", (own[skipped[0]]["why"],))
    return Row("FAIL", "no test")


def complaints(results, rules):
    """A line for each file that did not load, and each test that is on no row of the report."""
    lines = {}
    for test, result in results.items():
        if result["outcome"] == "failed" and "::" not in test:
            lines.setdefault(result["why"], f"{test} did not load: {result['why']}")
        elif not result["rules"] or set(result["rules"]) - set(rules):
            lines[test] = f"{test} must name only rules of this report, and at least one"
    return list(lines.values())


def judge_all(project, rules, results, changed):
    """A row for each rule, such that one fault fails as few rows as it can."""
    failed = _with(results, "failed")
    retried = retry_with_the_assignments(project, changed, failed) if changed and failed else {}
    about_changes = {rule for name in changed for rule in CONSTANTS[name][1].split()}
    rows = {rule: judge(rule, results, {} if rule in about_changes else retried) for rule in rules}
    # Nearly every test flies, so a fault in gravity's own code leaves their failures meaningless.
    if "gravity" in rows and judge("gravity", results, retried).verdict == "FAIL":
        for rule, row in rows.items():
            if row.verdict == "FAIL" and rule != "gravity":
                rows[rule] = Row("blocked", "by gravity")
    return rows


def main(project=ROOT, rulebook=RULEBOOK):
    """Print the report, and return the exit code."""
    results, changed = run_tests(project, SUITE), changed_constants(project)
    rows = judge_all(project, chain(*rulebook.values()), results, changed)
    for source, rules in rulebook.items():
        print(f"{source:<78}Tests")
        for rule, words in rules.items():
            print(f"  {rows[rule].verdict:<8}{rule:<16}{words:<52}{rows[rule].tally}")
            for note in rows[rule].notes:
                print(" " * 10 + (note if note in results else _shortened(note)))
    for name, value in changed.items():
        print(f"{RULES} has {name} = {value!r}; the assignment has {CONSTANTS[name][0]!r}.")
    return _conclude([row.verdict for row in rows.values()], complaints(results, rows))


def _conclude(verdicts, problems):
    if "pass*" in verdicts:
        print("* Its tests count on the assignment's values, and pass with those put back.")
    for problem in problems:
        print(problem)
    is_accepted = not problems and "FAIL" not in verdicts
    if not is_accepted:
        print(f"To see more: python -m pytest {SUITE} -x (or name one test)")
    held, not_run = sum(it.startswith("pass") for it in verdicts), verdicts.count("not run")
    rest = f", and {not_run} was not run" if not_run else ""
    print(f"{'PASS' if is_accepted else 'FAIL'}: {held} of {len(verdicts)} rules hold{rest}.")
    return 0 if is_accepted else 1


def _with(results, outcome):
    return [test for test, result in results.items() if result["outcome"] == outcome]


def _shortened(text):
    line = " ".join(text.split())
    return line if len(line) <= WIDTH else f"{line[: WIDTH // 2]} ... {line[-WIDTH // 2 :]}"


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="backslashreplace")  # for a text that it cannot encode
    sys.exit(main())

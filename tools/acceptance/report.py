"""Runs the acceptance suite, and prints each rule with the result of the tests that ran."""

import contextlib
import io
import sys
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from tools.acceptance.rulebook import RULEBOOK


class Tally:
    """A pytest plugin that notes each test's rules and its outcome."""

    def __init__(self):
        self._rules = {}
        self._outcomes = {}

    def pytest_itemcollected(self, item):
        marks = item.iter_markers("rule")
        self._rules[item.nodeid] = {name for mark in marks for name in mark.args}

    def pytest_runtest_logreport(self, report):
        if report.failed or hasattr(report, "wasxfail"):  # an expected failure is still a failure
            self._outcomes[report.nodeid] = "failed"
        elif report.skipped or report.when == "call":
            self._outcomes.setdefault(report.nodeid, report.outcome)

    def by_rule(self):
        """For each rule, how many of its tests passed, failed and were skipped."""
        counts = defaultdict(Counter)
        for test, outcome in self._outcomes.items():
            for name in self._rules[test]:
                counts[name][outcome] += 1
        return counts

    def strays(self, known):
        """The tests that name no rule, or one that the report does not list."""
        return [test for test, names in self._rules.items() if not names or names - known]

    def passed(self):
        """How many tests passed."""
        return list(self._outcomes.values()).count("passed")


def holds(counts):
    """A rule holds if a test proved it and none broke it."""
    return counts["passed"] > 0 and counts["failed"] == 0


def describe(counts):
    """The last column: the number of tests or, if they did not all pass, what became of them."""
    if set(counts) == {"passed"}:
        return f"{counts['passed']:>3}"
    return ", ".join(f"{count} {outcome}" for outcome, count in sorted(counts.items())) or "no test"


def run_suite(folder):
    """Run pytest quietly, and show its own output only if it found something wrong."""
    tally = Tally()
    with contextlib.redirect_stdout(io.StringIO()) as output:
        code = pytest.main([str(folder), "-q", "--tb=short"], plugins=[tally])
    if code != pytest.ExitCode.OK:
        print(output.getvalue())
    return tally, code == pytest.ExitCode.OK


def main(folder=Path(__file__).parent, rulebook=RULEBOOK):
    """Print the report, and return the exit code."""
    tally, is_clean = run_suite(folder)
    counts = tally.by_rule()
    for source, rules in rulebook.items():
        print(f"{source:<74}Tests")
        for name, words in rules.items():
            verdict = "pass" if holds(counts[name]) else "FAIL"
            print(f"  {verdict}  {name:<16}{words:<52}{describe(counts[name])}")
    names = {name for rules in rulebook.values() for name in rules}
    strays = tally.strays(names)
    for test in strays:
        print(f"{test} must name only rules of this report, and at least one")
    held = sum(holds(counts[name]) for name in names)
    is_accepted = is_clean and not strays and held == len(names)
    verdict = "PASS" if is_accepted else "FAIL"
    print(f"{verdict}: {held} of {len(names)} rules hold; {tally.passed()} tests passed.")
    return 0 if is_accepted else 1


if __name__ == "__main__":
    sys.exit(main())

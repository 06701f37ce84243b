"""Runs pytest with the arguments after the first, and writes each test's result to that file."""

import json
import sys
from pathlib import Path

import pytest


class Recorder:
    """A pytest plugin. `results` maps each test to its rules, its outcome and the reason."""

    def __init__(self):
        self.results = {}
        self._comparison = ""

    def pytest_itemcollected(self, item):
        rules = [name for mark in item.iter_markers("rule") for name in mark.args]
        self.results[item.nodeid] = {"rules": rules, "outcome": "", "why": ""}

    def pytest_collectreport(self, report):
        if report.failed:
            lines = report.longreprtext.splitlines()
            why = " ".join(" ".join(line[1:] for line in lines if line.startswith("E ")).split())
            self.results[report.nodeid] = {"rules": [], "outcome": "failed", "why": why}

    def pytest_runtest_logstart(self):
        self._comparison = ""

    def pytest_assertrepr_compare(self, op, left, right):
        """Acceptance tests put what they got on the left."""
        wanted = {"==": repr(right), "is": repr(right), "in": f"one of {right!r}"}
        self._comparison = f"expected {wanted.get(op, f'{op} {right!r}')}, got {left!r}"

    def pytest_runtest_logreport(self, report):
        result = self.results[report.nodeid]
        if result["outcome"] == "failed":
            return
        if report.failed or hasattr(report, "wasxfail"):  # an expected failure is still a failure
            crash = getattr(report.longrepr, "reprcrash", None)
            message = crash.message if crash else report.longreprtext
            result.update(outcome="failed", why=self._comparison or message.partition("\n")[0])
        elif report.skipped:
            result.update(outcome="skipped", why=report.longrepr[2].removeprefix("Skipped: "))
        elif report.when == "call":
            result.update(outcome="passed")


if __name__ == "__main__":
    recorder = Recorder()
    options = ["-q", "--tb=line", "--continue-on-collection-errors", "-p", "no:cacheprovider"]
    pytest.main([*sys.argv[2:], *options], plugins=[recorder])
    Path(sys.argv[1]).write_text(json.dumps(recorder.results), "utf-8")

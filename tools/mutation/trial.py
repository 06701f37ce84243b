"""Runs the tests against one mutant after another, in forks of one warm pytest.

A new pytest for each mutant would take most of the time. A fork skips its start-up, collects one
test file, and stops at the first failure. The tests that caught a mutant's neighbours go first.
"""

import contextlib
import gc
import os
import signal
from collections import Counter, defaultdict

import pytest

BASELINE_SECONDS = 120
PATIENCE = 3  # a test file that needs this many times its usual CPU time, and 0.5 s more, is stuck


class Trial:
    """A pytest plugin. `caught_by` maps each mutant to the test that caught it, or to None.

    Each suite is a list of test files. A suite runs only if those before it caught nothing.
    """

    def __init__(self, suites, mutants):
        self.caught_by = {}
        self.broken_test = None  # one that fails with nothing mutated, which ends the trial
        self._suites = suites
        self._mutants = mutants
        self._usual_seconds = {}
        self._catches = defaultdict(Counter)  # for each place, by test and by test file

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session):
        """Stand in for the usual run, so that this process never imports the code under test."""
        gc.freeze()  # or the garbage collector would make each fork copy all of the memory
        for file in (file for suite in self._suites for file in suite):
            failure, self._usual_seconds[file] = _run_fork(session, file, {}, BASELINE_SECONDS)
            if failure:
                self.broken_test = failure
                return True
        for mutant in self._mutants:
            with _in_place(mutant):
                self.caught_by[mutant] = self._first_failure(session, self._catches[mutant.place])
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if call.excinfo:
            os._exit(1)

    def _first_failure(self, session, catches):
        for suite in self._suites:
            for file in sorted(suite, key=lambda file: (-catches[file], self._usual_seconds[file])):
                seconds = PATIENCE * self._usual_seconds[file] + 0.5
                failure, _ = _run_fork(session, file, catches, seconds)
                if failure:
                    catches.update({file, failure})
                    return failure
        return None


def _run_fork(session, file, catches, seconds):
    """Return the test (or the file) in which the fork died, or None, and the CPU time it took."""
    read_end, write_end = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds)  # CPU time: a busy machine uses none up
            _run_file(session, file, catches, write_end)
            os._exit(0)
        finally:
            os._exit(1)
    os.close(write_end)
    with open(read_end) as pipe:
        begun = [file, *pipe.read().splitlines()]
    _, status, usage = os.wait4(child, 0)
    return begun[-1] if status else None, usage.ru_utime + usage.ru_stime


def _run_file(session, file, catches, pipe):
    tests = sorted(session.perform_collect([file]), key=lambda test: -catches.get(test.nodeid, 0))
    if session.testsfailed:
        raise ImportError(file)
    for test, next_test in zip(tests, [*tests[1:], None], strict=True):
        os.write(pipe, f"{test.nodeid}\n".encode())
        test.ihook.pytest_runtest_protocol(item=test, nextitem=next_test)


@contextlib.contextmanager
def _in_place(mutant):
    """Swap the mutant in. Python trusts cached bytecode by size and time, so it gets a new time."""
    original = mutant.path.rename(mutant.path.with_suffix(".original"))
    mutant.path.write_text(mutant.source, encoding="utf-8")
    os.utime(mutant.path, (0, hash(mutant) % 2**30))
    try:
        yield
    finally:
        original.replace(mutant.path)

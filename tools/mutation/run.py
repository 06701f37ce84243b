"""`make mutate`: plants faults in a scratch copy of model/ and geometry/, and sees who notices."""

import contextlib
import sys
import tempfile
from pathlib import Path

import pytest

from tools.mutation.operators import mutants_of
from tools.mutation.trial import Trial
from tools.mutation.verdict import ACCEPTANCE, judge, read_reasons
from tools.scratch import ROOT, copy_project

MUTATED = ("moonlander/geometry/*.py", "moonlander/model/*.py")
SUITES = ([f"{ACCEPTANCE}test_*.py"], ["tests/geometry/test_*.py", "tests/model/test_classes.py"])
# These test the rest of the game, slowly. They could only catch more.
LEFT_OUT = ("test_opengl.py", "test_picture.py", "test_private_state.py")


def files(patterns):
    paths = (path for pattern in patterns for path in Path().glob(pattern))
    return sorted(path for path in paths if path.name not in LEFT_OUT)


def all_mutants(progress):
    for path in files(MUTATED):
        mutants = list(mutants_of(path))
        print(f"{path}: {len(mutants)} mutants", file=progress, flush=True)
        yield from mutants


@contextlib.contextmanager
def scratch_copy():
    """Work in a copy of the project, so that a run that is cut short leaves no fault behind."""
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        copy_project(Path(scratch))
        yield


def try_mutants(mutants):
    """For each mutant, the first test that fails, or None."""
    trial = Trial([[path.as_posix() for path in files(suite)] for suite in SUITES], mutants)
    quiet = ["--capture=sys", "-p", "no:terminal", "-o", "addopts=--import-mode=importlib"]
    code = pytest.main([ACCEPTANCE, "--basetemp=temp", *quiet], plugins=[trial])
    if trial.broken_test:
        sys.exit(f"{trial.broken_test} fails with nothing mutated, so it can prove nothing.")
    if code != pytest.ExitCode.NO_TESTS_COLLECTED:  # the forks collect them all
        sys.exit("The mutation run did not finish.")
    return trial.caught_by


def main():
    reasons = read_reasons((ROOT / "docs/development/mutation.md").read_text(encoding="utf-8"))
    with scratch_copy():
        verdict = judge(try_mutants(all_mutants(sys.stdout)), reasons)
    print(*verdict.complaints, *verdict.figures, sep="\n")
    return 1 if verdict.complaints else 0


if __name__ == "__main__":
    sys.exit(main())

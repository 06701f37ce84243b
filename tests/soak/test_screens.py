"""Random events and many restarts, with real rendering: no error, and nothing piles up."""

import json
import sys
from pathlib import Path

import pytest

from tests.app.scenario import MODES

SCREENS = {"Countdown", "Flying", "Paused", "Help", "Title", "Ending"}


@pytest.mark.parametrize(
    ("kind", "counts", "screens"),
    [("events", (2_000, 100_000), SCREENS), ("restarts", (200, 1_000), {"Flying", "Ending"})],
    ids=["events", "restarts"],
)
def test_no_error_and_memory_and_gl_objects_stay_flat(
    kind, counts, screens, new_desktop, length, report
):
    command = sys.executable, "-m", "tests.soak.monkey", kind, str(length(*counts))
    monkey = new_desktop().start(*command, PYTHONPATH=str(Path(__file__).parents[2]))
    output, errors = monkey.communicate(timeout=length(300, 3600))
    assert (monkey.returncode, errors) == (0, ""), errors
    figures = json.loads(output)
    report(f"{length(*counts):,} {kind}: {figures}")
    assert set(figures["met"]) >= {*screens, *MODES}
    (warm, end), megabytes = figures["counts"], figures["megabytes"]
    assert end["gl_objects"] <= warm["gl_objects"] + 2
    assert end["python_blocks"] <= warm["python_blocks"] + 10_000
    # In a short run, the heap is still growing to its working size.
    assert max(megabytes[5:]) <= max(megabytes[:5]) + length(50, 20)

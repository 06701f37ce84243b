"""Random events and many restarts, with real rendering: no error, and nothing piles up."""

import json
import sys
from pathlib import Path

import pytest

from tests.window.scenario import MODES

SCREENS = {"Countdown", "Flying", "Paused", "Help", "Title", "Ending"}
# How far the second half may stand above the first half's peak, in a short run and in a full one.
# In a short run the heap is still growing to its working size.
ALLOWANCE = {"megabytes": (40, 15), "python_blocks": (6_000, 10_000), "gl_objects": (3, 3)}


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
    for name, allowance in ALLOWANCE.items():
        assert max(figures[name][5:]) <= max(figures[name][:5]) + length(*allowance), figures

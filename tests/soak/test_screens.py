"""Random events and many restarts, with real rendering: no error, and nothing piles up."""

import json
import sys
from pathlib import Path

import pytest

from moonlander.app.screens.screen import Screen
from tests.app.scenario import MODES


def screens(kind=Screen):
    """The name of every screen that can be shown: those that are no other's base class."""
    return set().union(*map(screens, kind.__subclasses__())) or {kind.__name__}


@pytest.mark.parametrize(
    ("kind", "counts", "places"),
    [
        ("events", (700, 100_000), {*screens(), "a mission", "the daily landing"}),
        ("restarts", (30, 1_000), {"Flying", "Ending"}),
    ],
    ids=["events", "restarts"],
)
def test_no_error_and_memory_and_gl_objects_stay_flat(
    kind, counts, places, new_desktop, length, report
):
    command = sys.executable, "-m", "tests.soak.monkey", kind, str(length(*counts))
    monkey = new_desktop().start(*command, PYTHONPATH=str(Path(__file__).parents[2]))
    output, errors = monkey.communicate(timeout=length(300, 3600))
    assert (monkey.returncode, errors) == (0, ""), errors
    figures = json.loads(output)
    report(f"{length(*counts):,} {kind}: {figures}")
    assert set(figures["met"]) >= {*places, *MODES}
    (warm, end), megabytes = figures["counts"], figures["megabytes"]
    assert end["gl"] <= warm["gl"] + 2
    assert end["python_blocks"] <= warm["python_blocks"] + 10_000
    # In a short run, the heap is still growing to its working size.
    assert max(megabytes[5:]) <= max(megabytes[:5]) + length(50, 20)

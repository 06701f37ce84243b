"""An instructor's change is one edit in rules.py: the game still plays, and tells the truth."""

import pytest

from tools.acceptance.rulebook import CONSTANTS
from tools.scratch import change_rules, copy_project, run_python

# The edits, and how the autopilot's flight then ends.
CHANGES = [
    ({"STARTING_FUEL": 300, "LANDED_MESSAGE": "Down!", "CRASHED_MESSAGE": "Oops."}, "landed"),
    ({"STARTING_FUEL": 100}, "crashed"),
    ({"STARTING_FUEL": 0, "FRAMES_PER_SECOND": 60}, "crashed"),
    ({"GRAVITY": 0}, "flying"),
    ({"GRAVITY": 0.3}, "landed"),
    ({"WORLD_EDGE": 300, "START_BELOW_TOP": 60, "GRAVITY": 0.05}, "landed"),
    ({"WORLD_EDGE": 100, "PLATFORM_WIDTH": 20, "SIDE_COST": 0}, "landed"),
    ({"PLATFORM_WIDTH": 50}, "landed"),
    ({"FOOT_REACH": 20, "LANDING_SPEED": 1.5, "LANDING_HEIGHT": 0}, "landed"),
    ({"SIDE_THRUST": 0.25, "BOTTOM_THRUST": 0.5, "BOTTOM_COST": 7}, "landed"),
]


@pytest.mark.parametrize(("values", "outcome"), CHANGES, ids=str)
def test_the_game_follows_the_change(tmp_path, values, outcome):
    copy_project(tmp_path)
    change_rules(tmp_path, values)
    done = run_python(tmp_path, "-m", "tests.install.changed_rules")
    assert (done.stderr, done.stdout.strip()) == ("", outcome)


def test_every_constant_is_changed_at_least_once():
    assert {name for values, _ in CHANGES for name in values} == set(CONSTANTS)

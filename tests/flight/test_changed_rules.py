"""With other numbers in model/rules.py, each aid tells the truth or is absent."""

from pathlib import Path

import pytest

from tools.scratch import change_rules, copy_project, run_python

CHECKS = Path(__file__).with_name("changed_rules.py")


@pytest.mark.parametrize(
    ("change", "course_landings"),  # of two starts
    [
        ({"GRAVITY": 0}, 0),
        ({"GRAVITY": 0.3}, 2),
        ({"STARTING_FUEL": 100}, 1),
        ({"BOTTOM_THRUST": 0, "SIDE_THRUST": 0}, 0),
        ({"BOTTOM_COST": 0, "SIDE_COST": 0, "GRAVITY": 0.2}, 2),
        ({"PLATFORM_WIDTH": 50, "WORLD_EDGE": 300, "GRAVITY": 0.07, "LANDING_SPEED": 2}, 2),
    ],
    ids=str,
)
def test_the_aids_follow_a_change(change, course_landings, tmp_path):
    copy_project(tmp_path, ["moonlander"])
    change_rules(tmp_path, change)
    done = run_python(tmp_path, CHECKS)
    assert done.stderr == ""
    assert int(done.stdout.split()[0]) == course_landings

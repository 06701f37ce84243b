"""The macOS window, against the stand-in in cocoa.py."""

import pytest

from moonlander.window.events import KeyDown, KeyUp
from tests.window.real import script

PRELUDE = """
    import os, signal
    from tests.window.cocoa import app, key, points, run

    ESCAPE, F1, F3, F4, F11, COMMAND, DOWN = 53, 122, 99, 118, 103, 55, 125
    wait = int
"""
both_loops = pytest.mark.parametrize("is_m1", [True, False], ids=["M1 loop", "usual loop"])


@pytest.fixture
def mac(new_desktop):
    """Do some steps, a tenth of a second apart. Returns the exit code, output and errors."""

    def run(steps, is_m1=True):
        process = new_desktop(640, 480).start(*script(PRELUDE, f"run({steps}, is_m1={is_m1})"))
        output, errors = process.communicate(timeout=60)
        assert "Exception ignored" not in errors
        assert output.splitlines().count("closed") == 1, errors
        return process.returncode, output.splitlines(), errors

    return run


def test_on_an_m1_a_resting_program_is_not_polled_and_a_moving_one_is_drawn(mac):
    steps = "wait, wait, wait, lambda: print(app.wakes), key(F1), wait, wait, wait, key(ESCAPE)"
    code, lines, _ = mac(steps)
    wakes = next(line for line in lines if line.isdigit())
    assert (code, int(wakes) < 20) == (0, True)
    assert lines[lines.index(wakes) :].count("frame") > 4  # more than the slow timer would draw


@both_loops
@pytest.mark.parametrize(("key", "place"), [("F3", "handle"), ("F4", "update")])
def test_an_error_ends_the_program_with_its_message(mac, is_m1, key, place):
    code, _, errors = mac(f"key({key})", is_m1)
    assert (code, errors.splitlines()[-1]) == (1, f"LookupError: a slip in {place}")


def test_cmd_q_closes_the_program(mac):
    assert mac("lambda: app.terminate_(None)")[::2] == (0, "")


def test_ctrl_c_closes_the_program(mac):
    _, _, errors = mac("lambda: os.kill(os.getpid(), signal.SIGINT)")
    assert errors.endswith("KeyboardInterrupt\n")


def test_keys_work_on_any_layout_and_none_stays_down_after_cmd(mac):
    steps = "key(0, 'ф'), key(0, 'q'), key(19, 'é'), key(10, '§'), key(DOWN, up=False)"
    _, lines, _ = mac(f"{steps}, key(COMMAND, down=False), key(ESCAPE)")
    expected = [KeyDown("A", "A"), KeyUp("A"), KeyDown("Q", "A"), KeyUp("Q")]
    expected += [KeyDown("2", "2"), KeyUp("2"), KeyDown("DOWN"), KeyUp("DOWN")]
    assert [line for line in lines if line.startswith("Key")][:8] == list(map(str, expected))


def test_a_retina_window_keeps_its_size_through_full_screen(mac):
    size = "lambda: print(points())"
    _, lines, _ = mac(f"{size}, key(F11), wait, {size}, key(F11), wait, {size}, key(ESCAPE)")
    assert [line for line in lines if line[0] == "("] == ["(200, 100)", "(640, 480)", "(200, 100)"]

"""End to end: playing the real command, with real keys and a real mouse."""

import json
import signal
import subprocess
from pathlib import Path

import pytest

from moonlander.drawing import palette
from moonlander.drawing.shapes import blend
from moonlander.flight.replay.replay import read_replay
from tests.app.scenario import SEED, arrows, stored_win
from tests.window.real import Window, find, part, script
from tools.desktop import GAME

SMALL = "--seed", SEED, "--scale", 1

# The stored keys fly arcade's first level at twenty times the speed, and then the rules wait.
ARCADE_WITH_POINTS = """
    from moonlander.app.key_sources import PlayerInput
    from moonlander.cli import main
    from moonlander.window.timestep import FixedTimestep
    from tests.app.scenario import stored_win

    keys, due = stored_win("arcade").keys, FixedTimestep.due
    PlayerInput.take = lambda _, flight: None if flight.status.score else keys[len(flight.keys)]
    FixedTimestep.due = lambda timestep, seconds: 20 * due(timestep, seconds)
    raise SystemExit(main())
"""


@pytest.fixture
def desktop(new_desktop):
    return new_desktop()


def flame_after_retry(game):
    """A retry brings the lander back into view, however long the look has taken."""
    return game.tap("r").has_flame()


def has_message(game, colour):
    return find(part(game.look(), 0.2, 0.05, 0.8, 0.11), colour) is not None


def has_menu(game):
    """Whether some widget has the focus, which fills it with blue."""
    box = find(part(game.look(), 0, 0, 1, 0.5), blend(palette.PANEL, palette.GUIDE, 0.27))
    return box is not None and box[2] - box[0] > 50 and box[3] - box[1] < 20


def scores():
    return json.loads(subprocess.check_output([*GAME, "scores", "--json"]))


def test_each_thrust_key_lights_a_flame_for_as_long_as_it_is_held(desktop):
    game = Window(desktop, "--seed", SEED)
    for key in ("Down", "Left", "Right", "s", "a", "d"):
        game.tap("r").until(lambda: not flame_after_retry(game), "no flame")
        game.hold(key).until(lambda: flame_after_retry(game), f"a flame for {key}")
        game.release(key)
    game.quit()


def test_crash_rewind_land_share_and_read_the_scores(desktop, logged, require):
    require("xclip")
    game = Window(desktop, *SMALL)
    game.tap("Return").until(lambda: has_message(game, palette.DANGER), "the crash")
    game.tap("b").until(lambda: not has_message(game, palette.DANGER), "the rewind")
    game.tap("o").until(lambda: has_message(game, palette.GOOD), "the autopilot's landing")
    game.until(lambda: len(logged()) == 2, "its entry")
    paste = "xclip", "-out", "-selection", "clipboard"
    line = game.tap("c").until(lambda: desktop.run(*paste), "the line to share")
    game.quit()

    landing, summary = logged()[-1], scores()
    assert f"{'★' * landing.stars}{'☆' * (3 - landing.stars)} {500 - landing.fuel} fuel" in line
    assert (summary["flights"], summary["landings"], summary["assisted"]) == (1, 0, 1)


def test_alt_tab_pauses_frees_a_held_key_and_loses_no_later_press(desktop):
    game = Window(desktop, *SMALL)
    game.hold("Down").until(lambda: flame_after_retry(game) and not has_menu(game), "a flame")
    game.unfocus()
    game.until(lambda: has_menu(game), "the pause")
    game.release("Down").focus()
    game.tap("p").until(lambda: not has_menu(game), "the flight to go on")
    game.until(lambda: game.tap("r").lander() and not game.has_flame(), "the flame to go out")
    game.hold("Down").until(lambda: flame_after_retry(game), "the first press afterwards")
    game.quit()


def test_the_mouse_starts_another_game_from_the_title_and_it_is_recorded(desktop, tmp_path):
    """The keyboard repeats the held key, and in this game each repeat would flip a switch."""
    game = Window(desktop, *SMALL, "--record", tmp_path / "flight")
    game.tap("t").point_at(100, 316)
    desktop.xdotool("click", 1)
    game.hold("Left").until((tmp_path / "flight").exists, "the crash")
    game.quit()
    replay = read_replay(tmp_path / "flight")
    assert replay.mode.name == "toggle"
    assert [key for keys in replay.keys for key in arrows(keys)] == ["LEFT"]


def test_a_replay_file_plays_in_the_window_and_esc_closes_it(desktop, logged):
    path = Path(__file__).parents[1] / "flight/replays/par.json"
    game = Window(desktop, "replay", path, "--scale", 1)
    game.until(lambda: has_message(game, palette.GOOD), "the landing")
    assert (game.tap("Escape").result(), logged()) == ((0, ""), [])


def test_the_autopilot_s_mission_is_recorded_and_checks_out(desktop, tmp_path):
    path = tmp_path / "flight.json"
    game = Window(desktop, "--mission", 1, "--scale", 1, "--autopilot", "--record", path)
    game.tap("Down").until(path.exists, "the record")
    game.quit()
    checked = json.loads(subprocess.check_output([*GAME, "replay", path, "--json"]))
    assert (checked["mode"], checked["outcome"]) == ("mission-1", "landed")
    assert checked["fuel_used"] == checked["par"]


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT", "SIGKILL", "no display"])
def test_an_arcade_run_keeps_its_points_however_the_program_ends(desktop, logged, tmp_path, ending):
    path, seed = tmp_path / "run.json", stored_win("arcade").seed
    arguments = "--mode", "arcade", "--seed", seed, "--scale", 0.5, "--record", path
    game = Window(desktop, *arguments, command=script(ARCADE_WITH_POINTS))
    (run,) = game.tap("Return").until(lambda: logged("arcade"), "the landing")
    if ending == "no display":
        desktop.server.terminate()
    else:
        game.process.send_signal(getattr(signal, ending))
    assert "Traceback" not in game.result()[1]
    assert (scores()["best"], scores()["flights"]) == (run.score, 1)
    assert ending == "SIGKILL" or read_replay(path).results.score == run.score > 0


def test_a_pilot_that_raises_ends_the_game_with_its_file_and_line(desktop, tmp_path):
    (tmp_path / "pilot.py").write_text("def pilot(game):\n    return 1 / 0\n")
    game = desktop.start(*GAME, "--mute", "--pilot", tmp_path / "pilot.py")
    (line,) = game.communicate(timeout=60)[1].splitlines()
    assert (game.returncode, "pilot.py, line 2: ZeroDivisionError" in line) == (2, True)


def test_esc_still_quits_while_a_pilot_loops_for_ever(desktop, tmp_path):
    (tmp_path / "pilot.py").write_text("def pilot(game):\n    print(flush=True)\n    while 1: pass")
    game = Window(desktop, *SMALL, "--mute", "--pilot", tmp_path / "pilot.py")
    game.process.stdout.readline()
    game.quit()
    assert game.process.returncode == 0


def test_with_no_audio_device_the_game_plays_with_a_clean_stderr(desktop, logged):
    game = Window(desktop, *SMALL, ALSOFT_DRIVERS="none")
    game.hold("Left", "Right").until(logged, "a crash")
    game.quit()

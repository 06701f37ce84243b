"""End to end: playing the real command."""

import json
import signal
import subprocess
import time
from pathlib import Path

import pytest

from moonlander.drawing import palette
from moonlander.flight.replay.replay import read_replay
from tests.app.scenario import MODES, SEED, arrows, stored_win
from tests.window.real import Window, find
from tools.desktop import GAME

SMALL = "--seed", SEED, "--scale", 1
DECK = (177, 176, 217, 195)  # the pixels just above SEED's deck, at scale 1
GENTLE = 45  # pixels a second: half the limit, which leaves a busy machine half a second to spare


@pytest.fixture
def desktop(new_desktop):
    return new_desktop()


def flame_after_retry(game):
    """A retry brings the lander back into view, however long the look has taken."""
    return game.tap("r").has_flame()


def land_by_hand(game, logged):
    """Watch the lander, and tap Down whenever it falls fast. After a crash, try again."""
    flights = len(logged())
    game.tap("r")
    while len(logged()) == flights:
        before, since = game.lander(), time.monotonic()
        time.sleep(0.05)
        now = game.lander()
        if before and now and now[1] - before[1] > GENTLE * (time.monotonic() - since):
            game.tap("Down")
    return logged()[-1].landings


def test_the_countdown_runs_out_and_the_lander_falls_and_crashes(desktop, logged):
    game = Window(desktop, *SMALL)
    game.until(lambda: game.has_words(palette.DANGER), "the crash message")
    game.quit()
    assert [(each.seed, each.crashed, each.fuel) for each in logged()] == [(SEED, 1, 500)]


def test_each_thrust_key_lights_a_flame_for_as_long_as_it_is_held(desktop):
    game = Window(desktop, "--seed", SEED)
    for key in ("Down", "Left", "Right", "s", "a", "d"):
        game.hold(key).until(lambda: flame_after_retry(game), f"a flame for {key}")
        game.release(key).until(lambda: not flame_after_retry(game), "the flame to go out")
    game.quit()


def test_crash_rewind_land_retry_with_the_ghost_and_read_the_scores(desktop, logged):
    game = Window(desktop, *SMALL)
    game.tap("r").until(logged, "a crash")
    game.until(lambda: game.has_words(palette.DANGER), "the crash message")
    game.tap("b").until(lambda: not game.has_words(palette.DANGER), "the rewind")
    assert game.until(game.lander, "the lander")[3] < DECK[1]
    game.tap("o").until(lambda: game.has_words(palette.GOOD), "the autopilot's landing")
    game.until(lambda: len(logged()) == 2, "its entry")

    game.until(lambda: land_by_hand(game, logged), "a landing by hand")

    empty_deck = game.first_frame.crop(DECK)

    def has_ghost_on_deck():
        deck = game.look().crop(DECK)
        return deck != empty_deck and not find(deck, palette.FOIL)

    game.hold("Down").tap("r").until(lambda: game.look().crop(DECK) == empty_deck, "the retry")
    game.until(has_ghost_on_deck, "the ghost to land")
    game.quit()

    scores = json.loads(subprocess.check_output([*GAME, "scores", "--json"]))
    by_hand = next(each for each in logged() if each.landings and not each.assisted)
    assert (scores["landings"], scores["assisted"], scores["best"]) == (1, 1, by_hand.fuel)
    assert scores["flights"] == len(logged()) - 1 >= 2


def test_alt_tab_pauses_frees_a_held_key_and_loses_no_later_press(desktop):
    game = Window(desktop, *SMALL)
    game.hold("Down").until(lambda: flame_after_retry(game), "a flame")
    game.unfocus()
    game.until(game.has_words, "the pause")
    game.release("Down").focus()
    game.tap("p").until(lambda: not game.has_words(), "the flight to go on")
    game.until(lambda: game.tap("r").lander() and not game.has_flame(), "the flame to go out")
    game.hold("Down").until(lambda: flame_after_retry(game), "the first press afterwards")
    game.quit()


def test_the_title_starts_another_mode_and_esc_closes_the_help_before_it_quits(desktop):
    game = Window(desktop, *SMALL)
    game.tap("t", "Down", "Return").until(
        lambda: find(game.look(), palette.WHITE) and not game.lander(), "the vector mode"
    )
    game.tap("h", "Escape", "t", "Up", "KP_Enter").until(game.lander, "the course game")
    game.quit()


def test_each_other_mode_is_flown_with_keys_and_recorded(new_desktop, tmp_path):
    """They run side by side, since the slowest takes a quarter of a minute to fall."""
    games = {}
    for mode in MODES[1:]:
        arguments = *SMALL, "--mode", mode, "--record", tmp_path / mode
        games[mode] = Window(new_desktop(), *arguments).tap("Left", "Down", "Right")
    games["toggle"].tap("Down")  # or its engine would stay on
    for mode, game in games.items():
        game.until((tmp_path / mode).exists, f"the end of {mode}")
        game.tap("r").quit()
        replay = read_replay(tmp_path / mode)
        fired = {key for keys in replay.keys for key in arrows(keys)}
        assert (replay.mode.name, fired) == (mode, {"LEFT", "RIGHT", "DOWN"})
        assert replay.fly().status.outcome == replay.results.outcome


def test_the_keyboard_s_repeats_are_not_presses(desktop, tmp_path):
    game = Window(desktop, *SMALL, "--mode", "toggle", "--record", tmp_path / "flight")
    game.hold("Left").until((tmp_path / "flight").exists, "the crash")
    game.quit()
    assert sum(keys.isLeft() for keys in read_replay(tmp_path / "flight").keys) == 1


def test_a_replay_file_plays_in_the_window(desktop, logged):
    path = Path(__file__).parents[1] / "flight/replays/par.json"
    game, end = Window(desktop, "replay", path, "--scale", 1), stored_win("course").fly().status
    game.until(lambda: game.has_words(palette.GOOD), "the landing")
    left, _, right, bottom = game.until(game.lander, "the lander")
    assert ((left + right) / 2, bottom) == pytest.approx((200 + end.x, 200 - end.y), abs=6)
    game.quit()
    assert logged() == []


def test_the_autopilot_s_flight_is_recorded_and_checks_out(desktop, tmp_path):
    path = tmp_path / "flight.json"
    game = Window(desktop, *SMALL, "--autopilot", "--record", path)
    game.tap("Down").until(path.exists, "the record")
    game.quit()
    checked = json.loads(subprocess.check_output([*GAME, "replay", path, "--json"]))
    assert (checked["outcome"], checked["fuel_used"]) == ("landed", checked["par"])


def test_a_pilot_that_raises_ends_the_game_with_its_file_and_line(desktop, tmp_path):
    (tmp_path / "pilot.py").write_text("def pilot(game):\n    return 1 / 0\n")
    game = desktop.start(*GAME, "--mute", "--pilot", tmp_path / "pilot.py")
    (line,) = game.communicate(timeout=60)[1].splitlines()
    assert (game.returncode, "pilot.py, line 2: ZeroDivisionError" in line) == (2, True)


def test_with_no_audio_device_the_game_plays_with_a_clean_stderr(desktop, logged):
    game = Window(desktop, *SMALL, ALSOFT_DRIVERS="none")
    game.hold("Left", "Right").until(logged, "a crash")
    game.quit()


@pytest.mark.parametrize("key", ["r", "p"], ids=["in flight", "asleep"])
def test_ctrl_c_exits_quietly(desktop, key):
    game = Window(desktop, *SMALL)
    game.tap("r", key).until(
        lambda: game.has_words() == (key == "p") and not game.has_words(palette.GOOD), "the key"
    )
    game.process.send_signal(signal.SIGINT)
    assert game.result() == (130, "")

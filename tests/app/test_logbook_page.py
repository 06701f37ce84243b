"""The logbook page, and the viewer that it and `moonlander replay` open."""

import pytest

from moonlander import Thrusters
from moonlander.app.screens.logbook import ROWS
from moonlander.flight.debrief import debrief
from moonlander.flight.flight import Flight
from moonlander.flight.logbook.logbook import Logbook
from moonlander.flight.replay.replay import Replay, read_replay
from moonlander.flight.search import finish
from moonlander.modes.registry import find_mode
from moonlander.window.events import Mouse, Wheel
from tests.app.scenario import CRASHED, LANDED, SEED, stored_win

FREE_FALL = Replay(find_mode("course"), SEED, (Thrusters(bottom=True),))


def logbook_page(player):
    return player.tap("T").click("Logbook")


def outcomes(player):
    return [text for text in player.texts() if text.strip("*") in ("landed", "crashed", "left")]


def test_an_empty_logbook_says_so_and_no_key_upsets_it(play):
    player = logbook_page(play()).tap("END", "PAGEDOWN", "DOWN", "DOWN", "DOWN", "HOME")
    assert player.reads("No flights yet")


def test_it_lists_flights_newest_or_best_first_for_one_game_or_all(play):
    play("vector").finish().close()
    player = play().land(waste=9).tap("R").land().tap("R", "LEFT").ticks().tap("R", "O").finish()
    logbook_page(player)
    assert outcomes(player) == ["landed*", "left", "landed", "landed", "crashed"]
    assert len(player.item("chart").shape.parts) == 2 + 2
    assert len(outcomes(player.click("Game"))) == 4
    ratios = [text for text in player.click("Order").texts() if text.endswith("x par")]
    assert ratios[0] == "1.00x par" < ratios[1]


def test_it_shows_arcade_s_top_ten(play, home):
    run = stored_win("arcade").fly()
    for number in range(12):
        Logbook(home).add(run, str(number))
    player = logbook_page(play()).click("Game")
    assert player.texts().count(f"{run.status.score:,}") == 10


def test_the_arrows_the_wheel_and_the_page_keys_scroll_a_long_list(play, home):
    logbook, course = Logbook(home), find_mode("course")
    for seed in range(70):
        logbook.add(Flight(course, seed, [Thrusters(left=True)]), str(seed), left=True)
    player = logbook_page(play())
    assert player.tap(*["DOWN"] * ROWS).reads(f"2 to {ROWS + 1} of 70")
    assert player.send(Wheel(-2)).reads("8 to")
    assert player.tap("RIGHT").reads(f"{8 + ROWS} to")
    assert player.tap("END").reads("to 70 of 70")
    assert len(outcomes(player)) == ROWS
    assert player.tap("ENTER").click("Race").flight.seed == 0


def test_a_logged_flight_can_be_watched_and_closing_returns_to_the_list(play, logged):
    player = logbook_page(play().land()).tap("ENTER")
    assert player.wait(4).reads(LANDED)
    assert (player.tap("ESCAPE").screen, len(logged())) == ("LogbookPage", 1)


def test_a_replay_plays_at_once_to_its_end_and_is_not_logged(launch, mode, logged):
    win = stored_win(mode)
    player = launch(replay=win)
    assert (player.screen, player.reads("REPLAY")) == ("Viewer", True)
    assert player.ticks(2).app.screen.tick == 2
    assert player.tap("END").reads(win.fly().world.reason())
    assert player.tap("ESCAPE").app.is_done
    player.close()
    assert logged(mode) == []


def test_a_replay_s_keys_stay_released_after_its_last_run(launch):
    player = launch(replay=FREE_FALL).wait(3)
    assert (player.reads(CRASHED), player.ears.effects) == (True, ["crash"])
    assert player.wait(6).app.rest() is None


def test_it_pauses_steps_both_ways_and_plays_in_slow_motion(launch):
    player = launch(replay=stored_win("course")).ticks(10).tap("SPACE").ticks(5)
    viewer = player.app.screen
    assert (viewer.tick, player.app.rest()) == (10, None)
    assert player.tap("RIGHT", "RIGHT", "LEFT").ticks(5).app.screen.tick == 11
    assert player.click("Speed", "Play").ticks(10).app.screen.tick == 16
    assert player.tap("R", "LEFT").app.screen.tick == 0


def test_the_timeline_is_dragged_and_marks_the_burns_and_the_last_chance(launch):
    player, flown = launch(replay=FREE_FALL), FREE_FALL.fly()
    track, length = player.app.screen.menu.widgets[0].track, len(flown.keys)
    burn, last_chance = player.item("marks").shape.parts
    assert burn.points[0][0] < track.width * 2 / length
    x = track.left + last_chance.points[0][0] + 1
    player.send(Mouse(track.left, track.top, "press"), Mouse(x, 0, "drag")).wait(0.5)
    assert player.app.screen.tick == finish(debrief(flown)).last_chance
    assert player.reads("last chance")


def test_taking_over_goes_on_from_that_moment_as_an_assisted_flight(launch, mode, logged):
    win = stored_win(mode)
    player = launch(replay=win).ticks(5).tap("O")
    assert (player.screen, tuple(player.flight.keys)) == ("Waiting", win.keys[:5])
    player.tap("ENTER").finish()
    assert [each.assisted for each in logged(mode)] == [True]


def test_taking_over_at_the_end_rewinds_first(launch):
    player = launch(replay=FREE_FALL).tap("END", "O")
    assert len(player.fired) == finish(debrief(FREE_FALL.fly())).rewind_to


def test_a_friend_s_file_is_raced_as_the_ghost_also_after_a_retry(launch, logged):
    player = launch(replay=FREE_FALL).click("Race")
    assert (player.screen, player.flight.seed) == ("Waiting", SEED)
    ghost = player.land().tap("R").ticks(20).running.scene_state(True).ghost
    assert (ghost.label, ghost.flight.keys[0], len(ghost.flight.keys)) == (
        "RIVAL",
        FREE_FALL.keys[0],
        20,
    )
    assert [each.assisted for each in logged()] == [False]
    assert player.tap("N").items("ghost") == []


def test_an_export_is_a_replay_file_and_the_window_says_where_it_went(play, home):
    player = play().land()
    flown = Replay.of(player.flight)
    logbook_page(player).tap("ENTER").click("Export")
    (path,) = (home / "replays").iterdir()
    assert read_replay(path) == flown
    assert str(path).replace(" ", "") in "".join(player.texts()).replace(" ", "")


def test_an_export_that_fails_says_why(launch, home):
    home.mkdir()
    (home / "replays").write_text("a file")
    assert launch(replay=FREE_FALL).click("Export").reads("cannot")


@pytest.mark.parametrize(("key", "screen"), [("N", "Waiting"), ("T", "Title")])
def test_a_replay_leads_on_to_a_game(launch, key, screen):
    assert launch(replay=FREE_FALL).tap(key).screen == screen


@pytest.mark.parametrize(("mode", "result"), [("vector", " fuel left"), ("taxi", "15.0 s")])
def test_a_game_with_no_par_lists_its_own_measure(play, home, mode, result):
    Logbook(home).add(stored_win(mode).fly(), "run")
    player = logbook_page(play())
    assert player.reads(result)
    assert player.click("Game", "Game").reads("This game has no par")


def test_a_notice_keeps_clear_of_the_craft_and_a_drag_hides_the_bar(launch):
    player = launch(replay=stored_win("course")).tap("END").click("Export")
    notice, lander = player.item("notice"), player.items("lander")[0]
    assert not notice.y - 16 < lander.y < notice.y + notice.shape.parts[0].points[2][1]
    track = player.app.screen.menu.widgets[0].track
    assert player.send(Mouse(track.left, track.top, "press")).items("card") == []
    assert player.send(Mouse(track.left, track.top, "release")).items("card")


def test_a_sweep_through_a_long_run_is_shown_once_the_mouse_rests(launch):
    player = launch(replay=stored_win("arcade")).tap("P")
    viewer, length = player.app.screen, len(stored_win("arcade").fly().keys)
    left, y, width, _ = viewer.menu.widgets[0].track
    player.send(Mouse(left, y, "press"), Mouse(left + 1, y, "drag"))
    near = viewer.tick
    assert player.send(Mouse(left + width, y, "drag")).frame().app.screen.tick == near > 0
    assert viewer.menu.widgets[0].share == 1
    assert player.wait(0.1).app.screen.tick == length

"""Faults that other landers' players have reported. Those of size are in test_real_window.py."""

import pytest

from tests.app.scenario import CRASHED, LANDED, stored_win


@pytest.mark.parametrize("seconds", [1, 5, 86_400])
def test_a_huge_time_step_does_not_sink_the_lander(play, seconds):
    player = play().ticks(5).frame(seconds)
    assert len(player.fired) <= 6
    assert len(player.ticks(5).fired) <= 11


def test_flame_and_engine_noise_do_not_outlast_the_fuel(play):
    player = play().hold("DOWN", "LEFT", "RIGHT").ticks(99)
    assert player.flames() == {"bottom", "left", "right"}
    assert set(player.ears.held) == {"engine", "jets", "low fuel"}
    player.ticks(2)
    assert (player.status.fuel, player.flames(), player.ears.held) == (0, set(), {})


def test_flame_and_engine_noise_do_not_outlast_the_flight(play, mode):
    player = play(mode).hold("LEFT")
    while player.status.altitude > 4 and not player.flight.is_over:
        player.ticks()
    player.hold("DOWN").finish().release("DOWN").hold("DOWN", "RIGHT").wait(0.1)
    assert (player.flames(), player.ears.held) == (set(), {})


@pytest.mark.parametrize("hertz", [30, 60, 120, 144, 240])
def test_the_game_runs_no_faster_on_a_faster_display(play, hertz):
    player = play()
    for _ in range(hertz):
        player.frame(1 / hertz)
    assert (len(player.fired), player.status.dy) == (30, -3)


def test_no_key_stays_held_after_alt_tab(play):
    player = play().hold("DOWN").ticks()
    player.lose_focus()
    assert player.tap("P").ticks().hold("DOWN").ticks().fired == ["DOWN", "", "DOWN"]


def test_no_key_stops_working_after_a_pause(play):
    player = play().hold("DOWN").ticks().tap("P").hold("LEFT").tap("P").ticks()
    player.tap("P").release("DOWN", "LEFT").tap("P").ticks().tap("DOWN").ticks()
    assert player.fired == ["DOWN", "LEFT DOWN", "", "DOWN"]


def test_burning_straight_up_leaves_the_lander_in_an_inset(play):
    player = play()
    assert player.items("inset") == []
    assert player.hold("DOWN").ticks(50).items("inset")


@pytest.mark.parametrize("key", ["R", "N"])
def test_neither_score_nor_fuel_survives_a_new_game(play, key):
    win = stored_win("arcade")
    player, script = play("arcade", win.seed), win.script()
    start = player.status
    while not player.status.score:
        player.fly([next(script)])
    now = player.tap(key).status
    assert (now.score, now.level, now.fuel) == (0, 1, start.fuel)
    assert player.reads("SCORE 0")
    assert player.reads(str(start.fuel))


def test_a_damaged_score_file_does_not_stop_the_game_from_starting(launch, home, logged, capsys):
    home.mkdir()
    (home / "logbook.sqlite").write_bytes(b"not a logbook" * 100)
    player = launch()
    assert player.reads("damaged")
    assert player.tap("R").land().reads(LANDED)
    assert player.tap("R").finish().reads(CRASHED)
    assert (len(logged()), capsys.readouterr().err.count("was damaged")) == (2, 1)
    assert [path.read_bytes() for path in home.glob("*damaged*")] == [b"not a logbook" * 100]


def test_each_mode_ticks_at_its_own_rate_also_after_many_new_games(play, mode):
    player = play(mode).tap(*"RNRNR")
    assert len(player.wait(1).fired) == player.flight.mode.tick_rate

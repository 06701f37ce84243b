"""Real games that write one logbook: killed in the middle, and two at once."""

import sqlite3
import time
from contextlib import closing
from itertools import count, islice

from moonlander import Game
from moonlander.flight.logbook.logbook import Logbook
from tests.window.real import Window


def doomed_game(desktop, seed):
    """A game whose every flight crashes into the right edge within a second."""
    return Window(desktop, "--seed", seed, "--scale", 1, "--mute").hold("Left")


def seeds_by_the_right_edge():
    return (seed for seed in count() if Game(seed=seed).getLander().getPoint().getX() > 185)


def flights(home):
    """Oldest first."""
    return Logbook(home).page(None, False, 0, 1000)[::-1]


def flights_on(seed, home):
    return sum(flight.seed == seed for flight in flights(home))


def kill_in_mid_write(game, home, delay):
    """Kill it just after its next write has begun, which SQLite's journal shows."""
    logbook, journal = home / "logbook.sqlite", home / "logbook.sqlite-journal"
    before = logbook.stat().st_mtime_ns
    game.tap("r").until(
        lambda: journal.exists() or logbook.stat().st_mtime_ns != before, "a write", pause=0.0001
    )
    time.sleep(delay)
    game.process.kill()
    game.process.wait()


def test_kills_during_a_write_lose_no_logged_flight(new_desktop, home, length, report):
    desktop, cut_short = new_desktop(), 0
    for kill, seed in enumerate(islice(seeds_by_the_right_edge(), length(2, 20))):
        game = doomed_game(desktop, seed)
        game.until(lambda seed=seed: flights_on(seed, home), "a logged flight")
        kept = flights(home)
        kill_in_mid_write(game, home, delay=kill * 0.0002)
        game.release("Left")
        assert game.result()[1] == ""
        assert flights(home)[: len(kept)] == kept
        cut_short += flights_on(seed, home) == 1
    with closing(sqlite3.connect(home / "logbook.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert not list(home.glob("*damaged*"))
    report(f"{kill + 1} kills, {cut_short} of them before the commit")


def test_two_games_at_once_lose_no_flight(new_desktop, home, length):
    games = {
        seed: doomed_game(new_desktop(), seed) for seed in islice(seeds_by_the_right_edge(), 2)
    }
    rounds = length(3, 30)
    for flown in range(1, rounds + 1):
        for seed, game in games.items():
            game.until(lambda s=seed, n=flown: flights_on(s, home) == n, "a logged flight")
        for game in games.values():
            if flown < rounds:
                game.tap("r")
            else:
                game.quit()
    assert [flights_on(seed, home) for seed in games] == [rounds, rounds]

"""Ways to start the game's screens, which are closed again after each test."""

from functools import partial

import pytest

from tests.app.scenario import MODES, Player, flights_in


@pytest.fixture
def launch():
    """Start the game as the command does."""
    players = []

    def start(*arguments, **options):
        players.append(Player(*arguments, **options))
        return players[-1]

    yield start
    for player in players:
        player.close()


@pytest.fixture
def play(launch):
    """Start the game, and go past the waiting card with no thrust and no tick flown."""
    return lambda *arguments, **options: launch(*arguments, **options).tap("R")


@pytest.fixture(params=MODES)
def mode(request):
    return request.param


@pytest.fixture
def logged(home):
    """A mode's flights in the logbook, oldest first."""
    return partial(flights_in, home)

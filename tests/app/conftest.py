"""Ways to start the game's screens, which are closed again after each test."""

import pytest

from moonlander.flight.logbook.file import LogbookFile
from tests.app.scenario import MODES, Player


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
    """Start the game, and go past the countdown with no thrust and no tick flown."""
    return lambda *arguments, **options: launch(*arguments, **options).tap("R")


@pytest.fixture(params=MODES)
def mode(request):
    return request.param


@pytest.fixture
def logged(home):
    """A mode's entries in the logbook."""
    return lambda mode="course": LogbookFile(home).entries(mode)

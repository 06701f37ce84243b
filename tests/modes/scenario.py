"""Short ways to fly a world and to look at it."""

from pathlib import Path

from moonlander import Thrusters, newFrame
from moonlander.flight.replay.replay import read_replay


def stored_replay(name):
    """A winning flight of the mode or mission with this name."""
    return read_replay(Path(__file__).parent / "flights" / f"{name}.json")


def stored_flight(name):
    """That flight, flown to its end."""
    return stored_replay(name).fly()


def keys(letters=""):
    """Keys as a replay spells them."""
    return Thrusters(left="L" in letters, right="R" in letters, bottom="D" in letters)


def fly(world, letters="", ticks=1):
    """Hold some keys for some ticks, and return the status."""
    for _ in range(ticks):
        world.step(keys(letters))
    return world.status()


def coast(world, limit=20_000):
    """Release the keys until the flight is over, and return the status."""
    for _ in range(limit):
        if fly(world).outcome != "flying":
            return world.status()
    raise AssertionError(f"still flying after {limit} ticks")


def drawn(world, letters=""):
    """The frame that the world draws."""
    with newFrame() as frame:
        world.draw(keys(letters))
    return frame


def reading(world, label):
    """The instrument with this label."""
    return next(each for each in world.readings() if each.label == label)

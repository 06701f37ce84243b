"""Short ways to fly a world and to look at it."""

from moonlander import Thrusters, newFrame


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

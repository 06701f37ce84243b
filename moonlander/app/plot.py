"""The debrief's small plot: height and speed through the flight, with the burns marked."""

from itertools import groupby
from math import hypot

from moonlander.drawing import palette
from moonlander.drawing.shapes import Colour, Fill, Shape, Stroke, faded, rectangle
from moonlander.flight.flight import Flight
from moonlander.flight.search import Search
from moonlander.model.thrusters import NO_THRUST

WIDTH, HEIGHT = 280, 27
KEY = {"height": palette.INK, "speed": palette.GUIDE, "burns": palette.FLAME}

_MOST_POINTS = 100
_SIDE_BURN_HEIGHT = 4


def plot(flight: Flight) -> Search[Shape]:
    """Fly the flight again, and plot it with the origin at the bottom left."""
    world = flight.mode.start(flight.seed)
    heights, speeds, burns = [max(world.status().altitude, 0)], [0.0], []
    for keys in flight.keys:
        world.step(keys)
        status, lit = world.status(), world.flames(NO_THRUST)
        heights.append(max(status.altitude, 0))
        speeds.append(hypot(status.dx, status.dy))
        burns.append(HEIGHT if lit.isBottom() else _SIDE_BURN_HEIGHT * (lit != NO_THRUST))
        yield
    axis = Stroke(((0, 0), (WIDTH, 0)), palette.FAINT, 0.8)
    curves = _curve(speeds, KEY["speed"]), _curve(heights, KEY["height"])
    return Shape((*_bands(burns), axis, *curves))


def _bands(burns: list[int]) -> list[Fill]:
    """A tall band for each burn of the main engine, and a short one for the side thrusters."""
    bands, start = [], 0.0
    for height, run in groupby(burns):
        end = start + len(list(run)) * WIDTH / len(burns)
        if height:
            colour = faded(KEY["burns"], 0.35 if height == HEIGHT else 0.8)
            bands.append(rectangle(start, 0, end, height, colour))
        start = end
    return bands


def _curve(values: list[float], colour: Colour) -> Stroke:
    last, peak = len(values) - 1, max(values) or 1
    ticks = (*range(0, last, last // _MOST_POINTS + 1), last)
    return Stroke(tuple((WIDTH * n / last, HEIGHT * values[n] / peak) for n in ticks), colour)

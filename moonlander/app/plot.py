"""A flight as a graph: its height and falling speed, with its burns marked."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from moonlander.app.cards import text
from moonlander.drawing import palette
from moonlander.drawing.frame import Item, Sprite
from moonlander.drawing.shapes import Colour, Fill, Shape, Stroke, faded, rectangle
from moonlander.flight.timeline import Sample
from moonlander.model.thrusters import NO_THRUST

PLOT_HEIGHT = 43

_CURVES_WIDTH, _CURVES_HEIGHT = 228, 26
_MOST_POINTS = 120  # across a plot or a timeline: more could not be told apart
_SIDE_BURN_SHARE = 0.2  # of a main burn's height


def plot(samples: Sequence[Sample], seconds: float, limit: float | None) -> tuple[Item, ...]:
    """Height, with its scale on the left, and falling speed, with its scale on the right."""
    shown = [*samples[: -1 : ceil(len(samples) / _MOST_POINTS)], samples[-1]]
    heights = [max(sample.altitude, 0) for sample in shown]
    speeds = [max(sample.falling_speed, 0) for sample in shown]
    highest, fastest = max(heights) or 1, max(*speeds, limit or 0) or 1
    burns = burn_marks(samples, _CURVES_WIDTH, _CURVES_HEIGHT)
    parts: list[Stroke | Fill] = [
        *burns,
        _curve([0, 0], 1, palette.FAINT),
        *([_curve([limit, limit], fastest, faded(palette.DANGER, 0.8))] if limit else []),
        _curve(speeds, fastest, palette.GUIDE),
        _curve(heights, highest, palette.INK),
    ]
    half, floor = _CURVES_WIDTH / 2, PLOT_HEIGHT - _CURVES_HEIGHT - 5
    top = floor + _CURVES_HEIGHT - 6
    limit_y = min(floor + _CURVES_HEIGHT * (limit or 0) / fastest - 3, top - 10)
    return (
        Sprite("plot", Shape(tuple(parts)), -half, floor),
        text(f"height {highest:.0f}", -half - 4, top, palette.INK, "right"),
        text(f"speed {_short(fastest)}", half + 4, top, palette.GUIDE),
        text(f"limit {limit:g}" if limit else "", half + 4, limit_y, palette.DANGER),
        text("0", -half, floor - 10, palette.DIM),
        text("burns" if burns else "", 0, floor - 10, palette.FLAME, "centre"),
        text(f"{seconds:.1f} s", half, floor - 10, palette.DIM, "right"),
    )


def burn_marks(samples: Sequence[Sample], width: float, height: float) -> list[Fill]:
    """A tall band for each burn of the main engine, and a short one for the side thrusters."""
    stride = ceil(len(samples) / (4 * _MOST_POINTS))
    shares = [
        1 if sample.flames.isBottom() else _SIDE_BURN_SHARE * (sample.flames != NO_THRUST)
        for sample in samples[::stride]
    ]
    bands, start = [], 0.0
    for share, run in groupby(shares):
        end = start + len(list(run)) * width / len(shares)
        if share:
            colour = faded(palette.FLAME, 0.4 if share == 1 else 0.8)
            bands.append(rectangle(start, 0, end, height * share, colour))
        start = end
    return bands


def _curve(values: list[float], most: float, colour: Colour) -> Stroke:
    across, up = _CURVES_WIDTH / max(len(values) - 1, 1), _CURVES_HEIGHT / most
    return Stroke(tuple((across * n, up * value) for n, value in enumerate(values)), colour, 0.9)


def _short(speed: float) -> str:
    return f"{speed:.0f}" if speed >= 10 else f"{speed:.1f}"

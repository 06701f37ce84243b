"""A finished flight, looked back on."""

from typing import NamedTuple

from moonlander.app.plot import plot
from moonlander.drawing.frame import Item
from moonlander.flight.debrief import Debrief, debrief
from moonlander.flight.flight import Flight
from moonlander.flight.search import Search
from moonlander.flight.timeline import Timeline
from moonlander.modes.figures import par_text


class Review(NamedTuple):
    """All that is worked out once a flight is over."""

    debrief: Debrief
    timeline: Timeline
    plot: tuple[Item, ...]  # centred on x = 0, and standing on y = 0


def review(flight: Flight, par: int | None) -> Search[Review]:
    """Look back on a finished flight."""
    timeline = Timeline(flight.mode, flight.seed, flight.keys)
    yield from timeline.scan()
    summary = yield from debrief(flight, par, timeline)
    seconds = len(flight.keys) / flight.mode.tick_rate
    return Review(summary, timeline, plot(timeline.samples, seconds, flight.mode.speed_limit))


def share_line(flight: Flight, summary: Debrief) -> str:
    """How a flight went, and the command that flies the same start."""
    mode, end = flight.mode, flight.status
    if summary.stars and summary.par and summary.fuel_used is not None:
        stars = "★" * summary.stars.total + "☆" * (len(summary.stars) - summary.stars.total)
        result = f"{stars} {summary.fuel_used} fuel, {par_text(summary.fuel_used / summary.par)}"
    elif end.score is not None:
        result = f"{end.score:,} points"
    elif summary.fuel_used is not None:
        result = f"landed on {summary.fuel_used} fuel"
    else:
        result = f"landed in {len(flight.keys) / mode.tick_rate:.1f} s"
    options = f"--mission {mode.mission}" if mode.mission else f"--mode {mode.name}"
    options += f" --seed {flight.seed}" if mode.varies else ""
    assisted = " (assisted)" if flight.assisted else ""
    return f"Moon Lander: {result}{assisted}. Your turn: moonlander {options}"

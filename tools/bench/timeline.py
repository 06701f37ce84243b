"""How long a timeline takes to scan a ten-minute `arcade` run, and to seek in it.

Run it as `python -m tools.bench.timeline`.
"""

from itertools import count
from random import Random
from statistics import median
from time import perf_counter

from moonlander.flight.flight import Flight
from moonlander.flight.search import finish
from moonlander.flight.timeline import Timeline
from moonlander.modes.games.arcade import MODE
from tests.modes.pilots import fly_arcade

TICKS = 10 * 60 * MODE.tick_rate
SEEKS = 500


def long_run():
    """The first run in which the simulated arcade player lasts ten minutes."""
    return next(flight for flight in map(run, count()) if len(flight.keys) >= TICKS)


def run(seed):
    flight = Flight(MODE, seed)
    while not flight.is_over and len(flight.keys) < TICKS:
        fly_arcade(flight, flight.status.level)
    return flight


def milliseconds(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - began)


def main():
    flight = long_run()
    timeline = Timeline(MODE, flight.seed, flight.keys)
    print(f"Scan: {milliseconds(finish, timeline.scan()):.0f} ms for {timeline.length:,} ticks")
    ticks = Random(0).choices(range(timeline.length), k=SEEKS)
    seeks = [milliseconds(timeline.flight_at, tick) for tick in ticks]
    print(f"Seek: median {median(seeks):.1f} ms, worst {max(seeks):.1f} ms of {SEEKS}")


if __name__ == "__main__":
    main()

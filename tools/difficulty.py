"""How often the simulated player lands the course game and each mission, and earns each star.

Run it as `python -m tools.difficulty [--flights N]`. It prints Markdown.
"""

import argparse
from functools import cache
from random import Random
from statistics import median

from moonlander.flight.autopilot import find_par
from moonlander.flight.search import finish
from moonlander.flight.stars import Stars, stars_for
from moonlander.modes.registry import default_mode, missions
from tools import simulated_player


@cache
def par_of(mode, seed):
    return finish(find_par(seed, mode))


def landings(mode, flights):
    """The stars and the fuel / par of each landing. Flight n has the same errors every time."""
    results = []
    for number in range(flights):
        seed = number if mode.varies else mode.fresh_seed()
        flight, par = simulated_player.fly(mode, seed, Random(number)), par_of(mode, seed)
        if stars := stars_for(flight, par):
            results.append((stars, flight.fuel_used / par))
    return results


def share(truths):
    truths = list(truths)
    return f"{sum(truths) / len(truths):.1%}" if truths else "none"


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*cells):
    print_row(*cells)
    print("|---" * len(cells) + "|")


def print_course(flights):
    stars, ratios = zip(*landings(default_mode(), flights), strict=True)
    counts = [f"{count} star{'s' * (count != 1)}" for count in range(4)]
    print_head("Landed", "Median fuel / par", *map(str.title, Stars._fields), *counts)
    print_row(
        f"{len(stars) / flights:.1%}",
        f"{median(ratios):.1f}",
        *map(share, zip(*stars, strict=True)),
        *[share(each.total == count for each in stars) for count in range(4)],
    )


def print_missions(flights):
    print_head("Mission", "Name", "Tank", "Par", "Thrifty", "Landed", "3 stars")
    for mode in missions():
        seed, results = mode.fresh_seed(), landings(mode, flights)
        print_row(
            mode.mission,
            mode.title,
            mode.start(seed).status().tank,
            par_of(mode, seed),
            mode.thrifty_fuel,
            f"{len(results) / flights:.1%}",
            share(stars.total == 3 for stars, _ in results),
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--flights", type=int, default=1000, help="for each row")
    flights = parser.parse_args().flights
    print_course(flights)
    print()
    print_missions(flights)


if __name__ == "__main__":
    main()

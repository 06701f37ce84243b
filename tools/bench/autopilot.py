"""The autopilot's landing rate, its fuel against the bound, and its planning time.

Run it as `python -m tools.bench.autopilot [--seed N] [--count K]`.
"""

import argparse
from statistics import mean, median
from time import process_time

from moonlander import Game
from moonlander.flight.autopilot import Autopilot
from moonlander.flight.route import least_fuel
from moonlander.model.rules import STARTING_FUEL


def measure(seed):
    """Fly one seed: whether it landed, its fuel over the bound, and the planning milliseconds."""
    game, pilot = Game(seed=seed), Autopilot()
    bound = least_fuel(game)
    began = process_time()
    keys = pilot(game)  # the first call makes the plan
    planning = 1000 * (process_time() - began)
    while not game.getMessage():
        game.handleInput(keys)
        game.advance()
        keys = pilot(game)
    lander = game.getLander()
    return lander.isLanded(), (STARTING_FUEL - lander.getFuel()) / bound, planning


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=1000, help="how many seeds")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.count)
    landed, ratios, times = zip(*map(measure, seeds), strict=True)
    print(f"Landed:         {sum(landed)} of {len(seeds)}, from seed {options.seed}")
    print(
        f"Fuel / bound:   median {median(ratios):.3f}, mean {mean(ratios):.4f}, "
        f"worst {max(ratios):.2f}; {ratios.count(1) / len(seeds):.1%} equal the bound"
    )
    print(f"Planning (CPU): median {median(times):.1f} ms, worst {max(times):.1f} ms")


if __name__ == "__main__":
    main()

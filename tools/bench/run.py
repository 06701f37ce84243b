"""`make bench`: every benchmark, or those named in ARGS, as the tables of performance.md."""

import argparse
import shutil
import sys
from functools import partial

from tools.bench import commands, cpu, delays, headless
from tools.desktop import PROGRAMS

# Each yields a table's heading, and then its rows.
BENCHMARKS = {
    "cpu": cpu.moving,
    "rest": cpu.resting,
    "flame": delays.flame,
    "longest": delays.longest,
    "logbook": delays.logbook,
    "launch": commands.launch,
    "headless": headless.steps,
    "tests": commands.tests,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--only", default="", metavar="WORD", help="the rows of cpu that have it")
    options = parser.parse_args()
    if unknown := set(options.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {unknown.pop()}")
    if not all(map(shutil.which, PROGRAMS)):
        sys.exit("The benchmarks need Xvfb. On Debian or Ubuntu: sudo apt install xvfb xdotool")
    benchmarks = BENCHMARKS | {"cpu": partial(cpu.moving, options.only)}
    for name in options.names or benchmarks:
        for number, cells in enumerate(benchmarks[name]()):
            print(f"| {' | '.join(cells)} |", flush=True)
            if number == 0:
                print("|---" * len(cells) + "|")
        print()


if __name__ == "__main__":
    main()

"""`make bench`: every benchmark, or those named in ARGS, as ratios within this one run."""

import argparse
import os
import shutil
import sys
from tempfile import TemporaryDirectory

from tools.bench import commands, headless, window

BENCHMARKS = {
    "steps": headless.steps,
    "planning": headless.planning,
    "commands": commands.quick_commands,
    "launch": commands.launch,
    "growth": commands.growth,
    "delay": window.delay,
    "cpu": window.cpu,
    "stalls": window.longest_frame,
    "rate": window.tick_rate,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {unknown.pop()}")
    if not shutil.which("Xvfb"):
        sys.exit("The benchmarks need Xvfb. On Debian or Ubuntu: sudo apt install xvfb xdotool")
    print(f"{'':<48}{'ratio':>7}  target")
    for name in names:
        with TemporaryDirectory() as home:
            os.environ["MOONLANDER_HOME"] = home
            for result in BENCHMARKS[name]():
                print(result, flush=True)


if __name__ == "__main__":
    main()

"""`moonlander scores`: the logbook's bests, landing rates and streaks. It changes nothing."""

import json
import sys
from argparse import Namespace

from moonlander.cli.report import percentage
from moonlander.errors import MachineError
from moonlander.flight.autopilot import find_par
from moonlander.flight.logbook.file import DamagedLogbookError, LogbookFile
from moonlander.flight.logbook.history import History, Summary, Unrated
from moonlander.flight.logbook.rows import fuel_to_par, read_unsaved
from moonlander.flight.logbook.schema import LogbookError
from moonlander.flight.search import finish
from moonlander.flight.user_files import data_folder

MOST_PARS = 200  # worked out on the spot, at a few milliseconds each

_HEADINGS = ("Mode", "Flights", "Landed", "Rate", "Streak", "Longest", "Assisted", "To par", "Best")


def run(arguments: Namespace) -> int:
    """Print a line for each game and mission that has been flown."""
    summaries = [_with_old_landings(*found) for found in _read(LogbookFile(data_folder()))]
    if arguments.json:
        for summary in summaries:
            print(json.dumps(_fields(summary)))
    elif summaries:
        print(_table([_HEADINGS, *map(_cells, summaries)]))
    else:
        print("No flights yet. Run moonlander: every flight that you make is logged.")
    return 0


def _read(file: LogbookFile) -> list[tuple[Summary, list[Unrated]]]:
    unsaved = [row for rows in read_unsaved(file.path.parent).values() for row in rows]
    try:
        with file.reading(unsaved) as database:
            history = History(database)
            summaries = history.summaries().values()
            return [(each, history.unrated(each.mode, MOST_PARS + 1)) for each in summaries]
    except DamagedLogbookError as error:
        raise MachineError(f"{error} The game will rescue what it can.\n{file.path}") from None
    except LogbookError as error:
        raise MachineError(f"{error}\n{file.path}") from None


def _with_old_landings(summary: Summary, unrated: list[Unrated]) -> Summary:
    """Count in the landings whose par the game has not stored yet."""
    mode, own = summary.mode, [landing for landing in unrated if not landing.assisted]
    if len(own) > MOST_PARS:
        print(
            f"moonlander: the best against par in {mode.name} counts only the {MOST_PARS} "
            "thriftiest old landings so far.\nThe game works through the rest while it is open.",
            file=sys.stderr,
        )
    results = [summary.best_to_par]
    most_fuel_left = {landing.seed: landing.fuel for landing in reversed(own[:MOST_PARS])}
    for seed, fuel in most_fuel_left.items():
        tank = mode.start(seed).status().tank
        results.append(fuel_to_par(tank, fuel, finish(find_par(seed, mode))))
    return summary._replace(best_to_par=min((r for r in results if r is not None), default=None))


def _fields(summary: Summary) -> dict[str, object]:
    fields = summary._asdict() | {
        "mode": summary.mode.name,
        "record": summary.mode.record,
        "landing_rate": summary.landings / summary.flights if summary.flights else None,
    }
    del fields["assisted_landings"]
    if summary.mode.mission is None:
        del fields["best_stars"]
    return fields


def _cells(summary: Summary) -> tuple[str, ...]:
    if summary.mode.mission is None:
        detail = f"seed {summary.best_seed}"
    else:
        detail = f"{summary.best_stars} of 3 stars"
    return (
        summary.mode.name,
        f"{summary.flights:,}",
        f"{summary.landings:,}",
        percentage(summary.landings, summary.flights) if summary.flights else "-",
        f"{summary.streak:,}",
        f"{summary.longest_streak:,}",
        f"{summary.assisted:,}",
        "-" if summary.best_to_par is None else f"{summary.best_to_par:.2f}x",
        "-" if summary.best is None else f"{summary.record_text()} ({detail})",
    )


def _table(rows: list[tuple[str, ...]]) -> str:
    """Words to the left at both ends, and numbers to the right between them."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, numbers, widths[1:]), best])
        for name, *numbers, best in rows
    )

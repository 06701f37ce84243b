"""`moonlander scores`: the logbook's bests, landing rates and streaks. It changes nothing."""

import json
from argparse import Namespace

from moonlander.cli.tally import percentage
from moonlander.errors import MachineError
from moonlander.flight.logbook.file import DamagedLogbookError, LogbookError, LogbookFile
from moonlander.flight.logbook.folder import data_folder
from moonlander.flight.logbook.summary import Summary, summarize
from moonlander.modes.registry import find_mode, mode_names

_HEADINGS = ("Mode", "Flights", "Landed", "Rate", "Streak", "Longest", "Assisted", "Best")


def run(arguments: Namespace) -> int:
    """Print a line for each mode that has been flown."""
    summaries = _read_summaries(LogbookFile(data_folder()))
    if arguments.json:
        for summary in summaries:
            print(json.dumps(_fields(summary)))
    elif summaries:
        print(_table([_HEADINGS, *map(_cells, summaries)]))
    else:
        print("No flights yet. Run moonlander: every flight that you finish is logged.")
    return 0


def _read_summaries(file: LogbookFile) -> list[Summary]:
    try:
        logged = {name: file.entries(name) for name in mode_names()}
    except DamagedLogbookError as error:
        raise MachineError(f"{error} The game will set it aside.\n{file.path}") from None
    except LogbookError as error:
        raise MachineError(f"{error}\n{file.path}") from None
    return [summarize(find_mode(name), entries) for name, entries in logged.items() if entries]


def _fields(summary: Summary) -> dict[str, object]:
    return summary._asdict() | {
        "mode": summary.mode.name,
        "record": summary.mode.record,
        "landing_rate": summary.landings / summary.flights if summary.flights else None,
    }


def _cells(summary: Summary) -> tuple[str, ...]:
    return (
        summary.mode.name,
        f"{summary.flights:,}",
        f"{summary.landings:,}",
        percentage(summary.landings, summary.flights) if summary.flights else "-",
        f"{summary.streak:,}",
        f"{summary.longest_streak:,}",
        f"{summary.assisted:,}",
        "-" if summary.best is None else f"{summary.best_text()} (seed {summary.best_seed})",
    )


def _table(rows: list[tuple[str, ...]]) -> str:
    """Words to the left at both ends, and figures to the right between them."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), best])
        for name, *figures, best in rows
    )

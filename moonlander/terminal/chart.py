"""A small chart of altitude against time."""

from decimal import Decimal
from itertools import groupby

ROWS = 10
COLUMNS = 60
MOST_COLUMNS_A_SECOND = 3
COAST = "o"
BURN = "^"


def chart(altitudes: list[Decimal], burn_times: set[int]) -> str:
    """Draw the altitude at each second from 0, marking the seconds at which a burn began."""
    duration = len(altitudes) - 1
    span = min(duration * MOST_COLUMNS_A_SECOND, COLUMNS - 1)
    if duration <= span:
        span -= span % duration  # spaces the marks evenly
    top = max(altitudes)
    grid = [[" "] * (span + 1) for _ in range(ROWS)]
    for column, group in groupby(range(duration + 1), lambda time: time * span // duration):
        times = list(group)
        height = round(max(altitudes[times[0]], Decimal(0)) / top * (ROWS - 1))
        grid[height][column] = COAST if burn_times.isdisjoint(times) else BURN
    return _with_axes(["".join(cells) for cells in reversed(grid)], f"{top:.0f}", duration)


def _with_axes(rows: list[str], top: str, duration: int) -> str:
    labels = [top, *[""] * (ROWS - 2), "0"]
    margin, width = " " * len(top), len(rows[0])
    lines = [f"Altitude ({COAST} coasting, {BURN} burning)"]
    lines += [f"{label:>{len(top)}} |{row}" for label, row in zip(labels, rows, strict=True)]
    lines += [f"{margin} +{'-' * width}", f"{margin}  0{duration:>{width - 1}} s"]
    return "\n".join(line.rstrip() for line in lines)

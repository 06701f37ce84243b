"""The daily landing: the course game, on a seed that everyone shares for a day."""

from datetime import date


def daily_seed(day: date) -> int:
    """The date as YYYYMMDD.

    >>> daily_seed(date(1969, 7, 20))
    19690720
    """
    return day.year * 10_000 + day.month * 100 + day.day

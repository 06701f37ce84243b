"""The values that options take. Each function reads one, or says what it must be."""

import os
from argparse import ArgumentTypeError

_LEAST_SCALE, _MOST_SCALE = 0.5, 16
_MOST_FLIGHTS = 1_000_000_000
SCALE_RANGE = f"from {_LEAST_SCALE} to {_MOST_SCALE}"


def seed(text: str) -> int:
    """A seed."""
    from moonlander.model.seeds import SEED_LIMIT

    return _whole(text, 0, SEED_LIMIT - 1)


def count(text: str) -> int:
    """A number of flights."""
    return _whole(text, 1, _MOST_FLIGHTS)


def scale(text: str) -> float:
    """Screen pixels per world pixel."""
    if not _is_between(float, text, _LEAST_SCALE, _MOST_SCALE):
        raise _refusal(text, f"a number {SCALE_RANGE}")
    return float(text)


def file(text: str) -> str:
    """A file's name. The shell leaves the ~ in `--record=~/best.json`, so it is expanded here."""
    if not os.path.basename(text):
        raise _refusal(text, "the name of a file, not of a folder" if text else "a file's name")
    return os.path.expanduser(text)


def _whole(text: str, least: int, most: int) -> int:
    if not _is_between(int, text, least, most):
        raise _refusal(text, f"a whole number from {least} to {most}")
    return int(text)


def _is_between(kind: type[int] | type[float], text: str, least: float, most: float) -> bool:
    try:
        return least <= kind(text) <= most
    except ValueError:
        return False


def _refusal(text: str, expected: str) -> ArgumentTypeError:
    return ArgumentTypeError(f"must be {expected}; got {text!r:.40}")

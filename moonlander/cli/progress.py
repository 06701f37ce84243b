"""A progress bar that shows only on a terminal, and leaves nothing behind."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

_WIDTH = 30


@contextmanager
def progress(items: range, wanted: bool) -> Iterator[Iterator[int]]:
    """Go through `items`, with a bar on stderr while that lasts."""
    if not (wanted and sys.stderr.isatty()):
        yield iter(items)
        return
    try:
        yield _with_bar(items)
    finally:
        _show(" " * len(_bar(len(items), len(items))))


def _with_bar(items: range) -> Iterator[int]:
    for done, item in enumerate(items):
        _show(_bar(done, len(items)))
        yield item


def _bar(done: int, total: int) -> str:
    return f"[{'#' * (_WIDTH * done // total):{_WIDTH}}] {done:,} of {total:,}"


def _show(line: str) -> None:
    print(line, end="\r", file=sys.stderr, flush=True)

"""Long work that can be spread over frames: a generator that yields after each short stretch."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Search = Generator[None, None, Result]


def finish(search: Search[Result]) -> Result:
    """Run a search to its end in one go."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        result: Result = end.value
        return result

"""Long searches, run a little in each frame so that the window never waits for them."""

from collections import deque
from collections.abc import Callable
from time import perf_counter

from moonlander.flight.search import Result, Search

_SECONDS_PER_FRAME = 0.006


class Jobs:
    """A queue of searches."""

    def __init__(self) -> None:
        self._searches: deque[Search[None]] = deque()

    @property
    def is_busy(self) -> bool:
        """Whether any search is unfinished."""
        return bool(self._searches)

    def start(
        self, search: Search[Result], then: Callable[[Result], None] = lambda result: None
    ) -> None:
        """Queue a search, and what to do with its result."""

        def job() -> Search[None]:
            then((yield from search))

        self._searches.append(job())

    def work(self) -> None:
        """Use one frame's share of time."""
        stop = perf_counter() + _SECONDS_PER_FRAME
        while self._searches and perf_counter() < stop:
            try:
                next(self._searches[0])
            except StopIteration:
                self._searches.popleft()

"""The logbook on a thread of its own, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from time import perf_counter, sleep
from typing import Any, TypeVar

from moonlander.flight.logbook.logbook import Logbook
from moonlander.flight.search import Search
from moonlander.flight.user_files import data_folder

_Answer = TypeVar("_Answer")

# Catching up runs Python, and the window waits while it does. So it works in short turns.
_WORK_SECONDS = 0.001
_REST_SECONDS = 0.003


class LogbookWorker:
    """Answers questions in order. Callbacks run inside `deliver`, on the caller's thread."""

    def __init__(self, on_problem: Callable[[str], None]) -> None:
        self._on_problem = on_problem
        self._problems: SimpleQueue[str] = SimpleQueue()
        self._logbook = Logbook(data_folder(), self._problems.put)
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="logbook")
        self._asked: deque[tuple[Future[Any], Callable[[Any], None]]] = deque()
        self._turn: Future[None] | None = None  # the latest turn at catching up
        self._is_closed = False

    @property
    def is_busy(self) -> bool:
        """Whether an answer or a problem is still to be delivered."""
        return bool(self._asked) or not self._problems.empty()

    def ask(
        self,
        question: Callable[[Logbook], _Answer],
        then: Callable[[_Answer], None] = lambda answer: None,
    ) -> None:
        """Have `question` run on the worker's thread, and `then` in a later `deliver`."""
        if not self._is_closed:
            self._asked.append((self._executor.submit(question, self._logbook), then))

    def deliver(self) -> None:
        """Hand over the answers that are ready. An error in a question is raised here."""
        is_catching_up = self._turn is not None and not self._turn.done()
        if self._logbook.can_catch_up and not (is_catching_up or self._is_closed):
            # It starts here so that the launch's own questions go first.
            self._turn = self._executor.submit(self._catch_up, self._logbook.catch_up())
        while self._asked and self._asked[0][0].done():
            answer, then = self._asked.popleft()
            then(answer.result())
        while not self._problems.empty():
            self._on_problem(self._problems.get())

    def close(self) -> None:
        """Finish every write, and deliver what is left. A lock is waited for only once."""
        self._logbook.hurry()
        self.ask(lambda logbook: logbook.close())
        self._is_closed = True
        self._executor.shutdown()
        self.deliver()

    def _catch_up(self, work: Search[None]) -> None:
        """Take one turn, and then go to the back of the queue."""
        if self._is_closed:
            return
        stop_at = perf_counter() + _WORK_SECONDS
        for _ in work:
            if perf_counter() > stop_at:
                sleep(_REST_SECONDS)
                # Once the executor is shut down it refuses this, which ends the work.
                self._turn = self._executor.submit(self._catch_up, work)
                return

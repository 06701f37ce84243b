"""The logbook, kept on a thread of its own so that no frame waits for the disk."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeVar

from moonlander.flight.logbook.folder import data_folder

if TYPE_CHECKING:
    from moonlander.flight.logbook.logbook import Logbook

_Answer = TypeVar("_Answer")
_Request = tuple[Callable[["Logbook"], Any], Callable[[Any], None]]


class Keeper:
    """Answers questions in order. It starts at the first `deliver`, to leave the launch alone."""

    def __init__(self, on_problem: Callable[[str], None]) -> None:
        self._on_problem = on_problem
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._replies: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._unanswered = 0
        self._thread = Thread(target=self._serve, name="logbook")

    @property
    def is_busy(self) -> bool:
        """Whether an answer is still to be delivered."""
        return self._unanswered > 0

    def ask(
        self,
        question: Callable[[Logbook], _Answer],
        then: Callable[[_Answer], None] = lambda answer: None,
    ) -> None:
        """Have `question` run on the keeper's thread, and `then` in a later `deliver`."""
        self._unanswered += 1
        self._requests.put((question, then))

    def deliver(self) -> None:
        """Hand over the answers that are ready."""
        self._start()
        while not self._replies.empty():
            self._unanswered -= 1
            self._replies.get()()

    def close(self) -> None:
        """Wait until everything has been written."""
        self._requests.put(None)
        self._start()
        self._thread.join()
        self.deliver()

    def _start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def _serve(self) -> None:
        from moonlander.flight.logbook.logbook import Logbook

        logbook = Logbook(data_folder())
        while request := self._requests.get():
            question, then = request
            try:
                reply = partial(then, question(logbook))
            except Exception as error:  # left on this thread, it would end all logging unseen
                reply = partial(_raise, error)
            self._replies.put(partial(self._reply, reply, list(iter(logbook.take_problem, ""))))
        logbook.close()

    def _reply(self, reply: Callable[[], None], problems: list[str]) -> None:
        for problem in problems:
            self._on_problem(problem)
        reply()


def _raise(error: Exception) -> None:
    raise error

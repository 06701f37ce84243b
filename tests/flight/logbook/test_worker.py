"""The logbook's thread."""

import sqlite3
import threading
from time import sleep

import pytest

from moonlander.flight.logbook.file import PATIENCE
from moonlander.flight.logbook.logbook import Logbook
from moonlander.flight.logbook.worker import LogbookWorker
from tests.flight.logbook.scenario import (
    COURSE,
    CRASH,
    LANDING,
    locked,
    logged,
    version_1_as_released,
)


def test_questions_run_elsewhere_and_answers_come_here_in_order():
    answers, worker = [], LogbookWorker(pytest.fail)
    worker.ask(lambda _: threading.current_thread(), answers.append)
    worker.ask(lambda logbook: logbook.add(LANDING, "run"))
    worker.ask(lambda logbook: logbook.count(None), answers.append)
    worker.ask(Logbook.settings, lambda _: answers.append(threading.current_thread()))
    assert (answers, worker.is_busy) == ([], True)
    worker.close()
    assert answers[0] is not threading.current_thread()
    assert (answers[1:], worker.is_busy) == ([1, threading.current_thread()], False)


def test_an_error_in_a_question_is_raised_and_later_flights_are_saved(home):
    worker = LogbookWorker(pytest.fail)
    worker.ask(lambda _: 1 / 0)
    worker.ask(lambda logbook: logbook.add(LANDING, "run"))
    with pytest.raises(ZeroDivisionError):
        worker.close()
    assert logged(home).count(None) == 1


def test_old_landings_are_rated_without_being_asked(home):
    version_1_as_released(home)
    worker = LogbookWorker(pytest.fail)
    worker.deliver()
    for _ in range(500):
        if (summary := Logbook(home).summary(COURSE)) and summary.best_to_par:
            break
        sleep(0.05)
    worker.close()
    assert summary.best_to_par == 1.0


def test_quitting_waits_for_a_lock_only_once_and_drops_no_flight(home, monkeypatch):
    def connect_and_count_the_wait(path, timeout, **options):
        waits.append(timeout)
        return connect(path, timeout=0, **options)

    logged(home, LANDING)
    waits, problems, connect = [], [], sqlite3.connect
    with locked(home), monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_and_count_the_wait)
        worker = LogbookWorker(problems.append)
        for run in "abc":
            worker.ask(lambda logbook, run=run: logbook.add(CRASH, run))
            worker.ask(Logbook.summaries)
        worker.close()
    assert 0 < sum(waits) <= PATIENCE < 3
    assert problems == ["The logbook is locked by another program."]
    assert logged(home).count(None) == 4

"""Real processes that write one logbook: killed in the middle, and two at once."""

import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from moonlander.flight.search import finish
from tests.flight.logbook.scenario import logged, select

# It says when it is ready, waits for a line, and then prints each run's number once that is logged.
WRITER = """
import sys
from pathlib import Path
from moonlander.flight.logbook.logbook import Logbook
from moonlander.flight.replay.replay import Replay
from moonlander.modes.games.course import MODE

logbook, flight = Logbook(Path(sys.argv[1])), Replay(MODE, 0, ()).fly()
input("ready\\n")
for run in range(int(sys.argv[2]), int(sys.argv[3])):
    logbook.add(flight, str(run))
    print(run, flush=True)
logbook.close()
"""


def ready_writer(folder, first_run, count):
    command = [sys.executable, "-c", WRITER, folder, str(first_run), str(first_run + count)]
    writer = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    assert writer.stdout.readline().strip() == b"ready"
    return writer


def logged_runs(folder):
    finish(logged(folder).catch_up())
    return [int(run) for (run,) in select(folder, "SELECT run FROM flights")]


def test_kills_lose_no_logged_flight(home):
    promised = set()
    for kill in range(8):
        with ready_writer(home, kill * 100_000, 100_000) as writer:
            writer.stdin.write(b"\n")
            promised.add(int(writer.stdout.readline()))
            time.sleep(kill * 0.0017)  # it does nothing but write, so this picks the moment
            writer.kill()
            promised.update(int(line) for line in writer.stdout if line.endswith(b"\n"))
        assert promised <= set(logged_runs(home))
    assert select(home, "PRAGMA integrity_check") == [("ok",)]
    assert not list(home.glob("*damaged*"))


@pytest.mark.parametrize("start", [b"", b"a wreck"], ids=["new logbook", "damaged logbook"])
def test_two_games_at_once_lose_no_flight(start, tmp_path):
    if start:
        (tmp_path / "logbook.sqlite").write_bytes(start)
    with ExitStack() as running:
        writers = [running.enter_context(ready_writer(tmp_path, run, 25)) for run in (0, 25)]
        for writer in writers:
            writer.stdin.write(b"\n")
        assert [writer.wait() for writer in writers] == [0, 0]
    assert sorted(logged_runs(tmp_path)) == list(range(50))
    assert b"".join(path.read_bytes() for path in tmp_path.glob("*damaged*")) == start

"""Real processes that write one logbook: killed in the middle, and two at once."""

import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from moonlander.flight.logbook.file import LogbookFile
from moonlander.flight.logbook.logbook import Logbook
from moonlander.modes.games.course import MODE as COURSE

# It says when it is ready, waits for a line, and then prints each seed once that is logged.
WRITER = """
import sys
from pathlib import Path
from moonlander.flight.logbook.logbook import Logbook
from moonlander.flight.replay.replay import Replay
from moonlander.modes.games.course import MODE

logbook, flight = Logbook(Path(sys.argv[1])), Replay(MODE, 0, ()).fly()
input("ready\\n")
for flight.seed in range(int(sys.argv[2]), int(sys.argv[3])):
    logbook.add(flight)
    print(flight.seed, flush=True)
logbook.close()
"""


def ready_writer(folder, first_seed, count):
    command = [sys.executable, "-c", WRITER, folder, str(first_seed), str(first_seed + count)]
    writer = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    assert writer.stdout.readline().strip() == b"ready"
    return writer


def logged_seeds(folder):
    return [entry.seed for entry in LogbookFile(folder).entries("course")]


def test_twenty_kills_lose_no_logged_flight(home):
    promised = set()
    for kill in range(20):
        with ready_writer(home, kill * 100_000, 100_000) as writer:
            writer.stdin.write(b"\n")
            promised.add(int(writer.stdout.readline()))
            time.sleep(kill * 0.0007)  # it does nothing but write, so this picks the moment
            writer.kill()
            promised.update(int(line) for line in writer.stdout if line.endswith(b"\n"))
        assert promised <= set(logged_seeds(home))
    logbook = Logbook(home)
    assert logbook.summary(COURSE).flights == len(set(logged_seeds(home)))
    assert logbook.take_problem() == ""
    assert not list(home.glob("*damaged*"))


@pytest.mark.parametrize("start", [b"", b"a wreck"], ids=["new logbook", "damaged logbook"])
def test_two_games_at_once_lose_no_flight(start, tmp_path):
    if start:
        (tmp_path / "logbook.sqlite").write_bytes(start)
    with ExitStack() as running:
        writers = [running.enter_context(ready_writer(tmp_path, seed, 50)) for seed in (0, 50)]
        for writer in writers:
            writer.stdin.write(b"\n")
        assert [writer.wait() for writer in writers] == [0, 0]
    assert sorted(logged_seeds(tmp_path)) == list(range(100))
    assert b"".join(path.read_bytes() for path in tmp_path.glob("*damaged*")) == start

"""Replays: what is written is read back, and what people edit works or is explained."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonlander import Thrusters
from moonlander.errors import BadInputError
from moonlander.flight.flight import Flight
from moonlander.flight.replay.replay import (
    MAX_BYTES,
    Replay,
    export_replay,
    read_replay,
    require_replaceable,
    write_replay,
)
from moonlander.flight.replay.text import MAX_TICKS, Results
from moonlander.modes.games.course import MODE as COURSE
from moonlander.modes.registry import find_mode, mode_names
from tests.flight.permissions import ordinary_user

LEFT, BOTH, NONE = Thrusters(left=True), Thrusters(left=True, bottom=True), Thrusters()
FIELDS = {
    "format": 1,
    "mode": "course",
    "seed": 7,
    "keys": [[2, "L"], [1, ""], [1, "LD"]],
    "outcome": "landed",
    "fuel": 452,
}
CLEAN = json.dumps(FIELDS, indent=1)
REPLAY = Replay(COURSE, 7, (LEFT, LEFT, NONE, BOTH), Results("landed", 452))

any_keys = st.builds(Thrusters, left=st.booleans(), right=st.booleans(), bottom=st.booleans())


def edited(without="", **changes):
    fields = {name: value for name, value in (FIELDS | changes).items() if name != without}
    return json.dumps(fields, ensure_ascii=False).encode()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "flight.json"


@given(st.integers(0, 2**63 - 1), st.lists(any_keys, max_size=40))
def test_any_seed_and_keys_survive_the_round_trip(seed, keys):
    replay = Replay(COURSE, seed, tuple(keys))
    assert Replay.from_json(replay.to_json().encode()) == replay


@pytest.mark.parametrize("name", mode_names())
def test_a_flight_in_any_mode_is_flown_again_exactly(name, path):
    flight = Replay(find_mode(name), 3, (LEFT, BOTH, NONE, BOTH)).fly()
    write_replay(path, Replay.of(flight))
    replay = read_replay(path)
    assert replay.results == Results.of(flight.status)
    assert (replay.fly().status, list(replay.keys)) == (flight.status, flight.keys)


def test_results_are_those_that_the_mode_has():
    def written(name):
        return json.loads(Replay.of(Replay(find_mode(name), 3, ()).fly()).to_json())

    assert list(written("course")) == list(FIELDS)
    assert written("taxi")["fuel"] is None
    assert (written("arcade")["level"], written("arcade")["score"]) == (1, 0)


def test_an_unfinished_flight_records_no_results():
    assert Replay.of(Flight(COURSE, 7, [LEFT])) == Replay(COURSE, 7, (LEFT,))


def test_keys_stay_released_after_the_last_run():
    script = REPLAY.script()
    assert [next(script) for _ in range(6)] == [LEFT, LEFT, NONE, BOTH, NONE, NONE]


def test_a_replay_that_never_ends_is_given_up_after_six_hours_of_flying():
    with pytest.raises(BadInputError, match="still flying at the limit of 43,200 ticks"):
        Replay(find_mode("taxi"), 0, (BOTH,) * MAX_TICKS).fly()


def test_no_replay_flies_on_past_the_limit_of_ticks(monkeypatch):
    monkeypatch.setattr("moonlander.flight.replay.replay.MAX_TICKS", 1000)
    with pytest.raises(BadInputError, match="still flying at the limit of 1,000 ticks"):
        Replay(find_mode("taxi"), 0, (BOTH,) * 500).fly()


EDITS = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "lower case": CLEAN.lower().encode(),
    "upper case": CLEAN.upper().encode(),
    "field order": json.dumps(dict(reversed(FIELDS.items()))).encode(),
    "key order": edited(keys=[[2, "L"], [1, " "], [1, "d l"]]),
    "split and empty runs": edited(keys=[[1, "L"], [0, "R"], [1, "L"], [1, ""], [1, "LD"]]),
    "12.0": edited(format=1.0, seed=7.0, fuel=452.0, keys=[[2.0, "L"], [1, ""], [1, "LD"]]),
    "notes": edited(pilot="José", more={"seed": 1, "keys": None}),
    "notes named as arcade's results": edited(level="hard", score="A+"),
    "a note twice": b'{"note": 1, "note": 2,' + edited()[1:],
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_file_reads_as_the_clean_one(edit, path):
    path.write_bytes(EDITS[edit])
    assert read_replay(path) == REPLAY


def test_outcome_and_fuel_are_optional():
    assert Replay.from_json(edited(without="fuel", outcome=None)).results == Results()


FAULTS = [
    (b"", "the file is empty"),
    (b"\xef\xbb\xbf \r\n", "the file is empty"),
    (b"hello", "not valid JSON at line 1, column 1: expecting value at 'hello'"),
    (b'{"format": 1,\n}', "remove the comma"),
    (b"{'format': 1}", "double quotes"),
    (edited() * 2, "extra data"),
    (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
    (b"[" * 100_000, "nested too deeply"),
    (b'{"seed": ' + b"9" * 5000 + b"}", "too many digits"),
    (b"[]", "a replay is a JSON object"),
    (b'{"format": 2}', "format 2 is newer"),
    (b'{"seed": 8,' + edited()[1:], '"seed" appears twice'),
    *[(edited(without=name), f'"{name}" is missing') for name in list(FIELDS)[:4]],
    (edited(format=0), '"format" must be 1, not 0'),
    (edited(mode="lunar"), "unknown mode 'lunar'; the modes are course"),
    (edited(mode=[]), '"mode" must be a name'),
    (edited(seed="7"), "\"seed\" must be a whole number, not the text '7'"),
    (edited(seed=True), '"seed" must be a whole number, not true'),
    (edited(seed=-1), '"seed" must be 0 or more, not -1'),
    (edited(seed=2**63), '"seed" must be at most 9223372036854775807'),
    (edited(seed=2.0**53), '"seed" must be a whole number'),
    (edited(keys="LLD"), '"keys" must be a list of runs'),
    (edited(keys=[12, "L"]), 'run 1 of "keys": it must be a pair'),
    (edited(keys=[[1, ""], [-3, "L"]]), 'run 2 of "keys": the tick count must be 0 or more'),
    (edited(keys=[[1.5, "L"]]), "must be a whole number, not 1.5"),
    (edited(keys=[[float("nan"), "L"]]), "must be a whole number, not nan"),
    (edited(keys=[[1, "U"]]), "L, R and D at most once each"),
    (edited(keys=[[1, "LL"]]), "not the text 'LL'"),
    (edited(keys=[[1, None]]), "not null"),
    (edited(keys=[[MAX_TICKS, ""], [1, "L"]]), "limit of 1,000,000 ticks"),
    (edited(keys=[[10**30, ""]]), "limit of 1,000,000 ticks"),
    (edited().ljust(MAX_BYTES + 1), "limit of 4,000,000 bytes"),
    (edited(outcome="flying"), '"outcome" must be "landed" or "crashed"'),
    (edited(fuel={}), '"fuel" must be a whole number, not an object'),
    (edited(mode="arcade", score="A+"), '"score" must be a whole number'),
]


@pytest.mark.parametrize(("data", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_faulty_file_is_named_with_its_fault(data, cause, path):
    path.write_bytes(data)
    with pytest.raises(BadInputError) as refusal:
        read_replay(path)
    assert str(refusal.value).startswith(f"{path}: ")
    assert cause in str(refusal.value)


def test_a_file_cut_anywhere_is_called_cut_short():
    for length in range(1, len(CLEAN)):
        with pytest.raises(BadInputError, match="cut short"):
            Replay.from_json(CLEAN[:length].encode())


def test_a_file_at_both_limits_is_read(path):
    path.write_bytes(edited(keys=[[MAX_TICKS, "L"]]).ljust(MAX_BYTES))
    assert len(read_replay(path).keys) == MAX_TICKS


def test_a_folder_or_a_missing_file_cannot_be_read(path):
    with pytest.raises(BadInputError, match="it is a folder"):
        read_replay(path.parent)
    with pytest.raises(BadInputError, match="no such file"):
        read_replay(path)


@pytest.mark.parametrize(("limit", "value"), [("MAX_TICKS", 3), ("MAX_BYTES", 50)])
def test_nothing_is_written_that_could_not_be_read(limit, value, path, monkeypatch):
    monkeypatch.setattr(f"moonlander.flight.replay.replay.{limit}", value)
    with pytest.raises(BadInputError, match="over a replay's limit"):
        write_replay(path, REPLAY)
    assert not path.exists()


def test_a_failed_write_leaves_the_old_file_and_nothing_else(path, monkeypatch):
    def fill_the_disk(_):
        raise OSError(28, "No space left on device")

    path.write_text(CLEAN)
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(BadInputError, match="no space left"):
        write_replay(path, REPLAY)
    assert [file.read_text() for file in path.parent.iterdir()] == [CLEAN]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and permissions")
def test_writing_keeps_a_link_and_the_permissions(path):
    path.touch(0o600)
    link = path.with_name("link.json")
    link.symlink_to(path)
    write_replay(link, REPLAY)
    assert (read_replay(path), path.stat().st_mode & 0o777) == (REPLAY, 0o600)


def test_checking_a_path_changes_nothing(path):
    path.write_text(CLEAN)
    require_replaceable(path)
    require_replaceable(path.with_name("new.json"))
    assert [file.read_text() for file in path.parent.iterdir()] == [CLEAN]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "it is a folder"),
        ("missing/flight.json", "no such folder"),
        ("file/flight.json", "a file is where a folder should be"),
        ("file/deeper/flight.json", "a file is where a folder should be"),
        (os.devnull, "not an ordinary file"),
        ("x" * 300, "cannot write"),
    ],
)
def test_an_unwritable_path_is_refused(name, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    with pytest.raises(BadInputError, match=cause):
        require_replaceable(Path(name))


def test_a_read_only_file_or_folder_is_refused():
    with ordinary_user() as folder:
        (folder / "kept.json").touch(0o444)
        with pytest.raises(BadInputError, match="permission denied"):
            require_replaceable(folder / "kept.json")
        folder.chmod(0o555)
        with pytest.raises(BadInputError, match="permission denied"):
            require_replaceable(folder / "new.json")


@pytest.mark.parametrize(
    "old", [b"", edited(mode="my own"), EDITS["UTF-16"]], ids=lambda old: len(old)
)
def test_an_empty_file_or_any_replay_is_replaced(old, path):
    path.write_bytes(old)
    write_replay(path, REPLAY._replace(seed=8))
    assert read_replay(path).seed == 8


def test_a_file_that_has_turned_into_something_else_is_not_replaced(path):
    require_replaceable(path)
    path.write_text("my essay")
    with pytest.raises(BadInputError, match="it is not a replay"):
        write_replay(path, REPLAY)
    assert path.read_text() == "my essay"


def test_each_export_is_a_new_file_in_the_data_folder(home):
    first, second = export_replay(REPLAY), export_replay(REPLAY)
    assert (first, second.name) == (home / "replays" / "course-7-1.json", "course-7-2.json")
    assert read_replay(first) == read_replay(second) == REPLAY
    assert export_replay(REPLAY._replace(mode=COURSE._replace(name="../a?"))).parent == first.parent


def test_an_export_that_cannot_be_written_says_why(home):
    home.mkdir()
    (home / "replays").touch()
    with pytest.raises(BadInputError, match="a file is where a folder should be"):
        export_replay(REPLAY)

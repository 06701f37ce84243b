"""No file can make the program malfunction. The replay tests try many more than these."""

import pytest

from moonlander.cli import main

pytestmark = pytest.mark.rule("robust")

REPLAY = b'{"format": 1, "mode": "course", "seed": 7, "keys": [[12, "L"]]}'


@pytest.fixture
def check(tmp_path):
    def check(content):
        path = tmp_path / "flight.json"
        path.write_bytes(content)
        return main(["replay", str(path), "--check"])

    return check


def test_a_good_replay_is_flown(check, capsys):
    assert check(REPLAY) == 0
    assert "crashed" in capsys.readouterr().out


@pytest.mark.parametrize(
    "content",
    [b"", REPLAY[:30], b"\x89PNG\xff\x00", b"[" * 50_000, REPLAY.replace(b"12", b"-12")],
    ids=["empty", "cut short", "a picture", "deeply nested", "a negative count"],
)
def test_a_bad_replay_gets_a_short_message_that_names_it(check, capsys, content):
    assert check(content) == 2
    complaint = capsys.readouterr().err
    assert "flight.json" in complaint
    assert len(complaint.splitlines()) <= 2

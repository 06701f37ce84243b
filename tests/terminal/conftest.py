"""Plays a terminal game through the command line, in this process."""

import io
from typing import NamedTuple

import pytest

from moonlander.cli import main


class Transcript(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def rows(self):
        """The readings at each time: altitude, speed, fuel, and the game's extra columns."""
        lines = [line.partition("Burn")[0].split() for line in self.flight.splitlines()]
        return {int(cells[0]): cells[1:] for cells in lines if cells and cells[0].isdigit()}

    @property
    def flight(self):
        return self.out.partition("Altitude (")[0]

    @property
    def result(self):
        return self.flight.strip().splitlines()[-2]

    @property
    def prompts(self):
        return [line for line in self.out.splitlines() if "?" in line]


@pytest.fixture(scope="session")
def text():
    def text(options, burns=None, typed=b""):
        argv = ["text", *options.split(), *([] if burns is None else [f"--burns={burns}"])]
        out, err = io.StringIO(), io.StringIO()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
            patch.setattr("sys.stdout", out)
            patch.setattr("sys.stderr", err)
            code = main(argv)
        return Transcript(code, out.getvalue(), err.getvalue())

    return text

"""The altitude chart, and the sample in the docs."""

import re
from decimal import Decimal
from pathlib import Path

import pytest

from moonlander.terminal.chart import chart

DOCS = Path(__file__).parents[2] / "docs" / "terminal.md"


def plot(altitudes, burn_times=()):
    lines = chart([Decimal(altitude) for altitude in altitudes], set(burn_times)).splitlines()
    return [line.partition("|")[2] for line in lines if "|" in line], lines


def test_each_second_is_marked_at_its_height_and_below_ground_is_drawn_at_0():
    rows, lines = plot([60, 90, 30, -40], burn_times=[0])
    marks = {number: row for number, row in enumerate(rows) if row}
    assert marks == {0: "   o", 3: "^", 6: "      o", 9: "         o"}
    assert (lines[1].split()[0], lines[-1].split()) == ("90", ["0", "3", "s"])


@pytest.mark.parametrize("seconds", [1, 2, 19, 20, 59, 60, 61, 10_000])
def test_a_flight_of_any_length_fits_and_shows_its_start_its_end_and_a_single_burn(seconds):
    rows, lines = plot(range(seconds, -1, -1), burn_times=[seconds - 1])
    assert max(map(len, lines)) < 80
    assert rows[0][0] != " "
    assert len(rows[-1]) == max(map(len, rows))
    assert "".join(rows).count("^") == 1


def test_the_sample_in_the_docs_is_what_the_game_prints(text):
    sample = re.search(r'\$ moonlander text mars --burns "(.*?)"\n(.*?)```', DOCS.read_text(), re.S)
    assert text("mars", sample[1]).out == sample[2]

"""docs/rules.md describes the program as it is."""

import doctest
import re
from pathlib import Path

import pytest

import moonlander
from tests.acceptance.scenario import near_deck
from tools.acceptance.rulebook import ASSIGNMENT, OURS

PATH = Path(__file__).parents[2] / "docs/rules.md"
PAGE = PATH.read_text(encoding="utf-8")


def test_it_lists_the_same_rules_from_the_same_sources_as_the_acceptance_report():
    rows = re.findall(r"^\| `([a-z-]+)` \| (assignment|ours) \|", PAGE, re.MULTILINE)
    assert dict(rows) == dict.fromkeys(ASSIGNMENT, "assignment") | dict.fromkeys(OURS, "ours")


def test_its_worked_examples_are_true():
    rows = re.findall(r"^\| (\S+), (\S+) \| (\S+), (\S+) \| (\w+) \|", PAGE, re.MULTILINE)
    assert len(rows) == 9
    for *start, outcome in rows:
        assert near_deck(*map(float, start)).fly().outcome == outcome


def test_its_code_runs_as_shown():
    failed, attempted = doctest.testfile(str(PATH), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


@pytest.mark.parametrize("name", moonlander.__all__)
def test_it_names_every_public_class_method_and_helper(name):
    methods = [method for method in vars(getattr(moonlander, name)) if not method.startswith("_")]
    assert [word for word in (name, *methods) if not re.search(rf"[` ]{word}[`(]", PAGE)] == []

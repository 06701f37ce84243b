"""The examples in the docstrings are true."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

import moonlander

ROOT = Path(moonlander.__file__).parent
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts)
    for path in sorted(ROOT.rglob("*.py"))
    if ">>>" in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_the_examples_in_a_module(name):
    failed, attempted = doctest.testmod(import_module(name))
    assert failed == 0 < attempted


def test_the_package_lists_its_interface_and_has_nothing_else():
    assert set(moonlander.__all__) <= set(dir(moonlander))
    assert all(getattr(moonlander, name).__name__ == name for name in moonlander.__all__)
    assert not hasattr(moonlander, "draw_lander")

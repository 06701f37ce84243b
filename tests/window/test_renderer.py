"""The renderer's real pixels. painter.py paints them; in its images, y points up."""

import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageOps

from moonlander.drawing import palette
from tests.window.real import find
from tools.desktop import Desktop


@pytest.fixture(scope="module")
def folder(require, tmp_path_factory):
    require("Xvfb")
    folder = tmp_path_factory.mktemp("painted")
    with Desktop(400, 300) as desktop:
        painter = desktop.start(sys.executable, Path(__file__).with_name("painter.py"), folder)
        _, errors = painter.communicate(timeout=120)
    assert painter.returncode == 0, errors
    return folder


@pytest.fixture
def painted(folder):
    return lambda name: Image.open(folder / f"{name}.png").convert("RGB")


def differing(first, second):
    """How many pixels differ by more than rounding."""
    return sum(ImageChops.difference(first, second).convert("L").histogram()[5:])


def test_scenery_that_has_scrolled_is_the_same_as_scenery_painted_afresh(painted):
    assert len(painted("cut").getcolors(10_000)) > 100
    assert differing(painted("panned"), painted("cut")) < 20  # of 60,000, at facets' edges


def test_a_craft_passes_under_an_overlay_whether_or_not_its_pixels_are_kept(painted):
    assert find(painted("settled overlay"), palette.GOOD) == (90, 90, 100, 110)
    assert differing(painted("settled overlay"), painted("fresh overlay")) == 0


def test_a_kept_overlay_changes_and_closes_at_once(painted):
    words = 105, 115, 160, 135
    assert len(painted("settled overlay").crop(words).getcolors()) > 10
    assert len(painted("changed overlay").crop(words).getcolors()) == 1
    assert find(painted("changed overlay"), palette.CAUTION) == (150, 60, 160, 70)
    assert find(painted("closed overlay"), palette.GOOD) == (90, 90, 110, 110)


def test_the_dashboard_spans_the_window_and_cuts_actors_off(painted):
    assert painted("dashboard").crop((0, 0, 300, 30)).getcolors() == [(9000, palette.FAINT[:3])]
    assert find(painted("dashboard"), palette.GOOD) == (60, 30, 70, 100)


def test_a_line_is_smooth_and_as_wide_when_mirrored(painted):
    assert len(painted("line").getcolors()) > 2
    assert differing(ImageOps.mirror(painted("mirrored line")), painted("line")) < 20  # its ends


def test_every_letter_is_on_whole_pixels_six_tenths_of_its_size_apart(painted):
    letters = {painted("text").crop((x, 95, x + 6, 115)).tobytes() for x in range(70, 190, 6)}
    assert [any(letter) for letter in letters] == [True]


def test_odd_sizes_and_a_reset_viewport_leave_no_trace(painted):
    assert differing(painted("text after resizing"), painted("text")) == 0


def test_a_shader_that_the_driver_refuses_gives_its_log(folder):
    assert "error" in (folder / "error.txt").read_text().split("#version")[0]

"""A real window's pixels show the game. It opens on Xvfb or, without that, on the desktop."""

import json
import os
import shutil
from contextlib import ExitStack

import pytest
from PIL import Image

from moonlander import Point
from moonlander.drawing import palette
from moonlander.drawing.frame import LARGE
from tests.acceptance.full_game import OVER_THE_DECK
from tests.acceptance.photographer import CANNOT_OPEN, SCALE
from tests.acceptance.scenario import deck_of, new_ground
from tools.desktop import Desktop
from tools.scratch import ROOT, run_python

pytestmark = pytest.mark.rule("opengl")


class Photo:
    """One moment's pixels, by their place in the world, and the places where the Game drew."""

    def __init__(self, folder, name):
        with Image.open(folder / f"{name}.bmp") as image:
            self._image = image.copy()
        self.places = json.loads((folder / f"{name}.json").read_text())

    def pixels(self, x, y, width, height):
        """The colours in the box with this centre and size, row by row."""
        left, top = round((x + 200 - width / 2) * SCALE), round((200 - y - height / 2) * SCALE)
        data = self._image.crop((left, top, left + width * SCALE, top + height * SCALE)).tobytes()
        return list(zip(data[0::3], data[1::3], data[2::3], strict=True))

    def area_of(self, colour, *box):
        """How much of a box is close to this colour, in the world's square pixels."""
        return sum(is_like(pixel, colour) for pixel in self.pixels(*box)) / SCALE**2

    def width_of(self, colour, x, y, width, height):
        """The distance from the leftmost pixel of this colour in a box to the rightmost."""
        pixels = enumerate(self.pixels(x, y, width, height))
        columns = [index % (width * SCALE) for index, pixel in pixels if is_like(pixel, colour)]
        return (max(columns) - min(columns)) / SCALE if columns else 0

    def brightness(self, x, y):
        return sorted(map(sum, self.pixels(x, y, 4, 4)))[8 * SCALE**2]  # the median ignores a star


def is_like(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour[:3], strict=True)) < 45


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("photos")
    with ExitStack() as stack:
        display = stack.enter_context(Desktop()).env if shutil.which("Xvfb") else {}
        script = "-m", "tests.acceptance.photographer", folder
        done = run_python(ROOT, *script, MOONLANDER_HOME=str(folder / "home"), **display)
    if done.returncode == CANNOT_OPEN:
        stop = pytest.fail if "CI" in os.environ else pytest.skip
        stop(f"needs a desktop or Xvfb: {done.stdout.splitlines()[0]}")
    if done.returncode:
        last_line = done.stderr.strip().rpartition("\n")[2]
        pytest.fail(f"the window ended with code {done.returncode}: {last_line}\n{done.stderr}")
    return lambda name: Photo(folder, name)


@pytest.mark.parametrize("moment", ["falling", "landed"])
def test_the_lander_is_where_the_game_says(photo, moment):
    x, y = photo(moment).places["lander"]
    assert photo(moment).area_of(palette.FOIL, x, y + 7, 14, 8) > 10


def test_a_flame_shows_under_it_only_while_it_burns(photo):
    is_lit = {}
    for moment in ("falling", "burning"):
        x, y = photo(moment).places["lander"]
        is_lit[moment] = photo(moment).area_of(palette.FLAME_CORE, x, y - 2, 6, 8) > 2
    assert is_lit == {"falling": False, "burning": True}


def test_the_rock_is_lit_under_a_dark_sky(photo):
    shot, ground = photo("falling"), new_ground(OVER_THE_DECK)
    surface = [(x, ground.getGround(Point(x, 0)).getY()) for x in range(-180, 181, 20)]
    lit = [shot.brightness(x, y - 8) > shot.brightness(x, y + 12) + 20 for x, y in surface]
    assert sum(lit) > 0.8 * len(surface)


def test_the_platform_is_green_from_end_to_end(photo):
    deck = *deck_of(OVER_THE_DECK), 60, 4
    width = new_ground().getPlatformWidth()
    assert photo("falling").width_of(palette.GOOD, *deck) == pytest.approx(width, abs=2)


def test_the_fuel_is_written_in_the_corner_and_changes(photo):
    x, y = photo("falling").places["number"]
    number = x + 12, y + 5, 26, 12
    assert photo("falling").area_of(palette.INK, *number) > 10
    assert photo("falling").pixels(*number) != photo("burning").pixels(*number)


@pytest.mark.parametrize(
    ("moment", "colour", "letters"),
    [("landed", palette.GOOD, 29), ("crashed", palette.DANGER, 17)],
    ids=["landed", "crashed"],
)
def test_each_ending_writes_a_line_as_long_as_its_message(photo, moment, colour, letters):
    x, y = photo(moment).places["message"]
    line = x, y + 7, 370, 20
    assert photo("falling").width_of(colour, *line) == 0
    assert photo(moment).width_of(colour, *line) == pytest.approx(letters * 0.6 * LARGE, rel=0.15)

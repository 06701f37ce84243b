"""`make pictures`: the README's animation and the docs' screenshots.

The game's own screens and renderer paint them in a real window. This script is the clock, so
each shows the same moment on any machine.
"""

import os
import shutil
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from moonlander.flight.flight import Flight
from moonlander.flight.logbook.logbook import Logbook
from moonlander.model.thrusters import NO_THRUST
from moonlander.modes.registry import missions
from tests.app.scenario import MODES, Player, arrows, stored_win
from tests.soak.monkey import Painter
from tools.desktop import Desktop

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
WIDTH, ANIMATION_WIDTH = 800, 600
FRAME_MILLISECONDS = 40
MISSIONS_FLOWN = 11


class Camera:
    """Photographs a Player's screen, in a window of its game's shape."""

    def __init__(self, desktop):
        self._desktop, self._painter = desktop, Painter()
        self._painter.window.set_location(0, 0)

    def shoot(self, player, width=WIDTH):
        view = player.status.view
        size = width, round(width * view.height / view.width)
        if size != self._painter.size:
            self._painter.resize(size)
            self._painter.paint(player.app)  # the new size takes hold with the next frame
        self._painter.paint(player.app)
        return self._desktop.screenshot().crop((0, 0, *size))

    def save(self, player, name):
        self.shoot(player).save(PICTURES / f"{name}.png", optimize=True)

    def close(self):
        self._painter.window.close()


@contextmanager
def playing(*arguments, flown=(), **options):
    """A Player whose logbook holds the stored wins of the modes that are named in `flown`."""
    with TemporaryDirectory() as home:
        os.environ["MOONLANDER_HOME"] = home
        for name in flown:
            Logbook(Path(home)).add(stored_win(name).fly(), run=name)
        with closing(Player(*arguments, **options)) as player:
            yield player


def animate_a_landing(camera):
    with playing(seed=2, autopilot=True) as player:
        player.tap("G").wait(3).tap("R")
        shots = [
            camera.shoot(player.frame(FRAME_MILLISECONDS / 1000), ANIMATION_WIDTH)
            for _ in range(8000 // FRAME_MILLISECONDS)
        ]
    first, *others = _in_256_colours(shots)
    options = {"append_images": others, "duration": FRAME_MILLISECONDS, "loop": 0}
    first.save(PICTURES / "flight.gif", save_all=True, **options)


def photograph_a_crash(camera):
    with playing(seed=7) as player:
        player.hold("LEFT").wait(0.4).release("LEFT").wait(1.3)
        player.hold("DOWN").wait(0.3).release("DOWN").arrive().wait(1.15)
        camera.save(player, "crash")


def photograph_the_menus(camera):
    with playing(flown=[*MODES, *(each.name for each in missions()[:MISSIONS_FLOWN])]) as player:
        camera.save(player.tap("T").wait(3), "title")
        camera.save(player.click("Missions"), "missions")


def photograph(camera, mode):
    replay = stored_win(mode)
    tick = _best_tick(replay)
    with playing(mode, replay.seed) as player:
        player.tap("ENTER").fly(replay.keys[:tick]).hold(*arrows(replay.keys[tick]))
        camera.save(player, mode)


def _best_tick(replay):
    """The middle of the first level's longest burn."""
    flight, burn, longest = Flight(replay.mode, replay.seed), [], []
    for tick, keys in enumerate(replay.keys):
        flight.step(keys)
        is_burning = flight.world.flames(NO_THRUST).isBottom() and not flight.status.score
        burn = [*burn, tick] if is_burning else []
        longest = max(burn, longest, key=len)
    return longest[len(longest) // 2]


def _in_256_colours(shots):
    """All with one palette, which keeps the file small."""
    (width, height), sample = shots[0].size, shots[::25]
    sheet = Image.new("RGB", (width * len(sample), height))
    for number, shot in enumerate(sample):
        sheet.paste(shot, (width * number, 0))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]


def main():
    if not shutil.which("Xvfb"):
        sys.exit("The pictures need Xvfb. On Debian or Ubuntu: sudo apt install xvfb")
    PICTURES.mkdir(exist_ok=True)
    with Desktop() as desktop:
        os.environ.update(desktop.env)
        with closing(Camera(desktop)) as camera:
            animate_a_landing(camera)
            photograph_a_crash(camera)
            photograph_the_menus(camera)
            for mode in MODES[1:]:
                photograph(camera, mode)


if __name__ == "__main__":
    main()

"""`make pictures`: the README's animation and the docs' screenshots, from the real window."""

import shutil
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from moonlander.flight.flight import Flight
from moonlander.flight.replay.replay import read_replay
from moonlander.model.thrusters import NO_THRUST
from moonlander.modes.registry import mode_names
from tools.desktop import GAME, PROGRAMS, Desktop, wait_until

ROOT = Path(__file__).parents[1]
PICTURES = ROOT / "docs" / "pictures"
SEED = "2"
WIDTH = 800
FRAME_MILLISECONDS = 40


@contextmanager
def window(*arguments, size=(WIDTH, WIDTH)):
    """A desktop that the game fills, from its first frame on."""
    with TemporaryDirectory() as home, Desktop(*size) as desktop:
        desktop.start(*GAME, *map(str, arguments), "--mute", MOONLANDER_HOME=home)
        wait_until(lambda: any(desktop.rows(size[1] - 5, size[1] - 4)[:3]), "the window")
        yield desktop


def animate_a_landing():
    with window("--seed", SEED, "--scale", 2, "--autopilot") as desktop:
        desktop.xdotool("key", "g", "sleep", 2.2, "key", "r")
        start, shots = time.monotonic(), []
        for number in range(7000 // FRAME_MILLISECONDS):
            time.sleep(max(start + number * FRAME_MILLISECONDS / 1000 - time.monotonic(), 0))
            shots.append(desktop.screenshot())
    palette = _palette_of(shots[::25])
    first, *others = (shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots)
    first.save(
        PICTURES / "flight.gif",
        save_all=True,
        append_images=others,
        duration=FRAME_MILLISECONDS,
        loop=0,
    )


def photograph_a_crash():
    with window("--seed", 7, "--scale", 2) as desktop:
        desktop.xdotool("keydown", "Left", "sleep", 0.4, "keyup", "Left", "sleep", 1.3)
        desktop.xdotool("keydown", "Down", "sleep", 0.3, "keyup", "Down", "sleep", 1.3)
        desktop.screenshot().save(PICTURES / "crash.png", optimize=True)


def photograph(mode):
    path = ROOT / "tests" / "modes" / "flights" / f"{mode}.json"
    replay = read_replay(path)
    view = replay.mode.start(replay.seed).status().view
    scale = WIDTH / view.width
    size = WIDTH, round(view.height * scale)
    with window("replay", path, "--scale", scale, size=size) as desktop:
        time.sleep(_best_tick(replay) / replay.mode.tick_rate)
        desktop.screenshot().save(PICTURES / f"{mode}.png", optimize=True)


def _best_tick(replay):
    """The middle of the first level's longest burn."""
    flight, burn, longest = Flight(replay.mode, replay.seed), [], []
    for tick, keys in enumerate(replay.keys, 1):
        flight.step(keys)
        is_burning = flight.world.flames(NO_THRUST).isBottom() and not flight.status.score
        burn = [*burn, tick] if is_burning else []
        longest = max(burn, longest, key=len)
    return (longest[0] + longest[-1] + 1) / 2


def _palette_of(shots):
    sheet = Image.new("RGB", (WIDTH * len(shots), WIDTH))
    for number, shot in enumerate(shots):
        sheet.paste(shot, (WIDTH * number, 0))
    return sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)


def main():
    if not all(map(shutil.which, PROGRAMS)):
        sys.exit("The pictures need Xvfb. On Debian or Ubuntu: sudo apt install xvfb xdotool")
    PICTURES.mkdir(exist_ok=True)
    animate_a_landing()
    photograph_a_crash()
    for mode in mode_names()[1:]:
        photograph(mode)


if __name__ == "__main__":
    main()

"""How long a player waits: for a flame, for the longest frame, for the logbook and for a seek."""

import time
from collections import defaultdict
from contextlib import contextmanager
from random import uniform
from statistics import median, quantiles

from moonlander.modes.registry import games
from tools.bench import flights
from tools.bench.window import FULL_HD, game

PRESSES = 40
ROUNDS = 3
_WHEEL_DOWN = 5  # X's number for it


def flame():
    """From a real press of Down, at a random moment, until a frame with the flame has flipped."""
    yield "Key to flame", "Median", "95th percentile"
    starts = {mode.name: ("--mode", mode.name) for mode in games()}
    starts["A mission"] = "--mission", flights.mission(night=True, camera=True).mission
    for name, arguments in starts.items():
        with game(*arguments) as window:
            window.settle()
            delays = [_time_to_flame(window) for _ in range(PRESSES)]
        yield name, _ms(median(delays)), _ms(quantiles(delays, n=20)[-1])


def longest():
    """The longest frame in the moments after each thing that a player does."""
    yield "Longest frame at 1920 x 1080", "Median", "Worst", "Worst, in frames at 60 Hz"
    found = defaultdict(list)
    with _large_game() as window:
        for _ in range(ROUNDS):
            found["New terrain"].append(_longest_after(window, "n", "Waiting"))
            window.tap("Return", then_wait=0.3)
            found["A crash, and its card"].append(_longest_in_crash(window))
            found["Rewind"].append(_longest_after(window, "b", "Waiting"))
            found["Opening the pause menu"].append(_longest_after(window, "p", "Paused"))
            found["Opening the help"].append(_longest_after(window, "h", "Help"))
            window.tap("Escape")
            found["Opening the title screen"].append(_longest_after(window, "t", "Title"))
            window.tap("Right")
            found["Opening the missions"].append(_longest_after(window, "Return", "MissionsPage"))
            window.tap("Escape", "Escape")
    with _large_game("--mode", "arcade") as window:
        for _ in range(ROUNDS):
            found["New terrain in arcade"].append(_longest_after(window, "n", "Waiting"))
        window.tap("Return", then_wait=0.3)
        found["The cut to arcade's close-up, and a crash"].append(_longest_in_crash(window))
    for name, seconds in found.items():
        yield name, *_spread(seconds)


def logbook():
    """The logbook page with 100,000 flights, and the viewer with a ten-minute run."""
    yield "The logbook at 1920 x 1080", "Median", "Worst", "Worst, in frames at 60 Hz"
    opening, scrolling = [], []
    with _large_game(**flights.full_logbook()) as window:
        window.tap("t", "Right", "Down", "Down", "Down", then_wait=0.3)
        for _ in range(ROUNDS):
            opening.append(_longest_after(window, "Return", "LogbookPage"))
            scrolling += _scroll(window)
            window.tap("Escape", then_wait=0.3)
    yield "Longest frame on opening 100,000 flights", *_spread(opening)
    yield "A frame while scrolling them", *_spread(scrolling)
    with _large_game("replay", flights.ten_minute_replay()) as window:
        waits, work = zip(*[_seek(window) for _ in range(PRESSES)], strict=True)
        assert max(frame.tick for frame in window.frames()) > 480 * flights.ARCADE.tick_rate
    yield "A seek in ten minutes of arcade, from click to picture", *_spread(waits)
    yield "Longest frame in such a seek", *_spread(work)


@contextmanager
def _large_game(*arguments, **env):
    with game(*arguments, **env) as window:
        window.resize(FULL_HD)
        window.settle()
        yield window


def _time_to_flame(window):
    window.tap("r", then_wait=uniform(0.08, 0.14))
    window.until(lambda frame: frame.screen == "Flying" and not frame.has_flame, "a dark engine")
    time.sleep(uniform(0, 1 / 30))
    start = time.monotonic()
    window.tap("Down", hold=0.02, then_wait=0)
    return window.until(lambda frame: frame.has_flame, "the flame", start).time - start


def _longest_since(window, start):
    return max(frame.work for frame in window.frames(start))


def _longest_after(window, key, screen):
    start = time.monotonic()
    window.tap(key, then_wait=0.5)
    window.until_screen(screen)
    return _longest_since(window, start)


def _longest_in_crash(window):
    start = time.monotonic()
    window.until_screen("Ending")
    time.sleep(1.6)
    return _longest_since(window, start)


def _scroll(window):
    """The work of each frame, under the wheel, a held key and jumps to both ends."""
    start = time.monotonic()
    for _ in range(30):
        window.set_button(True, _WHEEL_DOWN)
        window.set_button(False, _WHEEL_DOWN)
        time.sleep(1 / 30)
    window.tap("Next", hold=1)
    window.tap("End", "Prior", "Home", then_wait=0.2)
    frames = window.frames(start)
    assert len(frames) > 20, "the list did not scroll"
    return [frame.work for frame in frames]


def _seek(window):
    before = window.latest()
    left, right, y = before.track
    window.point(uniform(left, right), y)
    time.sleep(0.03)
    start = time.monotonic()
    window.set_button(True)
    window.set_button(False)
    time.sleep(0.2)
    moved = [frame for frame in window.frames(start) if frame.tick != before.tick]
    return (moved[0].time - start, _longest_since(window, start)) if moved else _seek(window)


def _spread(seconds):
    return _ms(median(seconds)), _ms(max(seconds)), f"{60 * max(seconds):.1f}"


def _ms(seconds):
    return f"{1000 * seconds:.1f} ms"

"""The window's benchmarks: input delay, CPU, tick rate and the longest frame."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import linear_regression, median, quantiles

from PIL import Image, ImageChops

from moonlander.modes.registry import find_mode, mode_names
from tools.bench.bench import FRAME, Result, Window, game, ms
from tools.desktop import Desktop

SIZE = 400, 400


def delay():
    """From a real press of Down to the flame's pixels, at random moments of the frame."""
    chance, delays = Random(), []
    with Desktop(*SIZE) as desktop:
        window = game(desktop)
        for _ in range(100):
            window.keys.hold("r", then_wait=chance.uniform(0.15, 0.25))
            assert not _shows_flame(desktop)
            start = time.monotonic()
            window.keys.set("Down", True)
            while not _shows_flame(desktop):
                assert time.monotonic() < start + 5, "no flame appeared"
                time.sleep(0.0002)
            delays.append(time.monotonic() - start)
            window.keys.set("Down", False)
    middle, late = median(delays), quantiles(delays, n=20)[-1]
    yield Result("Key to flame, median (frames at 60 Hz)", middle / FRAME, ms(middle), 1.2)
    yield Result("Key to flame, 95th percentile", late / FRAME, ms(late), 2)


def cpu():
    """Flights with guides on and a thruster firing for a third of the time, then two rests.

    The bare windows run meanwhile on displays of their own, so a busy spell affects all alike.
    """
    with Desktop(*SIZE) as first, Desktop(*SIZE) as second, Desktop(*SIZE) as third:
        window = game(first)
        window.keys.hold("g", then_wait=2.1)
        bare = Window(second, "tools.bench.bare", "60")
        flights = [_fly(window, bare) for _ in range(10)]
        bare_flips = bare.quit()["flips"]
        slow = Window(third, "tools.bench.bare", "30")
        window.keys.hold("r")
        window.keys.hold("p", then_wait=0.5)
        rests = {"paused": _watch(window, slow)}
        window.keys.hold("p", then_wait=6)
        rests["after an ending"] = _watch(window, slow)
        flips = window.quit()["flips"]
    ours, base = zip(*flights, strict=True)
    yield _compared("CPU a frame in flight", _a_frame(ours, flips), _a_frame(base, bare_flips), 3)
    yield _compared("CPU a second in flight, to bare at 60 Hz", _a_second(ours), _a_second(base))
    for what, (ours, base) in rests.items():
        label = f"CPU a second {what}, to bare at 30 Hz"
        yield _compared(label, _a_second([ours]), _a_second([base]), 0.3)


def longest_frame():
    """The longest stretch of work between two waits, at the usual scale."""
    with Desktop() as desktop:
        window = Window(desktop, "moonlander", "--time-work", "--scale", "2")
        start = time.monotonic()
        for _ in range(5):
            window.keys.hold("n", then_wait=0.2)
            window.keys.hold("Left", 0.3, then_wait=4)
            window.keys.hold("b", then_wait=0.5)
            window.keys.hold("o", then_wait=4)
        work = window.quit()["work"]
    longest = max(seconds for began, seconds in work if began > start)
    yield Result("Longest frame: new, crash, rewind, log (frames)", longest / FRAME, ms(longest), 2)


def tick_rate():
    """A minute of each mode, all at once."""
    with ThreadPoolExecutor(len(mode_names())) as pool:
        for name, rate in zip(mode_names(), pool.map(_rate_of, mode_names()), strict=True):
            error = abs(rate / find_mode(name).tick_rate - 1)
            yield Result(f"Tick rate error, {name} (%)", 100 * error, f"{rate:.3f} a second", 0.2)


def _shows_flame(desktop):
    """Whether anything below the lander's start is as red and as little blue as a flame."""
    strip = Image.frombytes("RGB", (SIZE[0], 20), desktop.rows(20, 40), "raw", "BGRX")
    red, _, blue = strip.crop((10, 0, 390, 20)).split()
    return ImageChops.subtract(red, blue).getextrema()[1] > 180


def _compared(what, ours, base, at_most=None):
    return Result(what, ours / base, ms(ours, base), at_most)


def _fly(window, bare):
    """Each window's clocks at the start and the end of one flight."""
    window.keys.hold("r", then_wait=0.1)
    starts = window.clocks(), bare.clocks()
    window.keys.hold("Left", 0.15, then_wait=0.95)
    window.keys.hold("Down", 0.5, then_wait=0.6)
    window.keys.hold("Right", 0.15, then_wait=0.05)
    return tuple(zip(starts, (window.clocks(), bare.clocks()), strict=True))


def _watch(window, bare):
    starts = window.clocks(), bare.clocks()
    time.sleep(4)
    return tuple(zip(starts, (window.clocks(), bare.clocks()), strict=True))


def _a_frame(spans, flips):
    frames = sum(start.wall <= flip < end.wall for start, end in spans for flip in flips)
    return sum(end.cpu - start.cpu for start, end in spans) / frames


def _a_second(spans):
    used = sum(end.cpu - start.cpu for start, end in spans)
    return used / sum(end.wall - start.wall for start, end in spans)


def _rate_of(mode):
    """Three flights of twenty seconds, each a climb; a line is fitted through its ticks' times."""
    with Desktop(*SIZE) as desktop:
        window = Window(desktop, "moonlander", "--mode", mode, "--mute")
        for _ in range(3):
            window.keys.hold("r")
            for _ in range(4):  # five presses in all: enough kicks, and a latching engine is on
                window.keys.hold("Down", then_wait=0.05)
            window.keys.hold("Down", 20)
        ticks = window.quit()["ticks"]
    starts = [index for index, (tick, _) in enumerate(ticks) if tick == 1]
    flights = [ticks[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)][-3:]
    return 3 / sum(linear_regression(*zip(*flight, strict=True)).slope for flight in flights)

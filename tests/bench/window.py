"""The window's benchmarks: input delay, CPU, tick rate and the longest frame."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import linear_regression, median, quantiles

from PIL import Image, ImageChops

from moonlander.modes.registry import find_mode, mode_names
from tests.bench.bench import FRAME, Result, Window, game, ms
from tests.desktop import Desktop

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
    """Flights with guides on and a thruster firing for a third of the time, then rests."""
    bare_frame, bare_second = _bare_cost(60)
    _, slow_second = _bare_cost(30)
    with Desktop(*SIZE) as desktop:
        window = game(desktop)
        window.keys.hold("g", then_wait=2.1)
        flights = [_fly(window) for _ in range(5)]
        window.keys.hold("p", then_wait=0.5)
        paused = _watch(window, 4)
        window.keys.hold("p", then_wait=6)
        ended = _watch(window, 4)
        flips = window.quit()["flips"]
    frame, second = _cost(flights, flips)
    yield Result("CPU a frame in flight", frame / bare_frame, ms(frame, bare_frame), 3)
    yield Result(
        "CPU a second in flight, to bare at 60 Hz", second / bare_second, ms(second, bare_second)
    )
    for what, span in (("paused", paused), ("after an ending", ended)):
        second = _cost([span], flips)[1]
        label = f"CPU a second {what}, to bare at 30 Hz"
        yield Result(label, second / slow_second, ms(second, slow_second), 0.3)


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


def _bare_cost(rate):
    with Desktop(*SIZE) as desktop:
        window = Window(desktop, "tests.bench.bare", str(rate))
        span = _watch(window, 8)
        return _cost([span], window.quit()["flips"])


def _fly(window):
    window.keys.hold("r", then_wait=0.1)
    start = window.clocks()
    window.keys.hold("Left", 0.15, then_wait=0.95)
    window.keys.hold("Down", 0.5, then_wait=0.6)
    window.keys.hold("Right", 0.15, then_wait=0.05)
    return start, window.clocks()


def _watch(window, seconds):
    start = window.clocks()
    time.sleep(seconds)
    return start, window.clocks()


def _cost(spans, flips):
    """CPU seconds a frame, and a second."""
    used = sum(end[1] - start[1] for start, end in spans)
    frames = sum(start[0] <= flip < end[0] for start, end in spans for flip in flips)
    return used / max(frames, 1), used / sum(end[0] - start[0] for start, end in spans)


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

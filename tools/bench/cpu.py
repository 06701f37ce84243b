"""CPU a second, against a bare window of the same size that runs at the same time."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import groupby, pairwise
from math import dist
from typing import NamedTuple

from moonlander.modes.registry import default_mode
from tools.bench import flights
from tools.bench.window import FULL_HD, NO_DEVICE, NULL_DEVICE, bare_like, game
from tools.desktop import wait_until

SECONDS = 4  # that each figure covers, at least
_SHORTEST_SPAN = 0.4  # seconds
_PATIENCE = 90
_MOUSE_RATE = 125  # reports a second


class Scenario(NamedTuple):
    """`script(window)` is repeated, and only those frames count for which `holds(before, now)`."""

    name: str
    arguments: tuple
    script: Callable
    holds: Callable
    env: dict = NO_DEVICE


def moving(only=""):
    """While the picture changes with every frame."""
    yield "CPU a second, to the bare window", "Default window", "1920 x 1080", "Frames a second"
    for scenario in _scenarios():
        if only in scenario.name:
            yield scenario.name, *_at_both_sizes(scenario)


def resting():
    """While nothing moves, in the game that has music, with a sound device open."""
    yield "CPU a second at rest, with sound on", "To the bare window", "Behind it"
    with game("--mode", "arcade", **NULL_DEVICE) as window, bare_like(window) as bare:
        window.settle()
        window.tap("Down", "p", hold=0.4)
        yield "Paused", *_at_rest(window, bare, "Paused")
        window.tap("h")
        yield "In a still menu", *_at_rest(window, bare, "Help")
        window.tap("Escape", "n")
        yield "Waiting for a key", *_at_rest(window, bare, "Waiting")
        window.tap("Down", hold=0.4)
        window.minimise()
        yield "Minimised in flight", *_at_rest(window, bare, "Flying")
        window.restore()
        window.tap("t", then_wait=0.5)
        window.minimise()
        yield "Minimised on the title screen", *_at_rest(window, bare, "Title")


def _scenarios():
    flying, ending, viewing = _on("Flying"), _on("Ending"), _on("Viewer")
    yield Scenario("course", (), _pulse, flying)
    yield Scenario("course, with sound", (), _pulse, flying, NULL_DEVICE)
    for name in ("vector", "toggle", "taxi"):
        yield Scenario(name, ("--mode", name), _pulse, flying)
    run = flights.arcade_run(1)
    arguments = "--mode", "arcade", "--seed", run.seed
    yield Scenario("arcade, while the camera moves", arguments, partial(_play, run), _pans)
    for name, night, camera in (
        ("A mission, while the camera moves", False, True),
        ("A mission at night", True, False),
    ):
        mode = flights.mission(night=night, camera=camera)
        script = partial(_play, flights.landing(mode))
        yield Scenario(name, ("--mission", mode.mission), script, _pans if camera else flying)
    yield Scenario("The title menu", (), _browse, _demo_moves)
    yield Scenario("The ending of a crash", (), partial(_end, ["r"]), ending)
    yield Scenario("The ending of a landing", (), partial(_end, ["r", "o"]), ending)
    short = flights.saved(flights.landing(default_mode()))
    yield Scenario("Scrubbing a course flight", ("replay", short), _scrub, viewing)
    long = flights.ten_minute_replay()
    yield Scenario("Scrubbing ten minutes of arcade", ("replay", long), _scrub, viewing)


def _on(screen):
    return lambda before, now: before.screen == now.screen == screen


def _pans(before, now):
    pixels = dist(before.view[:2], now.view[:2]) * now.size[0] / now.view[2]
    return before.screen == now.screen == "Flying" and pixels > 0.1


def _demo_moves(before, now):
    """The flight behind the title rests on the deck for a while, and then nothing is drawn."""
    return before.screen == now.screen == "Title" and now.time - before.time < 0.1


def _pulse(window):
    """A flight with a key down for a third of the time."""
    window.tap("r")
    for key, seconds in (("Left", 0.15), ("Down", 0.4), ("Right", 0.15), ("Down", 0.4)) * 2:
        window.tap(key, hold=seconds, then_wait=0.55)
        yield
        if window.latest().screen != "Flying":
            return


def _play(flight, window):
    return window.play(flight)


def _browse(window):
    if window.latest().screen != "Title":
        window.tap("t")
    window.tap("Down", then_wait=1)
    yield


def _end(keys, window):
    """Fly with no more than these keys, and watch until nothing moves."""
    window.tap(*keys, then_wait=0.15)
    window.until_screen("Ending")
    while window.frames(since=time.monotonic() - 0.2):
        time.sleep(0.2)
        yield


def _scrub(window):
    """Drag to the end and back, fast enough for a new tick in every frame of a short flight."""
    window.tap("Home", "Right")
    wait_until(lambda: window.latest().tick == 1, "the start of the flight", pause=0.05)
    left, right, y = window.latest().track
    window.point(left + 1, y)
    window.set_button(True)
    start = time.monotonic()
    for report, share in enumerate([*range(100), *range(100, 0, -1)]):
        window.point(left + (right - left) * share / 103, y)
        time.sleep(max(start + report / _MOUSE_RATE - time.monotonic(), 0))
    window.set_button(False)
    assert len({frame.tick for frame in window.frames(start)}) > 3, "the drag missed the timeline"
    yield


def _at_both_sizes(scenario):
    with game(*scenario.arguments, **scenario.env) as window, bare_like(window) as bare:
        window.settle()
        small = _compare(scenario, window, bare)
        window.resize(FULL_HD)
        bare.resize(FULL_HD)
        large = _compare(scenario, window, bare)
        assert window.latest().has_sound == (scenario.env is NULL_DEVICE)
    return small[0], large[0], f"{small[1]}; {large[1]}"


def _compare(scenario, window, bare):
    """Both windows' CPU, and their frame rates, over the same stretches of time."""
    spans = _run(scenario, window)
    ours, our_rate = _usage(window.frames(), spans)
    base, base_rate = _usage(bare.frames(), spans)
    return _ratio(ours, base), f"{our_rate:.0f} to {base_rate:.0f}"


def _run(scenario, window):
    """Repeat the script until there are enough stretches in which the scenario holds."""
    start = time.monotonic()
    while time.monotonic() < start + _PATIENCE:
        with closing(scenario.script(window)) as steps:
            for _ in steps:
                spans = list(_spans(window.frames(start), scenario.holds))
                if sum(end - begin for begin, end in spans) >= SECONDS:
                    return spans
    raise AssertionError(f"the game never stayed in the state: {scenario.name}")


def _spans(frames, holds):
    for is_held, group in groupby(pairwise(frames), lambda pair: holds(*pair)):
        pairs = list(group)
        begin, end = pairs[0][0].time, pairs[-1][1].time
        if is_held and end - begin >= _SHORTEST_SPAN:
            yield begin, end


def _usage(frames, spans):
    """CPU seconds a second, and frames a second."""
    runs = [[frame for frame in frames if begin <= frame.time <= end] for begin, end in spans]
    seconds = sum(run[-1].time - run[0].time for run in runs)
    cpu = sum(run[-1].cpu - run[0].cpu for run in runs)
    return cpu / seconds, sum(len(run) - 1 for run in runs) / seconds


def _at_rest(window, bare, screen):
    time.sleep(1.5)  # for the sound to die away
    assert window.latest().has_sound, "no sound device is open; is OpenAL installed?"
    start, before = time.monotonic(), (window.cpu(), bare.cpu())
    time.sleep(2)
    ours, base = window.cpu() - before[0], bare.cpu() - before[1]
    seconds = time.monotonic() - start
    assert window.latest().screen == screen
    return f"{ours / base:.2f}x", f"{1000 * ours / seconds:.1f} ms to {1000 * base / seconds:.0f}"


def _ratio(ours, base):
    return f"{ours / base:.2f}x ({1000 * ours:.0f} ms to {1000 * base:.0f})"

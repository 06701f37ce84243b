"""The guides on screen: a dashed coasting path, its point of impact, and the braking cue."""

from itertools import pairwise
from math import atan2, degrees, hypot

from moonlander.drawing import palette
from moonlander.drawing.frame import SMALL, Item, Sprite, Text
from moonlander.drawing.shapes import Shape, Stroke, faded
from moonlander.flight.flight import Flight
from moonlander.flight.guides import Cue, braking_cue, coasting_path
from moonlander.geometry.surface import XY
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.window.picture import PANEL_WIDTH

REACTION_FRAMES = 6  # the word comes this early, since people take about 0.2 s to react

_SECONDS_AHEAD = 20
_DASHES_PER_SECOND = 6
_FORECASTS_PER_SECOND = 15
_DASH = Shape((Stroke(((0, 0), (1, 0)), faded(palette.GUIDE, 0.6)),))
_CROSS = Shape(tuple(Stroke(((-3, y), (3, -y)), palette.GUIDE) for y in (-3, 3)))
_GATE = Shape(tuple(Stroke(((x * 12, 0), (x * 20, 0)), palette.CAUTION, 1.4) for x in (-1, 1)))


class PathGuide:
    """A flight's coasting path. While it coasts, the forecast holds and is only used up."""

    def __init__(self, flight: Flight) -> None:
        self._flight = flight
        self._made_at = self._holds_until = -1  # ticks
        self._marks: list[tuple[int, Item]] = []  # each shows until its tick

    def items(self) -> list[Item]:
        """The dashes and the cross, in world coordinates."""
        now = len(self._flight.keys)
        if now > self._holds_until or self._is_outdated():
            self._forecast(now)
        return [mark for tick, mark in self._marks if tick >= now]

    def _is_outdated(self) -> bool:
        since = self._flight.keys[self._made_at :]
        if since and since[-1] != NO_THRUST:  # in mid-burn, so the next would soon be outdated too
            return len(since) * _FORECASTS_PER_SECOND >= self._flight.mode.tick_rate
        return _has_thrust(since)

    def _forecast(self, now: int) -> None:
        rate = self._flight.mode.tick_rate
        stride, horizon = max(rate // _DASHES_PER_SECOND, 1), rate * _SECONDS_AHEAD
        path, hits = coasting_path(self._flight.world, horizon, stride)
        self._made_at = now
        self._holds_until = now + (len(path) * stride if hits else rate)
        size = self._flight.status.view.width / PANEL_WIDTH
        self._marks = [
            (now + number * stride, _dash(start, end, size))
            for number, (start, end) in enumerate(pairwise(path))
        ]
        if hits:
            impact = Sprite("impact", _CROSS, *path[-1], 0, (size, size))
            self._marks.append((self._holds_until, impact))


class BrakingGuide:
    """A course flight's braking cue. Every tick of thrust moves it, and coasting counts it down."""

    def __init__(self, flight: Flight) -> None:
        self._flight = flight
        self._made_at: int | None = None  # a tick
        self._cue: Cue | None = None

    def items(self) -> list[Item]:
        """The two bars and, when it is time, the word."""
        keys = self._flight.keys
        if self._made_at is None or _has_thrust(keys[self._made_at :]):
            game = self._flight.game()
            self._made_at, self._cue = len(keys), braking_cue(game) if game else None
        if self._cue is None:
            return []
        frames, x, y = self._cue
        frames_left = frames - (len(keys) - self._made_at)
        gate = Sprite("cue", _GATE, x, y)
        word = Text("cue", "BRAKE", x + (-54 if x > 0 else 24), y - 3, SMALL, palette.CAUTION)
        return [] if frames_left < 0 else [gate] if frames_left > REACTION_FRAMES else [gate, word]


def _has_thrust(keys: list[Thrusters]) -> bool:
    return keys.count(NO_THRUST) < len(keys)


def _dash(start: XY, end: XY, size: float) -> Item:
    """The first half of a move, or nothing of one that wraps around the sides."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = hypot(dx, dy) / 2 if abs(dx) < size * PANEL_WIDTH / 2 else 0
    return Sprite("path", _DASH, *start, degrees(atan2(dy, dx)), (length, size))

"""The guides on screen: a dashed coasting path, its point of impact, and the braking cue."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, hypot

from moonlander.app.scene.drawing import bounds_of
from moonlander.drawing import palette
from moonlander.drawing.frame import SMALL, Item, Sprite, Text
from moonlander.drawing.shapes import Shape, Stroke, faded
from moonlander.flight.flight import Flight
from moonlander.flight.guides import BrakeWarning, braking_cue, coasting_path
from moonlander.geometry.surface import XY
from moonlander.model.thrusters import NO_THRUST, Thrusters

_SECONDS_AHEAD = 20
_DASHES_PER_SECOND = 6
_FORECASTS_PER_SECOND = 15
_DASH = Shape((Stroke(((0, 0), (1, 0)), faded(palette.GUIDE, 0.6)),))
_CROSS = Shape(tuple(Stroke(((-3, y), (3, -y)), palette.GUIDE) for y in (-3, 3)))
_GATE = Shape(tuple(Stroke(((x * 12, 0), (x * 20, 0)), palette.CAUTION, 1.4) for x in (-1, 1)))


class Guides:
    """The guides of one Flight. While it coasts, the forecast holds and is only used up."""

    def __init__(self, flight: Flight) -> None:
        self._flight = flight
        self._made_at = self._holds_until = self._cued_at = -1  # ticks
        self._path: list[tuple[int, Item]] = []  # each mark shows until its tick
        self._warning = BrakeWarning()
        self._cue: list[Item] = []

    @property
    def flight(self) -> Flight:
        """The flight that they are for."""
        return self._flight

    @property
    def says_brake(self) -> bool:
        """Whether the word BRAKE is among the latest items."""
        return any(isinstance(item, Text) for item in self._cue)

    def items(self, unit: float) -> list[Item]:
        """All of them, in the world, where a unit of the panel is `unit` long."""
        now = len(self._flight.keys)
        if now > self._holds_until or self._is_outdated():
            self._forecast(now, unit)
        if now != self._cued_at:
            self._cued_at, self._cue = now, self._braking_cue(unit)
        return [mark for tick, mark in self._path if tick >= now] + self._cue

    def _is_outdated(self) -> bool:
        since: Sequence[Thrusters] = self._flight.keys[self._made_at :]
        if since and since[-1] != NO_THRUST:  # in mid-burn, so the next would soon be outdated too
            return len(since) * _FORECASTS_PER_SECOND >= self._flight.mode.tick_rate
        return since.count(NO_THRUST) < len(since)

    def _forecast(self, now: int, unit: float) -> None:
        rate = self._flight.mode.tick_rate
        stride, horizon = max(rate // _DASHES_PER_SECOND, 1), rate * _SECONDS_AHEAD
        path, hits = coasting_path(self._flight.world, horizon, stride)
        self._made_at = now
        self._holds_until = now + (len(path) * stride if hits else rate)
        longest = bounds_of(self._flight.status).width / 2  # a longer move wraps around the sides
        self._path = [
            (now + number * stride, _dash(start, end, unit))
            for number, (start, end) in enumerate(pairwise(path))
            if abs(end[0] - start[0]) < longest
        ]
        if hits:
            impact = Sprite("impact", _CROSS, *path[-1], 0, (unit, unit))
            self._path.append((self._holds_until, impact))

    def _braking_cue(self, unit: float) -> list[Item]:
        """Two bars where braking must begin and, when it is time, the word beside the craft."""
        game, status = self._flight.game(), self._flight.status
        if game is None:
            return []
        is_time, cue = self._warning.shows(game), braking_cue(game)
        if cue is None:
            return []
        items: list[Item] = [Sprite("cue", _GATE, cue.x, cue.y)]
        if is_time:
            is_on_right = status.x > status.view.left + status.view.width / 2
            x = min(cue.x, status.x) - 24 if is_on_right else max(cue.x, status.x) + 24
            y = max(cue.y, status.view.bottom + 40 * unit) - 3 * unit
            word = Text("cue", "BRAKE", x, y, SMALL, palette.CAUTION)
            items.append(word._replace(align="right") if is_on_right else word)
        return items


def _dash(start: XY, end: XY, unit: float) -> Item:
    """The first half of a move."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return Sprite("path", _DASH, *start, degrees(atan2(dy, dx)), (hypot(dx, dy) / 2, unit))

"""Where a craft flies: the ground, its pads, and sides that join up."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from moonlander.drawing.frame import Item, Role, Sprite
from moonlander.drawing.landscape import platform_shape, terrain_shape
from moonlander.drawing.scenery import far_hills_shape
from moonlander.geometry.exact import exact_sum
from moonlander.geometry.surface import XY, Surface
from moonlander.modes.mode import View, above_instruments

Edge = tuple[XY, XY]  # one side of a craft, measured from the middle of its base

_FROM_THE_MIDDLE = [0.5 + step / 40 for step in sorted(range(-20, 21), key=abs)]  # along an edge


class Pad(NamedTuple):
    """A flat deck centred on (x, y), solid down to the ground."""

    x: float
    y: float
    width: float
    multiplier: int = 1


class Site:
    """Ground that runs from x = 0 to the view's width, with pads on it. It never changes."""

    def __init__(self, view: View, ground: Iterable[XY], pads: Iterable[Pad]) -> None:
        self._view = above_instruments(view)
        self._ground = self._surface = Surface(ground)
        self._pads = tuple(pads)
        for pad in self._pads:
            self._surface = self._surface.with_pad(pad.x, pad.y, pad.width)
        # A copy on each side lets one sweep follow a craft across the join.
        skyline = self._surface.vertices
        self._solid = Surface((x + lap * view.width, y) for lap in (-1, 0, 1) for x, y in skyline)
        self._scenery: tuple[Item, ...] = ()

    @property
    def view(self) -> View:
        """The whole site, with room below it for the instruments."""
        return self._view

    @property
    def ground(self) -> Surface:
        """The ground without its pads."""
        return self._ground

    @property
    def surface(self) -> Surface:
        """The ground with its pads."""
        return self._surface

    @property
    def pads(self) -> tuple[Pad, ...]:
        """The places to land."""
        return self._pads

    @property
    def scenery(self) -> tuple[Item, ...]:
        """What it looks like. This is built on first use, since many flights are never drawn."""
        if not self._scenery:
            self._scenery = tuple(item._replace(role=Role.BACKDROP) for item in self._artwork())
        return self._scenery

    def wrap(self, x: float) -> float:
        """Where `x` is, once a craft that leaves by one side has come in by the other."""
        return exact_sum(x % self.view.width, 0.0) % self.view.width

    def altitude(self, x: float, y: float) -> float:
        """How far a point is above the ground or pad beneath it."""
        return exact_sum(y, -(self._solid.height_at(x) or 0.0))

    def nearest_pad(self, x: float) -> Pad:
        """The pad whose centre is nearest."""
        return min(self.pads, key=lambda pad: abs(self.offset(x, pad)))

    def offset(self, x: float, pad: Pad) -> float:
        """How far `x` is to the right of a pad's centre, by the shorter way round."""
        half = self.view.width / 2
        return exact_sum(self.wrap(x - pad.x + half), -half)

    def sweep(self, hull: Sequence[Edge], start: XY, move: XY) -> float | None:
        """How far (0 to 1) a hull gets along a move before it touches, if it does."""
        (x, y), (dx, dy) = start, move
        lowest = min(min(y0, y1) for (_, y0), (_, y1) in hull)
        if y + lowest + min(dy, 0.0) > self._solid.top + 1:
            return None
        legs = ceil(2 * abs(dx) / self.view.width) or 1  # each stays within the copies
        for leg in range(legs):
            place = self.wrap(x + dx * leg / legs), y + dy * leg / legs
            shares = [self._sweep_edge(edge, place, dx / legs, dy / legs) for edge in hull]
            if hits := [share for share in shares if share is not None]:
                return (leg + min(hits)) / legs
        return None

    def clearance(self, edge: Edge, place: XY) -> float:
        """How far an edge at any angle can sink before it touches."""
        (x0, y0), _ = edge
        depth = max(self.altitude(place[0] + x0, place[1] + y0), 0.0) + 1  # past its first end's
        return exact_sum(0.0, depth * (self._sweep_edge(edge, place, 0.0, -depth) or 0.0))

    def nearest_point(self, hull: Sequence[Edge], place: XY) -> XY:
        """The point of a hull that is nearest the surface. On a level, it is an edge's middle."""
        x, y = place
        points = [
            (x + x0 + (x1 - x0) * share, y + y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in hull
            for share in _FROM_THE_MIDDLE
        ]
        return min(points, key=lambda point: self.altitude(*point))

    def _artwork(self) -> tuple[Item, ...]:
        """Lit rock, with a platform for each pad."""
        rock = Sprite("terrain", terrain_shape(self.ground, self.view.bottom))
        return rock, *map(self._platform, self.pads)

    def _platform(self, pad: Pad) -> Sprite:
        depth = max(pad.y - (self._ground.height_at(pad.x) or 0.0), 2.0)
        return Sprite("platform", platform_shape(pad.width, depth), pad.x, pad.y)

    def _sweep_edge(self, edge: Edge, place: XY, dx: float, dy: float) -> float | None:
        ((x0, y0), (x1, y1)), (x, y) = edge, place
        return self._solid.sweep((x + x0, y + y0), (x + x1, y + y1), dx, dy)


class Plain(Site):
    """A flat floor at y = 0, with hills in the distance."""

    def __init__(self, view: View, pads: Iterable[Pad]) -> None:
        super().__init__(view, [(0, 0), (view.width, 0)], pads)

    def _artwork(self) -> tuple[Item, ...]:
        return Sprite("hills", far_hills_shape(self.view.width)), *super()._artwork()

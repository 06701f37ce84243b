"""The terrain and its landing platform."""

from __future__ import annotations

from copy import copy

from moonlander.drawing.helpers import drawGround, drawPlatform
from moonlander.geometry.checks import require_type
from moonlander.geometry.exact import exact_sum
from moonlander.geometry.point import Point
from moonlander.geometry.surface import Surface
from moonlander.model.rules import FOOT_REACH, LANDING_HEIGHT, PLATFORM_WIDTH
from moonlander.model.seeds import choose_seed, random_stream
from moonlander.model.terrain import SMALLEST_WORLD, build_surface, count_samples, generate_terrain

FARTHEST_CORNER = 50_000


class Ground:
    """Random terrain between two corners, with one platform and a deadly edge on each side."""

    __slots__ = (
        "_bottomRight",
        "_generation",
        "_ground",
        "_platform",
        "_seed",
        "_surface",
        "_topLeft",
        "_xSize",
    )

    def __init__(self, topLeft: Point, bottomRight: Point, *, seed: int | None = None) -> None:
        _requireCorners(topLeft, bottomRight)
        self._topLeft: Point = topLeft.copy()
        self._bottomRight: Point = bottomRight.copy()
        self._xSize: int = count_samples(topLeft, bottomRight)
        self._ground: tuple[float, ...]  # xSize heights, evenly spaced from left to right
        self._platform: Point
        self._surface: Surface  # the ground and the platform as one line
        self._seed: int = choose_seed(seed)
        self._generation: int = 0
        self.generateGround()

    def generateGround(self) -> None:
        """Replace the terrain and the platform with the seed's next."""
        self._generation += 1
        chance = random_stream(self._seed, self._generation)
        corners = self._topLeft, self._bottomRight
        self._ground, self._platform = generate_terrain(chance, *corners, self._xSize)
        self._surface = build_surface(self._ground, self._platform, *corners)

    def getCorners(self) -> tuple[Point, Point]:
        """The world's top left and bottom right corners."""
        return self._topLeft.copy(), self._bottomRight.copy()

    def getPlatformPosition(self) -> Point:
        """The centre of the deck."""
        return self._platform.copy()

    def getPlatformWidth(self) -> int:
        """The width of the deck."""
        return PLATFORM_WIDTH

    def getPeakHeight(self) -> float:
        """The y of the surface's highest point."""
        return self._surface.top

    def getSurface(self) -> Surface:
        """The terrain and the platform as one line, which never changes."""
        return self._surface

    def getGround(self, point: Point) -> Point:
        """The surface at the point's x: the deck over the platform, the floor outside the world."""
        require_type(point, Point, "point")
        return Point(point.getX(), self._heightAt(point.getX()))

    def getAltitude(self, point: Point) -> float:
        """How far the point is above the surface."""
        require_type(point, Point, "point")
        return exact_sum(-self._heightAt(point.getX()), point.getY(), "point")

    def isOverPlatform(self, point: Point) -> bool:
        """Whether the point is within the platform's horizontal bounds."""
        require_type(point, Point, "point")
        return abs(point.getX() - self._platform.getX()) <= PLATFORM_WIDTH / 2

    def isOnPlatform(self, point: Point) -> bool:
        """Whether the point touches the deck."""
        return self.isOverPlatform(point) and self.getAltitude(point) == 0

    def isAboveGround(self, point: Point) -> bool:
        """Whether the point is inside the edges, and above the terrain or on or above the deck."""
        isClear = self.getAltitude(point) > 0 or self.isOnPlatform(point)
        return isClear and self._isBetweenEdges(point.getX())

    def isOpenSky(self, start: Point, end: Point) -> bool:
        """Whether a move stays between the edges, and too high to touch or land on anything."""
        require_type(start, Point, "start")
        require_type(end, Point, "end")
        sky = self._surface.top + LANDING_HEIGHT
        left, right = self._topLeft.getX(), self._bottomRight.getX()
        return (
            start.getY() > sky
            and end.getY() > sky
            and left < start.getX() < right
            and left < end.getX() < right
        )

    def findContact(self, start: Point, end: Point) -> Point | None:
        """Where a lander moving from `start` to `end` first meets the surface or an edge."""
        require_type(start, Point, "start")
        require_type(end, Point, "end")
        x, y = start.getX(), start.getY()
        dx, dy = end.getX() - x, end.getY() - y
        toSurface = self._surface.sweep((x - FOOT_REACH, y), (x + FOOT_REACH, y), dx, dy)
        toEdge = self._sweepToEdge(x, end.getX())
        if toSurface is None and toEdge is None:
            return None
        share = min(share for share in (toSurface, toEdge) if share is not None)
        return Point(exact_sum(x, dx * share), exact_sum(y, dy * share))

    def findTouchingPoint(self, place: Point) -> Point:
        """The point of the base that touches, for a lander at a place that findContact gave."""
        require_type(place, Point, "place")
        if not self._isBetweenEdges(place.getX()):
            return place.copy()
        x, height = self._surface.highest_between(
            place.getX() - FOOT_REACH, place.getX() + FOOT_REACH
        )
        # Rounding can leave the base a hair above the slope that stopped it.
        return Point(x, min(place.getY(), height))

    def draw(self) -> None:
        """Draw the terrain, the edges and the platform."""
        drawGround(self._surface, self._topLeft, self._bottomRight)
        drawPlatform(self._platform, PLATFORM_WIDTH)

    def copy(self) -> Ground:
        """An independent Ground. It shares the members, which are replaced but never changed."""
        return copy(self)

    def _heightAt(self, x: float) -> float:
        height = self._surface.height_at(x)
        return self._bottomRight.getY() if height is None else height

    def _isBetweenEdges(self, x: float) -> bool:
        return self._topLeft.getX() < x < self._bottomRight.getX()

    def _sweepToEdge(self, startX: float, endX: float) -> float | None:
        """How far (0 to 1) a move gets before it reaches a side edge, if it does."""
        if not self._isBetweenEdges(startX):
            return 0.0
        if self._isBetweenEdges(endX):
            return None
        edge = (self._topLeft if endX < startX else self._bottomRight).getX()
        return (edge - startX) / (endX - startX)


def _requireCorners(topLeft: Point, bottomRight: Point) -> None:
    for name, corner in (("topLeft", topLeft), ("bottomRight", bottomRight)):
        require_type(corner, Point, name)
        if max(abs(corner.getX()), abs(corner.getY())) > FARTHEST_CORNER:
            raise ValueError(f"{name} must be within {FARTHEST_CORNER} of (0, 0), not {corner}")
    width = exact_sum(bottomRight.getX(), -topLeft.getX())
    height = exact_sum(topLeft.getY(), -bottomRight.getY())
    if min(width, height) < SMALLEST_WORLD:
        raise ValueError(
            f"topLeft must be at least {SMALLEST_WORLD} to the left of and above bottomRight, "
            f"but they are {topLeft} and {bottomRight}"
        )

"""The terrain and its landing platform."""

from __future__ import annotations

from copy import copy

from moonlander.drawing.helpers import drawGround, drawPlatform
from moonlander.geometry.checks import require_type, wrong_type
from moonlander.geometry.exact import exact_sum
from moonlander.geometry.point import Point
from moonlander.geometry.surface import Surface
from moonlander.model.rules import FOOT_REACH, LANDING_HEIGHT, PLATFORM_WIDTH
from moonlander.model.seeds import choose_seed, random_stream
from moonlander.model.terrain import generate_terrain

SMALLEST_WORLD = 80  # each way: room for the platform, and for the lander above the peaks
FARTHEST_CORNER = 50_000


class Ground:
    """Random terrain between two corners, with one platform and a deadly edge on each side."""

    __slots__ = (
        "_bottomRight",
        "_generation",
        "_ground",
        "_openSkyHeight",
        "_platform",
        "_seed",
        "_topLeft",
        "_xSize",
    )

    def __init__(self, topLeft: Point, bottomRight: Point, *, seed: int | None = None) -> None:
        _requireCorners(topLeft, bottomRight)
        self._topLeft: Point = topLeft.copy()
        self._bottomRight: Point = bottomRight.copy()
        self._xSize: float = bottomRight.getX() - topLeft.getX()
        self._seed: int = choose_seed(seed)
        self._generation: int = 0
        self._ground: Surface
        self._platform: Point
        self._openSkyHeight: float
        self.generateGround()

    def generateGround(self) -> None:
        """Replace the terrain and the platform with the seed's next."""
        self._generation += 1
        chance = random_stream(self._seed, self._generation)
        self._ground, self._platform = generate_terrain(
            chance, self._topLeft, self._bottomRight, self._xSize
        )
        self._openSkyHeight = self._ground.top + LANDING_HEIGHT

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
        return self._ground.top

    def getGround(self, point: Point) -> Point:
        """The surface at the point's x: the deck over the platform, the floor outside the world."""
        require_type(point, Point, "point")
        height = self._ground.height_at(point.getX())
        return Point(point.getX(), self._bottomRight.getY() if height is None else height)

    def getAltitude(self, point: Point) -> float:
        """How far the point is above the surface."""
        surface = self.getGround(point)
        return exact_sum(-surface.getY(), point.getY(), "point")

    def isOverPlatform(self, point: Point) -> bool:
        """Whether the point is within the platform's horizontal bounds."""
        require_type(point, Point, "point")
        return abs(point.getX() - self._platform.getX()) <= PLATFORM_WIDTH / 2

    def isAboveGround(self, point: Point) -> bool:
        """Whether the point is inside the edges, and above the terrain or on or above the deck."""
        altitude = self.getAltitude(point)
        isClear = altitude >= 0 if self.isOverPlatform(point) else altitude > 0
        return isClear and self._topLeft.getX() < point.getX() < self._bottomRight.getX()

    def isOpenSky(self, start: Point, end: Point) -> bool:
        """Whether a move stays between the edges, and too high to touch or land on anything."""
        if not isinstance(start, Point):
            raise wrong_type("start", "a Point", start)
        if not isinstance(end, Point):
            raise wrong_type("end", "a Point", end)
        left, right = self._topLeft.getX(), self._bottomRight.getX()
        return (
            start.getY() > self._openSkyHeight
            and end.getY() > self._openSkyHeight
            and left < start.getX() < right
            and left < end.getX() < right
        )

    def findContact(self, start: Point, end: Point) -> Point | None:
        """Where a lander moving from `start` to `end` first meets the surface or an edge."""
        require_type(start, Point, "start")
        require_type(end, Point, "end")
        x, y = start.getX(), start.getY()
        dx, dy = end.getX() - x, end.getY() - y
        toSurface = self._ground.sweep((x - FOOT_REACH, y), (x + FOOT_REACH, y), dx, dy)
        toEdge = self._sweepToEdge(x, end.getX())
        if toSurface is None and toEdge is None:
            return None
        share = min(share for share in (toSurface, toEdge) if share is not None)
        return Point(exact_sum(x, dx * share), exact_sum(y, dy * share))

    def draw(self) -> None:
        """Draw the terrain, the edges and the platform."""
        drawGround(self._ground, self._topLeft, self._bottomRight)
        drawPlatform(self._platform, PLATFORM_WIDTH)

    def copy(self) -> Ground:
        """An independent Ground. It shares the members, which are replaced but never changed."""
        return copy(self)

    def _sweepToEdge(self, startX: float, endX: float) -> float | None:
        """How far (0 to 1) a move gets before it reaches a side edge, if it does."""
        left, right = self._topLeft.getX(), self._bottomRight.getX()
        if not left < startX < right:
            return 0.0
        if left < endX < right:
            return None
        edge = left if endX <= left else right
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

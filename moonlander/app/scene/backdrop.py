"""What surrounds a game's own scenery: the sky, the land beyond its edges, and the night."""

from functools import lru_cache
from math import ceil
from random import Random

from moonlander.app.scene.drawing import bounds_of, deck_of
from moonlander.drawing import palette
from moonlander.drawing.frame import Item, Role, Sprite
from moonlander.drawing.landscape import (
    edges_shape,
    hazy_range,
    lamplight,
    platform_shape,
    terrain_shape,
)
from moonlander.drawing.scenery import traced_ground_shape
from moonlander.drawing.shapes import Colour, Shape, faded
from moonlander.drawing.sky import earth, sky_items
from moonlander.drawing.symbols import GLOW, block
from moonlander.flight.flight import Flight
from moonlander.geometry.relief import moonscape
from moonlander.geometry.surface import Surface
from moonlander.geometry.view import View
from moonlander.modes.mode import Status
from moonlander.window.picture import visible

_BEYOND = (128, 132, 158, 255)  # tints
_NIGHT = (34, 38, 58, 255)
_NIGHT_SKY = (130, 130, 150, 255)
_LAMP = (150, 180, 235, 255)
_FIRELIGHT = (255, 190, 120, 255)

_SHAKE_ROOM = 12  # scenery goes on this far past the window, for when the picture shakes
_SEGMENTS = 32  # in a stretch of land beyond an edge
_MOST_STRETCHES = 12
_FAR_RANGE_LENGTH, _FAR_SEGMENTS = 1.9, 48  # in widths of the world
_BEACON_REACH, _LAMP_REACH, _FLAME_REACH = 44, 44, 96


def backdrop(
    flight: Flight, scenery: tuple[Item, ...], home: View, aspect: float
) -> tuple[Item, ...]:
    """A game's scenery, and all that can show around it. `home` has the size of its first view."""
    mode, status = flight.mode, flight.status
    bounds, shown = bounds_of(status), visible(home, aspect)
    across = (shown.width - home.width) / 2 + _SHAKE_ROOM
    up = (shown.height - home.height) / 2 + _SHAKE_ROOM
    area = View(
        bounds.left - across, bounds.bottom - up, bounds.width + 2 * across, bounds.height + 2 * up
    )
    home = home._replace(left=bounds.left, bottom=bounds.bottom)
    sky: list[Item] = []
    land: list[Item] = list(scenery)
    if mode.starry:
        size = home.width / 400
        sky += sky_items(home, area)
        sky.append(earth(bounds.right - 85 * size, home.top - 105 * size, size**0.5))
    if status.surface:
        land += _land_beyond(status.surface, bounds, area, home.width / 2, mode.starry)
        if mode.starry and not mode.night:
            sky += _far_range(status.surface, bounds, area)
    if mode.night:
        sky, land = _tinted(sky, _NIGHT_SKY), _tinted(land, _NIGHT)
        if status.surface and (deck := deck_of(flight)):
            pool = _light(status.surface, bounds.bottom, deck, _BEACON_REACH)
            land.append(Sprite("light", pool, tint=faded(palette.GOOD, 0.7)))
    if mode.has_autopilot:  # a Game's edges are deadly at any height, and show by night too
        bottom = bounds.bottom if mode.night else bounds.top
        land.append(Sprite("edges", edges_shape(bounds.left, bottom, bounds.right, area.top)))
    return tuple(item._replace(role=Role.BACKDROP) for item in sky + land)


def night_light(status: Status, is_burning: bool) -> list[Item]:
    """The ground that a craft lights: a little by its lamp, and much by a flame or a fire."""
    reach, colour = (_FLAME_REACH, _FIRELIGHT) if is_burning else (_LAMP_REACH, _LAMP)
    if status.surface is None or status.y - reach > status.surface.top:
        return []
    lamp = round(status.x / 2) * 2, round(status.y / 2) * 2  # so that a slow craft reuses its light
    return [
        Sprite("light", _light(status.surface, bounds_of(status).bottom, lamp, reach), tint=colour)
    ]


_light = lru_cache(maxsize=8)(lamplight)


def beacon(flight: Flight) -> list[Item]:
    """The deck by night, with a lamp at each end. It goes over any light, and so stays green."""
    game, deck = flight.game(), deck_of(flight)
    if game is None or deck is None:
        return []
    (x, y), width = deck, game.getGround().getPlatformWidth()
    lamps = [
        Sprite("beacon", GLOW, x + side * width / 2, y + 1, 0, (radius, radius), colour)
        for side in (-1, 1)
        for radius, colour in ((10, faded(palette.GOOD, 0.4)), (2.5, palette.WHITE))
    ]
    return [Sprite("beacon", platform_shape(width), x, y), *lamps]


def _land_beyond(
    surface: Surface, bounds: View, area: View, length: float, is_painted: bool
) -> list[Item]:
    """Dim land to both sides and below. One stretch is repeated outward, mirrored each time."""
    items: list[Item] = []
    count = min(ceil((bounds.left - area.left) / length), _MOST_STRETCHES)
    for side, edge in ((-1, bounds.left), (1, bounds.right)):
        stretch = _stretch_beyond(surface, side, length)
        shape = (
            terrain_shape(stretch, bounds.bottom) if is_painted else traced_ground_shape(stretch)
        )
        for n in range(count):
            x, way = edge + side * length * (n + n % 2), 1 - 2 * (n % 2)
            items.append(Sprite("beyond", shape, x, 0, 0, (way, 1), _BEYOND))
    if is_painted:
        depth = bounds.bottom - area.bottom
        rock = _multiplied(palette.BEDROCK, _BEYOND)
        items.append(block("beyond", area.left, area.bottom, area.width, depth, rock))
    return items


@lru_cache(maxsize=8)
def _stretch_beyond(surface: Surface, side: int, length: float) -> Surface:
    """Hills like the world's own, which start at x = 0 at the height of its edge."""
    start = surface.vertices[0 if side < 0 else -1][1]
    lowest = min(y for _, y in surface.vertices)
    relief = min(surface.top - lowest, length * 0.4)
    low = max(min(start - relief / 2, surface.top - relief), lowest)
    heights = moonscape(Random(surface.top + side), _SEGMENTS, low, low + relief)
    line = [
        (side * length * n / _SEGMENTS, y + (start - heights[0]) * (1 - n / _SEGMENTS))
        for n, y in enumerate(heights)
    ]
    return Surface(sorted((x, max(y, lowest)) for x, y in line))


def _far_range(surface: Surface, bounds: View, area: View) -> list[Item]:
    """Hills behind the world's own, repeated to both sides and mirrored each time."""
    length, middle = _FAR_RANGE_LENGTH * bounds.width, bounds.left + bounds.width / 2
    count = min(ceil(area.width / 2 / length + 0.5), _MOST_STRETCHES)
    shape = _far_range_shape(surface, length)
    return [
        Sprite("far range", shape, middle + n * length, 0, 0, (1 - 2 * (n % 2), 1))
        for n in range(1 - count, count)
    ]


@lru_cache(maxsize=4)
def _far_range_shape(surface: Surface, length: float) -> Shape:
    lowest = min(y for _, y in surface.vertices)
    low, high = (lowest + (surface.top - lowest) * share for share in (0.45, 1.05))
    heights = moonscape(Random(surface.top), _FAR_SEGMENTS, low, high)
    ridge = [(length * (n / _FAR_SEGMENTS - 0.5), y) for n, y in enumerate(heights)]
    return Shape(tuple(hazy_range(ridge, lowest, 0.2)))


def _tinted(items: list[Item], tint: Colour) -> list[Item]:
    return [
        item._replace(tint=_multiplied(item.tint, tint)) if isinstance(item, Sprite) else item
        for item in items
    ]


def _multiplied(colour: Colour, tint: Colour) -> Colour:
    red, green, blue, opacity = (a * b // 255 for a, b in zip(colour, tint, strict=True))
    return red, green, blue, opacity

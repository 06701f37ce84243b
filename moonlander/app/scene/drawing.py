"""What a game drew, sorted by role, and its craft moved to where it is between two ticks."""

from typing import NamedTuple

from moonlander.drawing.frame import Item, Role, Sprite, newFrame
from moonlander.drawing.shapes import faded
from moonlander.flight.flight import Flight
from moonlander.geometry.surface import XY, Surface
from moonlander.geometry.view import View
from moonlander.model.thrusters import Thrusters
from moonlander.modes.mode import Status, World

_FADE_PAST_EDGE = 20  # where the sides wrap, a craft fades out over this distance beyond them


class Drawing(NamedTuple):
    """One tick of a world."""

    backdrop: tuple[Item, ...]
    actors: list[Item]
    bodies: list[Sprite]  # the craft, and its twin while it crosses sides that wrap
    flames: list[Sprite]
    panel: list[Item]
    messages: list[Item]


def drawing_of(world: World, keys: Thrusters) -> Drawing:
    """Have a world draw itself."""
    with newFrame() as frame:
        world.draw(keys)
    backdrop: list[Item] = []
    drawing = Drawing((), [], [], [], [], [])
    for item in frame.items:
        role = item.role
        if role is Role.BACKDROP:
            backdrop.append(item)
        elif role is Role.PANEL:
            drawing.panel.append(item)
        elif role is Role.MESSAGE:
            drawing.messages.append(item)
        elif role is Role.ACTOR or not isinstance(item, Sprite):
            drawing.actors.append(item)
        else:
            (drawing.bodies if role is Role.CRAFT else drawing.flames).append(item)
    return Drawing(tuple(backdrop), *drawing[1:])


def bounds_of(status: Status) -> View:
    """The whole world."""
    return status.bounds or status.view


def ground_of(status: Status) -> Surface:
    """The ground or, in a world that does not give it, a level floor under the craft."""
    bounds, floor = bounds_of(status), status.y - status.altitude
    return status.surface or Surface([(bounds.left, floor), (bounds.right, floor)])


def ground_height(ground: Surface, x: float) -> float:
    """The ground's height at `x`, or that of its nearer end."""
    first, last = ground.vertices[0][0], ground.vertices[-1][0]
    return ground.height_at(min(max(x, first), last)) or 0.0


def deck_of(flight: Flight) -> XY | None:
    """The middle of the deck, in a mode that has a Game."""
    game = flight.game()
    if game is None:
        return None
    deck = game.getGround().getPlatformPosition()
    return deck.getX(), deck.getY()


def moved(craft: list[Sprite], before: Status, now: Status, progress: float) -> list[Sprite]:
    """A craft that was drawn at `now`, put `progress` of the way there from `before`."""
    if before.level != now.level:
        return craft
    bounds, lag = bounds_of(now), 1 - progress
    half = bounds.width / 2
    across = (before.x - now.x + half) % bounds.width - half  # the short way, where sides wrap
    dx, dy, turn = across * lag, (before.y - now.y) * lag, (before.angle - now.angle) * lag
    sprites = []
    for name, shape, x, y, angle, stretch, tint, role in craft:
        beyond = abs(x + dx - bounds.left - half) - half
        if beyond > 0:
            tint = faded(tint, max(1 - beyond / _FADE_PAST_EDGE, 0))
        sprites.append(Sprite(name, shape, x + dx, y + dy, angle + turn, stretch, tint, role))
    return sprites


def view_between(before: Status, now: Status, progress: float) -> View:
    """Where the camera is between two ticks. It cuts to a new level or magnification."""
    old, new = before.view, now.view
    if old == new or before.level != now.level or old.width != new.width:
        return new
    lag = 1 - progress
    left, bottom = (old.left - new.left) * lag, (old.bottom - new.bottom) * lag
    return View(new.left + left, new.bottom + bottom, new.width, new.height)

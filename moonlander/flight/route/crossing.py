"""The sideways half of a landing: when to fire the side thrusters."""

from bisect import bisect_left
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from moonlander.flight.route.axis import HALF_DECK, PUSH, SAFE_SPEED, Axis, carry, sign
from moonlander.model.rules import SIDE_COST

Pushes = tuple[int, ...]  # one a frame: 1 to the right, -1 to the left, or 0


class Crossing(NamedTuple):
    """A block of pushes at once, a coast, and a block that lasts until the landing.

    A push does most when it comes first, and a brake costs least distance when it comes last.
    """

    start: Axis
    frames: int
    first: int  # how many pushes; negative ones are to the left
    last: int

    @property
    def fuel(self) -> int:
        """What it burns."""
        return SIDE_COST * (abs(self.first) + abs(self.last))

    def pushes(self) -> Pushes:
        """The push on each frame."""
        coast = self.frames - abs(self.first) - abs(self.last)
        return block(self.first) + (0,) * coast + block(self.last)

    def end_place(self) -> float:
        """Where it ends."""
        (place, speed), frames, first, last = self
        moved = sign(first) * carry(abs(first), frames) + sign(last) * carry(abs(last), abs(last))
        return place + speed * frames + PUSH * moved

    def end_speed(self) -> float:
        """How fast it ends."""
        return self.start.speed + PUSH * (self.first + self.last)

    def arrives(self) -> bool:
        """Whether its pushes fit the time, and leave it over the deck at a safe speed."""
        return (
            abs(self.first) + abs(self.last) <= self.frames
            and abs(self.end_speed()) <= SAFE_SPEED
            and abs(self.end_place()) <= HALF_DECK
        )


def block(count: int) -> Pushes:
    """`count` pushes in a row: to the left, if it is negative."""
    return (sign(count),) * abs(count)


def cheapest_crossing(start: Axis, frames: int) -> Crossing | None:
    """The crossing that reaches the deck in `frames` frames on the least fuel."""

    def with_first(first: int) -> Crossing:
        cruise = start.speed + PUSH * first
        brakes = max(ceil((abs(cruise) - SAFE_SPEED) / PUSH), 0)
        return Crossing(start, frames, first, -sign(cruise) * brakes)

    way = -sign(with_first(0).end_place())

    def is_enough(count: int) -> bool:
        crossing = with_first(way * count)
        return count + abs(crossing.last) > frames or way * crossing.end_place() >= -HALF_DECK

    crossing = with_first(way * bisect_left(range(frames), True, key=is_enough))
    return crossing if crossing.arrives() else None


def steeper_crossings(crossing: Crossing | None) -> Iterator[Crossing]:
    """This crossing, then dearer ones that end further across the deck and more slowly.

    Each comes down more steeply than the one before, and so clears more of the hills.
    """
    while crossing:
        yield crossing
        start, frames, first, last = crossing
        way = sign(crossing.end_speed())
        steps = ((way, 0), (way, -way), (0, -way)) if abs(crossing.end_speed()) >= PUSH else ()
        options = (Crossing(start, frames, first + push, last + brake) for push, brake in steps)
        crossing = next(filter(Crossing.arrives, options), None)

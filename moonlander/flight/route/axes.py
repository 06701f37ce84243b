"""The two halves of a landing: a descent with the main engine, and a crossing with the others.

The axes share nothing but the fuel and the terrain, so each is planned on its own. Lengths are
tenths of a pixel, in which the course's numbers are all whole.
"""

from bisect import bisect_left
from collections.abc import Iterator
from math import ceil, floor
from typing import NamedTuple

from moonlander.geometry.point import Point
from moonlander.model import rules
from moonlander.model.lander import Lander

Pushes = tuple[int, ...]  # one a frame: 1 to the right, -1 to the left, or 0


def tenths(pixels: float) -> float:
    """A length or a speed in tenths of a pixel, free of binary error."""
    return round(pixels * 10, 8)


GRAVITY = tenths(rules.GRAVITY)
LIFT = tenths(rules.BOTTOM_THRUST)
PUSH = tenths(rules.SIDE_THRUST)
SAFE_SPEED = tenths(rules.LANDING_SPEED)
SAFE_HEIGHT = tenths(rules.LANDING_HEIGHT)
HALF_DECK = tenths(rules.PLATFORM_WIDTH / 2)
CAN_PLAN = min(GRAVITY, LIFT, PUSH) > 0  # the formulas here divide by all three
SAFE_FALL = round(SAFE_SPEED / GRAVITY) if CAN_PLAN else 0  # frames that a fall stays slow enough

# These keep a search short where the fuel would not: four of the course's tanks, and one.
_MOST_BURNS = 666
_MOST_FREE_BURNS = 166


class Axis(NamedTuple):
    """A place, measured from the centre of the deck, and a speed."""

    place: float
    speed: float


def axes_of(lander: Lander, deck: Point) -> tuple[Axis, Axis]:
    """The lander's sideways motion and its vertical motion."""
    point, velocity = lander.getPoint(), lander.getVelocity()
    return (
        Axis(tenths(point.getX() - deck.getX()), tenths(velocity.getDx())),
        Axis(tenths(point.getY() - deck.getY()), tenths(velocity.getDy())),
    )


def burns_in(fuel: int) -> int:
    """For how many frames `fuel` runs the main engine, as far as is worth planning for."""
    return min(fuel // rules.BOTTOM_COST, _MOST_BURNS) if rules.BOTTOM_COST else _MOST_FREE_BURNS


def carry(held: int, frames: int) -> int:
    """How far a push of 1, held for the first `held` of `frames` frames, moves the lander.

    >>> carry(2, 5)  # at speeds of 1, 2, 2, 2 and 2
    9
    """
    return held * frames - held * (held - 1) // 2


def sign(number: float) -> int:
    """1, 0 or -1."""
    return (number > 0) - (number < 0)


class Descent(NamedTuple):
    """A block of burns at once, one stray burn, and a block that lasts until the landing.

    Of all the ways to time these burns and land on this frame, it is the highest at every moment,
    so if it hits a hill then they all do.
    """

    frames: int
    burns: int
    early: int  # how many of the burns are in the first block
    stray: int  # the frame of the stray burn

    @property
    def fuel(self) -> int:
        """What it burns."""
        return rules.BOTTOM_COST * self.burns

    def engine(self) -> list[bool]:
        """Whether the main engine is on, frame by frame."""
        last_off = self.frames - self.burns + self.early
        return [
            frame < self.early or frame == self.stray or frame > last_off
            for frame in range(self.frames)
        ]


def height_after(up: Axis, burns: int, frames: int) -> float:
    """The height after `frames` frames, with the engine on for the first `burns` of them."""
    lift = LIFT * carry(min(burns, frames), frames)
    return up.place + up.speed * frames - GRAVITY * carry(frames, frames) + lift


def last_safe_frame(up: Axis, burns: int) -> int:
    """The last frame on which `burns` burns can leave the lander falling slowly enough."""
    return floor((up.speed + LIFT * burns + SAFE_SPEED) / GRAVITY)


def summit(up: Axis, burns: int) -> float:
    """The greatest height that `burns` burns can reach."""
    frames = floor((up.speed + LIFT * burns) / GRAVITY)
    return max(up.place, height_after(up, burns, max(frames, 0)))


def longest_descent(up: Axis, burns: int) -> Descent | None:
    """The descent that `burns` burns can make last longest, which leaves most time to cross."""
    frames = _most_frames(up, burns)
    if frames is None:
        return None
    lowest = height_after(up, 0, frames) + LIFT * carry(burns, burns)  # with every burn last
    if lowest > SAFE_HEIGHT:
        return None
    # Firing one burn a frame sooner ends the descent LIFT higher. Use up the height to spare.
    gap = frames - burns
    sooner = min(floor((SAFE_HEIGHT - lowest) / LIFT), burns * gap)
    early, rest = divmod(sooner, gap) if gap else (burns, 0)
    return Descent(frames, burns, early, stray=gap + early - rest)


def _most_frames(up: Axis, burns: int) -> int | None:
    """The last frame that can begin above the deck and end in a safe fall."""
    latest = last_safe_frame(up, burns)
    falling = range(latest, max(latest - SAFE_FALL, burns, 1) - 1, -1)

    def begins_above(frame: int) -> bool:
        return height_after(up, burns, frame - 1) > 0

    if not falling or not begins_above(falling[-1]):
        return None
    return latest if begins_above(latest) else falling[bisect_left(falling, True, key=begins_above)]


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
        return rules.SIDE_COST * (abs(self.first) + abs(self.last))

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

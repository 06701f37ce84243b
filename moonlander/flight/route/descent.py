"""The vertical half of a landing: when to fire the main engine."""

from bisect import bisect_left
from math import floor
from typing import NamedTuple

from moonlander.flight.route.axis import (
    GRAVITY,
    LIFT,
    SAFE_FALL,
    SAFE_HEIGHT,
    SAFE_SPEED,
    Axis,
    carry,
)
from moonlander.model.rules import BOTTOM_COST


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
        return BOTTOM_COST * self.burns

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

"""A flight flown again, with quick access to any moment of it."""

from collections.abc import Iterable, Iterator, Sequence
from math import hypot
from typing import NamedTuple

from moonlander.flight.flight import Flight, ReadOnlyList
from moonlander.flight.search import Search
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Mode, World

LONGEST_COAST = 30_000  # ticks after the last key: with no gravity, a flight may never end

_CHECKPOINT_TICKS = 16  # a seek flies at most this many, and so does one stretch of a scan


class Sample(NamedTuple):
    """One moment of a flight, for plots."""

    altitude: float
    speed: float
    falling_speed: float  # negative while climbing
    fuel: int | None
    flames: Thrusters  # of the tick that led here


class Timeline:
    """The flight that a seed and some keys give, flown on to its end with the keys released.

    Tick 0 is the start, and tick n is the moment after n ticks.
    """

    def __init__(self, mode: Mode, seed: int, keys: Iterable[Thrusters]) -> None:
        self._keys = tuple(keys)
        self._front = Flight(mode, seed)  # as far as the scan has got
        self._checkpoints: list[World] = []
        self._samples: list[Sample] = []
        self._record()

    @property
    def length(self) -> int:
        """How many ticks have been scanned so far."""
        return len(self._samples) - 1

    @property
    def is_complete(self) -> bool:
        """Whether the scan has reached the flight's end, or has given up on one."""
        return self._front.is_over or self.length >= len(self._keys) + LONGEST_COAST

    @property
    def samples(self) -> Sequence[Sample]:
        """One for each tick from 0 to `length`."""
        return ReadOnlyList(self._samples)

    def scan(self) -> Search[None]:
        """Fly to the end, in short stretches."""
        while not self.is_complete:
            self._scan_to(self.length + _CHECKPOINT_TICKS)
            yield

    def keys_at(self, tick: int) -> Thrusters:
        """The keys that lead from this tick to the next."""
        return self._keys[tick] if 0 <= tick < len(self._keys) else NO_THRUST

    def flight_at(self, tick: int) -> Flight:
        """A new Flight at this tick, or at the nearer end if there is no such tick."""
        self._scan_to(tick)
        tick = max(0, min(tick, self.length))
        world = self._checkpoints[tick // _CHECKPOINT_TICKS].copy()
        for earlier in range(tick - tick % _CHECKPOINT_TICKS, tick):
            world.step(self.keys_at(earlier))
        return Flight(self._front.mode, self._front.seed, self._front.keys[:tick], flown=world)

    def backwards_from(self, tick: int) -> Iterator[tuple[int, World]]:
        """Each tick from this one back to 0, with a new world at that tick."""
        self._scan_to(tick)
        tick = min(tick, self.length)
        for first in reversed(range(0, tick + 1, _CHECKPOINT_TICKS)):
            world, stretch = self._checkpoints[first // _CHECKPOINT_TICKS].copy(), []
            for each in range(first, min(first + _CHECKPOINT_TICKS, tick + 1)):
                stretch.append((each, world.copy()))
                world.step(self.keys_at(each))
            yield from reversed(stretch)

    def _scan_to(self, tick: int) -> None:
        while self.length < tick and not self.is_complete:
            self._front.step(self.keys_at(self.length))
            self._record()

    def _record(self) -> None:
        world, now = self._front.world, self._front.status
        flames = world.flames(NO_THRUST)
        self._samples.append(Sample(now.altitude, hypot(now.dx, now.dy), -now.dy, now.fuel, flames))
        if self.length % _CHECKPOINT_TICKS == 0:
            self._checkpoints.append(world.copy())

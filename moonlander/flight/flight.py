"""A run of any mode, and the keys that made it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar, overload

from moonlander.model.game import Game
from moonlander.model.thrusters import Thrusters
from moonlander.modes.mode import Mode, Status, World

Element = TypeVar("Element")


class ReadOnlyList(Sequence[Element]):
    """A live view of a list. A copy would cost too much, as a long flight is read every tick."""

    def __init__(self, elements: list[Element]) -> None:
        self._elements = elements

    @overload
    def __getitem__(self, index: int) -> Element: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Element]: ...
    def __getitem__(self, index: int | slice) -> Element | Sequence[Element]:
        return self._elements[index]

    def __len__(self) -> int:
        return len(self._elements)

    def __iter__(self) -> Iterator[Element]:
        return iter(self._elements)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._elements == list(other)


class Flight:
    """A world and its history. The seed and the keys are enough to fly all of it again."""

    def __init__(
        self, mode: Mode, seed: int, keys: Iterable[Thrusters] = (), *, flown: World | None = None
    ) -> None:
        """Fly `keys` from the start or, given a world that has `flown` them, go on from there."""
        self._mode = mode
        self._seed = seed
        self._world = mode.start(seed) if flown is None else flown.copy()
        self._status = self._world.status()
        self._keys = [] if flown is None else list(keys)
        self._assisted = False
        if flown is None:
            self.fly(keys)

    @property
    def mode(self) -> Mode:
        """The game that is being flown."""
        return self._mode

    @property
    def seed(self) -> int:
        """The seed that it started from."""
        return self._seed

    @property
    def world(self) -> World:
        """The world, to read and to draw. Step the flight, not this."""
        return self._world

    @property
    def status(self) -> Status:
        """Where things stand."""
        return self._status

    @property
    def keys(self) -> Sequence[Thrusters]:
        """The keys of each tick flown."""
        return ReadOnlyList(self._keys)

    @property
    def is_over(self) -> bool:
        """Whether it has landed or crashed."""
        return self._status.outcome != "flying"

    @property
    def assisted(self) -> bool:
        """Whether it had help, such as a rewind or a pilot, and so sets no record."""
        return self._assisted

    @property
    def fuel_used(self) -> int | None:
        """What it has burnt from this level's tank, or None where fuel has no limit."""
        tank, fuel = self._status.tank, self._status.fuel
        return None if tank is None or fuel is None else tank - fuel

    def mark_assisted(self) -> None:
        """Note that it had help. This cannot be undone."""
        self._assisted = True

    def step(self, keys: Thrusters) -> None:
        """Fly one tick, unless the flight is over."""
        if not self.is_over:
            self._world.step(keys)
            self._keys.append(keys)
            self._status = self._world.status()

    def fly(self, keys: Iterable[Thrusters]) -> None:
        """Fly a tick for each of `keys`, until they or the flight end."""
        for tick in keys:
            self.step(tick)
            if self.is_over:
                break

    def game(self) -> Game | None:
        """A copy of the world's Game, if the mode has one."""
        return self._mode.game_of(self._world) if self._mode.game_of else None

    def copy(self) -> Flight:
        """An independent flight in the same state."""
        twin = Flight(self._mode, self._seed, self._keys, flown=self._world)
        twin._assisted = self._assisted
        return twin

"""A run of any mode, and the keys that made it."""

from collections.abc import Iterable

from moonlander.model.game import Game
from moonlander.model.thrusters import Thrusters
from moonlander.modes.games.course import Course
from moonlander.modes.mode import Mode, Status, World


class Flight:
    """A world and its history. The seed and the keys are enough to fly all of it again."""

    def __init__(self, mode: Mode, seed: int, keys: Iterable[Thrusters] = ()) -> None:
        self.mode = mode
        self.seed = seed
        self.world: World = mode.start(seed)
        self.status: Status = self.world.status()
        self.keys: list[Thrusters] = []  # one for each tick flown
        self.assisted = False  # by a rewind or a pilot, so it sets no record
        self.fly(keys)

    @property
    def is_over(self) -> bool:
        """Whether it has landed or crashed."""
        return self.status.outcome != "flying"

    def step(self, keys: Thrusters) -> None:
        """Fly one tick, unless the flight is over."""
        if not self.is_over:
            self.world.step(keys)
            self.keys.append(keys)
            self.status = self.world.status()

    def fly(self, keys: Iterable[Thrusters]) -> None:
        """Fly a tick for each of `keys`, until they or the flight end."""
        for tick in keys:
            self.step(tick)
            if self.is_over:
                break

    def game(self) -> Game | None:
        """A copy of the course's Game, which pilots, par and rewind need. Other modes have none."""
        return self.world.game() if isinstance(self.world, Course) else None

"""One flight as the window runs it: paced by the clock, with its ghost and its par."""

from collections.abc import Iterable

from moonlander.flight.flight import Flight
from moonlander.flight.replay import Replay
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Status
from moonlander.window.drivers import Driver, Script
from moonlander.window.fuel import fuel_warning
from moonlander.window.jobs import Jobs
from moonlander.window.pace import Pace
from moonlander.window.sound.mix import Mix


class Run:
    """A flight, who flies it, and where it was a tick ago, which smooth motion needs."""

    def __init__(self, flight: Flight, driver: Driver) -> None:
        self.flight = flight
        self.driver = driver
        self.before: Status = flight.status

    @property
    def has_arrived(self) -> bool:
        """Whether the flight is over and its last move has been shown."""
        return self.before.outcome != "flying"

    def tick(self) -> None:
        """Fly one tick."""
        self.before = self.flight.status
        if not self.flight.is_over:
            self.flight.step(self.driver.take(self.flight))


class Attempt(Run):
    """The run on screen. Its searches end with it."""

    def __init__(self, flight: Flight, driver: Driver) -> None:
        super().__init__(flight, driver)
        self.pace = Pace(flight.mode.tick_rate)
        self.jobs = Jobs()
        self.ghost: Run | None = None
        self.par: int | None = None
        self.is_course = flight.game() is not None
        self.is_planning = False  # the rules wait meanwhile, so that the plan still fits
        self.is_replay = False  # so it is not logged again
        self._mix, self._mixed_at = Mix(), (-1, NO_THRUST)

    def advance(self, seconds: float) -> None:
        """Fly the ticks that have come due."""
        if not self.is_planning:
            for _ in range(self.pace.due(seconds)):
                self.tick()
                if self.ghost:
                    self.ghost.tick()

    def coming_keys(self) -> Thrusters:
        """The keys that the next tick will fire, as far as they are known."""
        return NO_THRUST if self.is_planning else self.driver.peek()

    def mix(self) -> Mix:
        """What the flight sounds like just now."""
        flight, mode = self.flight, self.flight.mode
        moment = len(flight.keys), self.coming_keys()
        if flight.is_over:
            return Mix()
        if moment != self._mixed_at:
            lit = flight.world.flames(self.coming_keys())
            is_low = fuel_warning(flight.status, mode.engine_cost) == "LOW"
            jets = lit.isLeft() or lit.isRight()
            self._mixed_at = moment
            self._mix = Mix(lit.isBottom(), jets, is_low, mode.engine_tone, mode.tune)
        return self._mix

    def follow(self, badge: str, keys: Iterable[Thrusters]) -> None:
        """Let a list of keys fly from here on."""
        self.hand_to(Script(badge, keys))

    def hand_to(self, pilot: Driver) -> None:
        """Let someone other than the player fly from here on."""
        self.driver = pilot
        self.flight.assisted = True

    def haunt(self, best: Replay | None) -> None:
        """Fly an earlier flight alongside."""
        if best is not None:
            so_far = len(self.flight.keys)
            flight = Flight(best.mode, best.seed, best.keys[:so_far])
            self.ghost = Run(flight, Script("", best.keys[so_far:]))

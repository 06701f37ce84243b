"""A flight that moves with the clock."""

from moonlander.app.drivers import Driver, PlayerInput
from moonlander.app.fuel import fuel_warning
from moonlander.app.scene.scene import SceneState
from moonlander.app.soundtrack import Mix
from moonlander.flight.flight import Flight
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Status
from moonlander.window.timestep import FixedTimestep


class Playback:
    """A flight, who flies it, and where it was a tick ago, which smooth motion needs."""

    def __init__(self, flight: Flight, driver: Driver) -> None:
        self._flight = flight
        self._driver = driver
        self._before: Status = flight.status
        self._timestep = FixedTimestep(flight.mode.tick_rate)
        self._mix = Mix()
        self._mixed_at: tuple[int, Thrusters] | None = None

    @property
    def flight(self) -> Flight:
        """The flight so far."""
        return self._flight

    @property
    def driver(self) -> Driver:
        """Who is flying."""
        return self._driver

    @property
    def before(self) -> Status:
        """Where things stood a tick ago."""
        return self._before

    @property
    def has_arrived(self) -> bool:
        """Whether the flight is over and its last move has been shown."""
        return self._before.outcome != "flying"

    def hand_to(self, driver: Driver) -> None:
        """Let someone else fly from here on."""
        self._driver = driver

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        """Fly the ticks that have come due, with time passing at `speed`."""
        for _ in range(self._timestep.due(seconds * speed)):
            if not self.tick():
                break
            if speed != 1 or not isinstance(self._driver, PlayerInput):
                self._flight.mark_assisted()

    def tick(self) -> bool:
        """Fly one tick, unless the flight is over or its driver is not ready. Say which."""
        self._before = self._flight.status
        keys = None if self._flight.is_over else self._driver.take(self._flight)
        if keys is not None:
            self._flight.step(keys)
        return keys is not None

    def scene_state(self) -> SceneState:
        """The flight alone, for a Scene to show."""
        progress = self._timestep.progress
        return SceneState(
            self._flight, self._before, progress, NO_THRUST, None, None, "", "", False, False
        )

    def mix(self) -> Mix:
        """What the flight sounds like just now."""
        flight, mode, keys = self._flight, self._flight.mode, self._driver.peek()
        if flight.is_over:
            return Mix()
        if self._mixed_at != (len(flight.keys), keys):
            self._mixed_at = len(flight.keys), keys
            lit = flight.world.flames(keys)
            is_low = fuel_warning(flight.status, mode.engine_cost) == "LOW"
            jets = lit.isLeft() or lit.isRight()
            self._mix = Mix(lit.isBottom(), jets, is_low, mode.engine_tone, mode.tune)
        return self._mix

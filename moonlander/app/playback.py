"""Flights that move: one with the clock, and a ghost with that one."""

from moonlander.app.fuel import is_fuel_low
from moonlander.app.key_sources import KeySource, PlayerInput, StoredKeys
from moonlander.app.scene.state import Ghost, SceneState
from moonlander.app.soundtrack import Mix
from moonlander.app.synthesis import Effect
from moonlander.flight.flight import Flight
from moonlander.flight.replay.replay import Replay
from moonlander.flight.search import Search
from moonlander.flight.timeline import Timeline
from moonlander.model.thrusters import Thrusters
from moonlander.modes.mode import Status
from moonlander.window.timestep import FixedTimestep


class Playback:
    """A flight, who flies it, and where it was a tick ago, which smooth motion needs."""

    def __init__(self, flight: Flight, source: KeySource) -> None:
        self._flight = flight
        self._source = source
        self._before: Status = flight.status
        self._timestep = FixedTimestep(flight.mode.tick_rate)
        self._mix = Mix()
        self._mixed_at: tuple[int, Thrusters] | None = None

    @property
    def flight(self) -> Flight:
        """The flight so far."""
        return self._flight

    @property
    def source(self) -> KeySource:
        """Who is flying."""
        return self._source

    @property
    def before(self) -> Status:
        """Where things stood a tick ago."""
        return self._before

    @property
    def progress(self) -> float:
        """How far (0 to 1) the clock is from that tick to the latest."""
        return self._timestep.progress

    @property
    def has_arrived(self) -> bool:
        """Whether the flight is over and its last move has been shown."""
        return self._before.outcome != "flying"

    def hand_to(self, source: KeySource) -> None:
        """Let someone else fly from here on."""
        self._source = source

    def advance(self, seconds: float, speed: float = 1.0) -> Effect | None:
        """Fly the ticks that have come due at `speed`, and name the sound of any arrival."""
        had_arrived, was_parked = self.has_arrived, self._flight.status.is_parked
        for _ in range(self._timestep.due(seconds * speed)):
            if not self.tick():
                break
            if speed != 1 or not isinstance(self._source, PlayerInput):
                self._flight.mark_assisted()
        now = self._flight.status
        if (self.has_arrived and not had_arrived) or (now.is_parked and not was_parked):
            return "crash" if now.outcome == "crashed" else "landing"
        return None

    def tick(self) -> bool:
        """Fly one tick, unless the flight is over or its source is not ready. Say which."""
        self._before = self._flight.status
        keys = None if self._flight.is_over else self._source.take(self._flight)
        if keys is not None:
            self._flight.step(keys)
        return keys is not None

    def scene_state(self) -> SceneState:
        """The flight alone, for a Scene to show."""
        return SceneState(self._flight, self._before, self.progress)

    def mix(self) -> Mix:
        """What the flight sounds like just now."""
        flight, mode, keys = self._flight, self._flight.mode, self._source.peek()
        if flight.is_over:
            return Mix()
        if self._mixed_at != (len(flight.keys), keys):
            self._mixed_at = len(flight.keys), keys
            lit = flight.world.flames(keys)
            is_low = is_fuel_low(flight.status, mode.engine_cost)
            jets = lit.isLeft() or lit.isRight()
            self._mix = Mix(lit.isBottom(), jets, is_low, mode.engine_tone, mode.tune)
        return self._mix


class GhostFlight:
    """An earlier flight, which is kept at the same tick as the one that it is shown beside."""

    def __init__(self, replay: Replay, label: str) -> None:
        self._timeline = Timeline(replay.mode, replay.seed, replay.keys)
        self._label = label
        self._playback: Playback | None = None
        self._tick = 0

    def catch_up(self, flight: Flight) -> Search[None]:
        """Join a flight, which may be many minutes in. Until then, nothing shows."""
        for _ in self._timeline.scan():
            if self._timeline.length >= len(flight.keys):
                break
            yield
        self._tick = len(flight.keys)
        self._playback = Playback(self._timeline.flight_at(self._tick), StoredKeys(self._timeline))

    def keep_up(self, flight: Flight) -> None:
        """Fly the ticks that a flight has flown since the last call."""
        while self._playback and self._tick < len(flight.keys):
            self._playback.tick()
            self._tick += 1

    def shown(self) -> Ghost | None:
        """What a Scene is to show of it."""
        playback = self._playback
        return Ghost(playback.flight, playback.before, self._label) if playback else None

"""One flight as the window runs it: paced by the clock, with its ghost and its par."""

from collections.abc import Callable

from moonlander.app.drivers import Driver, Hands, Script
from moonlander.app.fuel import fuel_warning
from moonlander.app.jobs import Jobs
from moonlander.flight.autopilot import Plan, find_par, plan_landing
from moonlander.flight.flight import Flight
from moonlander.flight.replay.replay import Replay
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Status
from moonlander.window.sound.mix import Mix
from moonlander.window.timestep import FixedTimestep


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
            self.flight.assisted |= not isinstance(self.driver, Hands)
            self.flight.step(self.driver.take(self.flight))


class Attempt(Run):
    """The run on screen. Its searches end with it."""

    def __init__(self, flight: Flight, driver: Driver) -> None:
        super().__init__(flight, driver)
        self.pace = FixedTimestep(flight.mode.tick_rate)
        self.jobs = Jobs()
        self.ghost: Run | None = None
        self.par: int | None = None
        self.is_course = flight.game() is not None
        self._is_planning = False  # the rules wait meanwhile, so that the plan still fits
        self.is_replay = False  # so it is not logged again
        self._mix, self._mixed_at = Mix(), (-1, NO_THRUST)

    def advance(self, seconds: float) -> None:
        """Fly the ticks that have come due."""
        if not self._is_planning:
            for _ in range(self.pace.due(seconds)):
                self.tick()
                if self.ghost:
                    self.ghost.tick()

    def coming_keys(self) -> Thrusters:
        """The keys that the next tick will fire, as far as they are known."""
        return NO_THRUST if self._is_planning else self.driver.peek()

    def mix(self) -> Mix:
        """What the flight sounds like just now."""
        flight, mode = self.flight, self.flight.mode
        if flight.is_over:
            return Mix()
        keys = self.coming_keys()
        moment = len(flight.keys), keys
        if moment != self._mixed_at:
            lit = flight.world.flames(keys)
            is_low = fuel_warning(flight.status, mode.engine_cost) == "LOW"
            jets = lit.isLeft() or lit.isRight()
            self._mixed_at = moment
            self._mix = Mix(lit.isBottom(), jets, is_low, mode.engine_tone, mode.tune)
        return self._mix

    def seek_par(self, earlier: "Attempt | None") -> None:
        """Start the search for a course flight's par, unless an earlier attempt knows it."""
        if self.is_course:
            self.par = earlier.par if earlier and earlier.flight.seed == self.flight.seed else None
            if self.par is None:
                self.jobs.start(find_par(self.flight.seed), self._note_par)

    def is_flown_by(self, driver: Driver) -> bool:
        """Whether `driver` has the controls, and is not about to lose them."""
        return self.driver is driver and not self._is_planning

    def take_back(self, hands: Driver) -> None:
        """Let the player fly from here on."""
        self.driver, self._is_planning, self.is_replay = hands, False, False

    def play_back(self, replay: Replay) -> None:
        """Let a replay's keys fly."""
        self.hand_to(Script("REPLAY", replay.keys))
        self.is_replay = True

    def engage_autopilot(self, on_failure: Callable[[], None]) -> None:
        """Plan a landing from here, and fly it."""

        def planned(plan: Plan | None) -> None:
            if not self._is_planning or len(self.flight.keys) != tick:
                return  # the player has taken the controls back meanwhile
            self._is_planning = False
            if plan is None:
                on_failure()
            else:
                self.hand_to(Script("AUTOPILOT", plan))

        game, tick = self.flight.game(), len(self.flight.keys)
        if game is not None and not self.flight.is_over:
            self._is_planning = True
            self.jobs.start(plan_landing(game), planned)

    def hand_to(self, pilot: Driver) -> None:
        """Let someone other than the player fly from here on."""
        self.driver = pilot

    def haunt(self, best: Replay | None) -> None:
        """Fly an earlier flight alongside."""
        if best is not None:
            so_far = len(self.flight.keys)
            flight = Flight(best.mode, best.seed, best.keys[:so_far])
            self.ghost = Run(flight, Script("", best.keys[so_far:]))

    def _note_par(self, par: int) -> None:
        self.par = par

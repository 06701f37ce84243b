"""Who flies: the player, the autopilot, a pilot or a replay. Each gives one Thrusters a tick."""

from collections import deque
from collections.abc import Iterator

from moonlander.app.bindings import Action
from moonlander.flight.autopilot import plan_landing
from moonlander.flight.flight import Flight
from moonlander.flight.pilots import PilotCall, PilotThread
from moonlander.flight.search import Search
from moonlander.flight.timeline import Timeline
from moonlander.model.game import Game
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Controls

_LONGEST_QUEUE = 4  # presses; more would still be firing long after the player stopped
_PILOT_PATIENCE = 0.01  # seconds; a slower pilot slows the flight, and not the window


class KeySource:
    """A source of keys. This one never presses any."""

    @property
    def name(self) -> str:
        """Who is flying, for the player to read."""
        return ""

    def peek(self) -> Thrusters:
        """The keys that are known to fire on the next tick."""
        return NO_THRUST

    def take(self, flight: Flight) -> Thrusters | None:
        """The keys for this tick, or None if the rules must wait for them."""
        return NO_THRUST


class PlayerInput(KeySource):
    """The player's keys. A press is kept until a tick takes it, however short it was."""

    def __init__(self) -> None:
        self._counts_presses = False  # so a key that is held fires only once
        self._held: dict[str, Action] = {}
        self._presses: deque[Action] = deque()
        self._next = NO_THRUST

    def prepare_for(self, controls: Controls) -> None:
        """Start a flight. A key that is held through a retry goes on firing."""
        self._counts_presses = controls.on_press
        self.forget_presses()

    def hold(self, name: str, action: Action) -> None:
        """Note that a key went down, on whatever screen."""
        self._held[name] = action
        self._update()

    def press(self, action: Action) -> None:
        """Fire on the next tick, even if the key is up again by then."""
        if self._presses.count(action) < (_LONGEST_QUEUE if self._counts_presses else 1):
            self._presses.append(action)
        self._update()

    def release(self, name: str) -> None:
        """Note that a key came up."""
        self._held.pop(name, None)
        self._update()

    def forget_presses(self) -> None:
        """Drop the presses that no tick has taken. Held keys stay held."""
        self._presses.clear()
        self._update()

    def release_all(self) -> None:
        """Let go of everything."""
        self._held.clear()
        self.forget_presses()

    def peek(self) -> Thrusters:
        return self._next

    def take(self, flight: Flight) -> Thrusters:
        keys = self._next
        if self._presses:
            for _ in self._due():
                self._presses.popleft()
            self._update()
        return keys

    def _due(self) -> list[Action]:
        """Presses fire in order, up to the first that repeats or would cancel an earlier one."""
        if not self._counts_presses:
            return list(self._presses)
        due: list[Action] = []
        for action in self._presses:
            if any((action is Action.BOTTOM) == (other is Action.BOTTOM) for other in due):
                break
            due.append(action)
        return due

    def _update(self) -> None:
        on = {*self._due(), *(() if self._counts_presses else self._held.values())}
        self._next = Thrusters(
            left=Action.LEFT in on, right=Action.RIGHT in on, bottom=Action.BOTTOM in on
        )


class StoredKeys(KeySource):
    """The keys of an earlier flight."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline

    def take(self, flight: Flight) -> Thrusters:
        return self._timeline.keys_at(len(flight.keys))


class PlannedLanding(KeySource):
    """The autopilot. The rules wait while it plans, so that the plan still fits."""

    def __init__(self) -> None:
        self._keys: Iterator[Thrusters] | None = None

    @property
    def name(self) -> str:
        return "AUTOPILOT"

    def plan(self, game: Game) -> Search[bool]:
        """Look for a way down, and say whether there is one."""
        plan = yield from plan_landing(game)
        if plan is not None:
            self._keys = iter(plan)
        return plan is not None

    def take(self, flight: Flight) -> Thrusters | None:
        return None if self._keys is None else next(self._keys, NO_THRUST)


class OwnPilot(KeySource):
    """A function of the user's, which is shown a copy of the game."""

    def __init__(self, pilot: PilotThread) -> None:
        self._pilot = pilot
        self._call: PilotCall | None = None

    @property
    def name(self) -> str:
        return "YOUR PILOT"

    def take(self, flight: Flight) -> Thrusters | None:
        if self._call is None and (game := flight.game()):
            self._call = self._pilot.start(game)
        keys = self._call.result(_PILOT_PATIENCE) if self._call else NO_THRUST
        if keys is not None:
            self._call = None
        return keys

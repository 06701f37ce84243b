"""Who flies: the player, a list of keys, or a pilot. Each hands over one Thrusters a tick."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Protocol

from moonlander.app.bindings import Action
from moonlander.flight.flight import Flight
from moonlander.flight.pilots import Pilot
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Controls

_LONGEST_QUEUE = 4  # presses; more would still be firing long after the player stopped


class Driver(Protocol):
    """A source of keys."""

    badge: str  # tells the player who is flying

    def peek(self) -> Thrusters:
        """The keys that are known to fire on the next tick."""

    def take(self, flight: Flight) -> Thrusters:
        """The keys for this tick."""


class Hands:
    """The player's keys. A press is kept until a tick takes it, however short it was."""

    badge = ""

    def __init__(self) -> None:
        self._on_press = False
        self._held: dict[str, Action] = {}
        self._presses: deque[Action] = deque()
        self._next = NO_THRUST

    def prepare_for(self, controls: Controls) -> None:
        """Start a flight. A key that is held through a retry goes on firing."""
        self._on_press = controls.on_press
        if controls.on_press:
            self._held.clear()
        self.forget_presses()

    def press(self, name: str, action: Action) -> None:
        """Note that a key went down."""
        if not self._on_press:
            self._held[name] = action
        if self._presses.count(action) < (_LONGEST_QUEUE if self._on_press else 1):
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

    def let_go(self) -> None:
        """Release everything."""
        self._held.clear()
        self.forget_presses()

    def peek(self) -> Thrusters:
        return self._next

    def take(self, flight: Flight | None = None) -> Thrusters:
        keys = self._next
        if self._presses:
            for _ in self._due():
                self._presses.popleft()
            self._update()
        return keys

    def _due(self) -> list[Action]:
        """Presses fire in order, up to the first that repeats or would cancel an earlier one."""
        if not self._on_press:
            return list(self._presses)
        due: list[Action] = []
        for action in self._presses:
            if any((action is Action.BOTTOM) == (other is Action.BOTTOM) for other in due):
                break
            due.append(action)
        return due

    def _update(self) -> None:
        on = {*self._held.values(), *self._due()}
        self._next = Thrusters(
            left=Action.LEFT in on, right=Action.RIGHT in on, bottom=Action.BOTTOM in on
        )


class Script:
    """Keys that are already decided: a replay's, or the autopilot's plan."""

    def __init__(self, badge: str, keys: Iterable[Thrusters]) -> None:
        self.badge = badge
        self._keys: Iterator[Thrusters] = iter(keys)

    def peek(self) -> Thrusters:
        return NO_THRUST

    def take(self, flight: Flight) -> Thrusters:
        return next(self._keys, NO_THRUST)


class OwnPilot:
    """A function of the user's, which is shown a copy of the game."""

    badge = "YOUR PILOT"

    def __init__(self, pilot: Pilot) -> None:
        self._pilot = pilot

    def peek(self) -> Thrusters:
        return NO_THRUST

    def take(self, flight: Flight) -> Thrusters:
        game = flight.game()
        return NO_THRUST if game is None else self._pilot(game)

"""What outlasts a flight: the options, the settings and the logbook. It sets up each attempt."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from moonlander.errors import BadInputError
from moonlander.flight.autopilot import Plan, find_par, plan_landing
from moonlander.flight.flight import Flight
from moonlander.flight.replay import Replay, write_replay
from moonlander.flight.replay_fields import MAX_TICKS
from moonlander.model.game import Game
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Mode
from moonlander.window.attempt import Attempt
from moonlander.window.drivers import Hands, OwnPilot
from moonlander.window.keeper import Keeper
from moonlander.window.notice import Notice
from moonlander.window.soundtrack import Soundtrack

if TYPE_CHECKING:
    from moonlander.flight.logbook import Logbook, Summary


class Options(NamedTuple):
    """What the command line asked for."""

    mute: bool = False
    autopilot: bool = False
    pilot: Callable[[Game], Thrusters] | None = None
    record: Path | None = None


class Standing(NamedTuple):
    """The logbook's word on a flight that has just been added."""

    summary: Summary
    is_record: bool
    beats_ghost: bool


class Session:
    """One sitting at the window."""

    def __init__(self, options: Options, soundtrack: Soundtrack) -> None:
        self.options = options
        self.soundtrack = soundtrack
        self.notice = Notice()
        self.keeper = Keeper(self._report)
        self.hands = Hands()
        self.shows_guides = False
        self._attempt: Attempt | None = None
        self._finished_flights = 0
        self._latest_par: dict[int, int] = {}  # by seed, so that a retry has it at once
        self._chosen: dict[str, bool] = {}  # a key can be pressed before the logbook answers
        self._read_settings()

    def begin(self, mode: Mode, seed: int, keys: Iterable[Thrusters] = ()) -> Attempt:
        """An attempt in the player's hands, after `keys` have been flown."""
        self._keep_points()
        attempt = self._attempt = Attempt(Flight(mode, seed, keys), self.hands)
        self.hands.prepare_for(mode.controls)
        self.soundtrack.hush()
        self.keeper.ask(lambda logbook: logbook.best_flight(mode, seed), attempt.haunt)
        if attempt.is_course:
            self._find_par(attempt, seed)
        return attempt

    def switch_pilot(self, attempt: Attempt) -> None:
        """Hand over to the user's pilot or else the autopilot, or take the controls back."""
        if attempt.is_planning or attempt.driver is not self.hands:
            attempt.driver, attempt.is_planning, attempt.is_replay = self.hands, False, False
            self.hands.forget_presses()
        elif self.options.pilot:
            attempt.hand_to(OwnPilot(self.options.pilot))
        else:
            self.engage_autopilot(attempt)

    def engage_autopilot(self, attempt: Attempt) -> None:
        """Plan a landing from where the attempt stands, and fly it."""

        def planned(plan: Plan | None) -> None:
            if not attempt.is_planning or len(attempt.flight.keys) != tick:
                return  # the player has taken the controls back meanwhile
            attempt.is_planning = False
            if plan is None:
                self.notice.show("The autopilot finds no way down.")
            else:
                attempt.follow("AUTOPILOT", plan)

        game, tick = attempt.flight.game(), len(attempt.flight.keys)
        if game is not None and not attempt.flight.is_over:
            attempt.is_planning = True
            attempt.jobs.start(plan_landing(game), planned)

    def log(self, flight: Flight, then: Callable[[Standing], None]) -> None:
        """Keep a finished flight in the logbook, and in the file that --record names."""
        self._finished_flights += 1
        self.keeper.ask(lambda logbook: _add(logbook, flight), then)
        if path := self.options.record:
            self.keeper.ask(lambda logbook: _record(path, flight), self._report)

    def switch_guides(self) -> None:
        """Show or hide the guides, and remember that."""
        self.shows_guides = not self.shows_guides
        self._remember("guides", self.shows_guides)
        self.notice.show("Guides on" if self.shows_guides else "Guides off")

    def switch_sound(self) -> None:
        """Mute or unmute, and remember that."""
        self.soundtrack.set_muted(not self.soundtrack.is_muted)
        self._remember("muted", self.soundtrack.is_muted)
        self.notice.show("Sound off" if self.soundtrack.is_muted else "Sound on")

    def close(self) -> None:
        """Finish writing, and fall silent."""
        self._keep_points()
        self.keeper.close()
        self.soundtrack.close()
        if self.options.record and not self._finished_flights:
            self._report(f"No flight was finished, so {self.options.record} was not written.")

    def _keep_points(self) -> None:
        """A run that is left with points on the board coasts to its end, so that they count."""
        left = self._attempt
        if left and left.flight.status.score and not (left.flight.is_over or left.is_replay):
            self.keeper.ask(lambda logbook: _coast(left.flight))
            self.log(left.flight, lambda standing: None)

    def _find_par(self, attempt: Attempt, seed: int) -> None:
        def found(par: int) -> None:
            attempt.par, self._latest_par = par, {seed: par}

        attempt.par = self._latest_par.get(seed)
        if attempt.par is None:
            attempt.jobs.start(find_par(seed), found)

    def _read_settings(self) -> None:
        def apply(stored: dict[str, bool]) -> None:
            settings = stored | ({"muted": True} if self.options.mute else {}) | self._chosen
            self.shows_guides = settings.get("guides", False)
            self.soundtrack.set_muted(settings.get("muted", False))

        self.keeper.ask(lambda logbook: logbook.settings(), apply)

    def _remember(self, name: str, value: bool) -> None:
        self._chosen[name] = value
        self.keeper.ask(lambda logbook: logbook.remember(name, value))

    def _report(self, problem: str) -> None:
        if problem:
            self.notice.warn(problem)
            print(f"moonlander: {problem}", file=sys.stderr)


def _coast(flight: Flight) -> None:
    while not flight.is_over and len(flight.keys) < MAX_TICKS:
        flight.step(NO_THRUST)


def _add(logbook: Logbook, flight: Flight) -> Standing:
    ghost = logbook.best_flight(flight.mode, flight.seed)
    logbook.add(flight)
    summary = logbook.summary(flight.mode)
    is_best_on_seed = logbook.best_flight(flight.mode, flight.seed) != ghost
    is_record = is_best_on_seed and summary.best_seed == flight.seed
    return Standing(summary, is_record, beats_ghost=is_best_on_seed and ghost is not None)


def _record(path: Path, flight: Flight) -> str:
    try:
        write_replay(path, Replay.of(flight))
    except BadInputError as error:
        return str(error)
    return ""

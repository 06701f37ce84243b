"""What outlasts a flight: the options, the settings and the logbook. It sets up each attempt."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from moonlander.app.attempt import Attempt
from moonlander.app.drivers import Hands, OwnPilot
from moonlander.app.keeper import Keeper
from moonlander.app.notice import Notice
from moonlander.app.records import Standing, add_to, coast_to_end, save_to
from moonlander.app.soundtrack import Soundtrack
from moonlander.flight.flight import Flight
from moonlander.flight.pilots import Pilot
from moonlander.model.thrusters import Thrusters
from moonlander.modes.mode import Mode


class Options(NamedTuple):
    """What the command line asked for."""

    mute: bool = False
    autopilot: bool = False
    pilot: Pilot | None = None
    record: Path | None = None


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
        self._chosen: dict[str, bool] = {}  # a key can be pressed before the logbook answers
        self._read_settings()

    def begin(self, mode: Mode, seed: int, keys: Iterable[Thrusters] = ()) -> Attempt:
        """An attempt in the player's hands, after `keys` have been flown."""
        self._keep_points()
        attempt = Attempt(Flight(mode, seed, keys), self.hands)
        attempt.seek_par(earlier=self._attempt)
        self._attempt = attempt
        self.hands.prepare_for(mode.controls)
        self.soundtrack.hush()
        self.notice.dismiss()
        self.keeper.ask(lambda logbook: logbook.best_flight(mode, seed), attempt.haunt)
        return attempt

    def switch_pilot(self, attempt: Attempt) -> None:
        """Hand over to the user's pilot or else the autopilot, or take the controls back."""
        if not attempt.is_flown_by(self.hands):
            self.hands.forget_presses()
            attempt.take_back(self.hands)
        elif self.options.pilot:
            attempt.hand_to(OwnPilot(self.options.pilot))
        else:
            self.engage_autopilot(attempt)

    def engage_autopilot(self, attempt: Attempt) -> None:
        """Have the autopilot land, or say that it cannot."""
        attempt.engage_autopilot(lambda: self.notice.show("The autopilot finds no way down."))

    def log(self, flight: Flight, then: Callable[[Standing], None]) -> None:
        """Keep a finished flight in the logbook, and in the file that --record names."""
        self._finished_flights += 1
        self.keeper.ask(lambda logbook: add_to(logbook, flight), then)
        if path := self.options.record:
            self.keeper.ask(lambda logbook: save_to(path, flight), self._report)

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
            self.keeper.ask(lambda logbook: coast_to_end(left.flight))
            self.log(left.flight, lambda standing: None)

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

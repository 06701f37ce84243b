"""The flight that the player is in. It is started, flown and logged here, and nowhere else."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar
from uuid import uuid4

from moonlander.app.advice import caption, prompt
from moonlander.app.jobs import Jobs
from moonlander.app.key_sources import OwnPilot, PlannedLanding
from moonlander.app.playback import GhostFlight, Playback
from moonlander.app.recorder import Recorder
from moonlander.app.review import Review, review
from moonlander.app.scene.scene import Scene
from moonlander.app.scene.state import SceneState
from moonlander.app.session import Session
from moonlander.app.soundtrack import Mix
from moonlander.flight.autopilot import find_par
from moonlander.flight.flight import Flight
from moonlander.flight.logbook.logbook import Logbook, Standing
from moonlander.flight.pilots import Pilot, PilotThread
from moonlander.flight.replay.replay import Replay
from moonlander.model.thrusters import NO_THRUST
from moonlander.modes.mode import Mode

_Answer = TypeVar("_Answer")


class Options(NamedTuple):
    """What the command line asked of every flight."""

    autopilot: bool = False
    pilot: Pilot | None = None
    record: Path | None = None


class RunningFlight:
    """One flight at a time, with its ghost, its par and, once it is over, its review."""

    def __init__(self, session: Session, options: Options, mode: Mode, seed: int) -> None:
        self._session = session
        self._starts_with_pilot = options.autopilot or options.pilot is not None
        self._pilot = PilotThread(options.pilot) if options.pilot else None
        self._recorder = Recorder(options.record, session.report)
        self._rival: Replay | None = None  # the ghost that the player chose to race
        self._begin(Flight(mode, seed), par=None)
        self._engage_chosen_pilot()

    @property
    def flight(self) -> Flight:
        """The flight so far."""
        return self._playback.flight

    @property
    def scene(self) -> Scene:
        """Its picture."""
        return self._scene

    @property
    def is_waiting(self) -> bool:
        """Whether it holds still until the player is ready."""
        return self._is_waiting

    @property
    def has_arrived(self) -> bool:
        """Whether it is over and its last move has been shown."""
        return self._playback.has_arrived

    @property
    def review(self) -> Review | None:
        """Its debrief and timeline, from soon after it is over."""
        return self._review

    @property
    def standing(self) -> Standing | None:
        """How it compares with the logbook's records, from soon after it is over."""
        return self._standing

    @property
    def is_busy(self) -> bool:
        """Whether `work` has anything left to do."""
        return self._jobs.is_busy or self._recorder.is_busy

    def start(self, mode: Mode, seed: int | None = None, rival: Replay | None = None) -> None:
        """Begin on terrain that the player may not have seen, and wait for them."""
        self._rival = rival
        self._replace(Flight(mode, mode.fresh_seed() if seed is None else seed))
        self._engage_chosen_pilot()

    def retry(self) -> None:
        """Begin the same flight again, at once."""
        self._replace(Flight(self.flight.mode, self.flight.seed))
        self._engage_chosen_pilot()
        self.go()

    def take_over(self, flight: Flight) -> None:
        """Wait for the player in the middle of a flight, which is therefore assisted."""
        if (flight.mode, flight.seed) != (self.flight.mode, self.flight.seed):
            self._rival = None
        self._replace(flight)
        flight.mark_assisted()

    def wait(self) -> None:
        """Hold still until `go`, unless there is nothing left to fly."""
        self._is_waiting = not self.flight.is_over

    def go(self) -> None:
        """Stop waiting."""
        self._is_waiting = False

    def switch_pilot(self) -> None:
        """Hand over to the user's pilot or else the autopilot, or take the controls back."""
        player = self._session.input
        if self._playback.source is not player:
            player.forget_presses()
            self._playback.hand_to(player)
        elif self._pilot and self.flight.mode.has_autopilot:
            self._playback.hand_to(OwnPilot(self._pilot))
            self.go()
        else:
            self.engage_autopilot()

    def engage_autopilot(self) -> None:
        """Have the autopilot land, or say that it cannot."""
        game, autopilot = self.flight.game(), PlannedLanding()
        if game is None:
            self._session.notice.show("This game has no autopilot.")
            return

        def check(has_plan: bool) -> None:
            if not has_plan and self._playback.source is autopilot:
                self._session.notice.show("The autopilot finds no way down.")
                self._playback.hand_to(self._session.input)

        self._playback.hand_to(autopilot)
        self._jobs.start(autopilot.plan(game), check)
        self.go()

    def advance(self, seconds: float) -> None:
        """Fly the ticks that have come due, and act on a landing or a crash among them."""
        flight, before = self.flight, self.flight.status
        is_helped = self._speed() != 1 or self._playback.source is not self._session.input
        unaided = flight.copy() if is_helped and not flight.assisted else None
        sound = self._playback.advance(seconds, self._speed())
        if unaided and flight.assisted:  # what was flown alone still counts, for good or ill
            self._log_if_begun(unaided)
            self._run = uuid4().hex
        if self._ghost:
            self._ghost.keep_up(flight)
        if flight.is_over and before.outcome == "flying":
            self._log(flight)
            self._recorder.save(flight.copy())
            self._jobs.start(review(flight, self._par), self._note_review)
        elif flight.status.score != before.score:  # so that even a kill keeps the points
            self._log(flight)
        if flight.status.level != before.level:
            self._level_began = len(flight.keys)
        if sound:
            self._session.soundtrack.play(sound)
            self._celebrate()

    def work(self) -> None:
        """Give the searches a share of this frame."""
        self._jobs.work()
        self._recorder.deliver()

    def scene_state(self, is_flying: bool) -> SceneState:
        """What its scene is to show. Only in flight does a key light a flame before its tick."""
        playback, settings = self._playback, self._session.settings
        flight, source = playback.flight, playback.source
        label = partial(self._session.label, flight.mode)
        return SceneState(
            flight,
            playback.before,
            playback.progress,
            keys=source.peek() if is_flying else NO_THRUST,
            ghost=self._ghost.shown() if self._ghost else None,
            par=self._par,
            caption=caption(flight, source.name, self._speed() != 1, label),
            prompt=prompt(flight, label) if is_flying or self._is_waiting else "",
            shows_guides=settings.guides,
            reduced_motion=settings.reduced_motion,
        )

    def mix(self) -> Mix:
        """What it sounds like just now."""
        return self._playback.mix()

    def close(self) -> None:
        """Leave the flight, and finish writing the file that --record names."""
        self._leave()
        self._recorder.close()

    def _replace(self, flight: Flight) -> None:
        self._leave()
        self._session.read_settings()
        is_same_start = (flight.mode, flight.seed) == (self.flight.mode, self.flight.seed)
        self._begin(flight, self._par if is_same_start else None)

    def _begin(self, flight: Flight, par: int | None) -> None:
        session, mode, seed = self._session, flight.mode, flight.seed
        self._playback = Playback(flight, session.input)
        self._scene = Scene(mode)
        self._jobs = Jobs()  # the searches about the flight before are dropped
        self._run = uuid4().hex  # names its row in the logbook
        self._first_tick = self._level_began = len(flight.keys)
        self._is_waiting = True
        self._par: int | None = par
        self._ghost: GhostFlight | None = None
        self._review: Review | None = None
        self._standing: Standing | None = None
        session.input.prepare_for(mode.controls)
        session.soundtrack.hush()
        session.notice.dismiss()
        if par is None and mode.has_autopilot:
            self._jobs.start(find_par(seed, mode), self._note_par)
        if self._rival:
            self._show_ghost(self._rival)
        else:
            self._ask(lambda logbook: logbook.best_flight(mode, seed), self._show_ghost)

    def _engage_chosen_pilot(self) -> None:
        """Hand over to the pilot that the command line chose, if any. It starts at once."""
        if self._starts_with_pilot and self.flight.mode.has_autopilot:
            self.switch_pilot()

    def _leave(self) -> None:
        flight = self.flight
        if not flight.is_over and len(flight.keys) > self._first_tick:
            self._log_if_begun(flight)
            if flight.status.score:
                self._recorder.save(flight.copy())

    def _log_if_begun(self, flight: Flight) -> None:
        """A flight that is given up after a thrust counts as one that did not land."""
        if any(keys != NO_THRUST for keys in flight.keys[self._level_began :]):
            self._log(flight, left=True)

    def _log(self, flight: Flight, left: bool = False) -> None:
        """Store a flight so far, in place of what was stored of this run before."""
        flight, run, par = flight.copy(), self._run, self._par
        self._ask(
            lambda logbook: logbook.add(flight, run, left=left, par=par),
            partial(self._note_standing, flight.is_over),
        )

    def _ask(self, question: Callable[[Logbook], _Answer], then: Callable[[_Answer], None]) -> None:
        """Ask the logbook, and ignore an answer that comes during a later flight."""
        playback = self._playback
        self._session.logbook.ask(
            question, lambda answer: then(answer) if playback is self._playback else None
        )

    def _note_par(self, par: int | None) -> None:
        self._par = par

    def _note_review(self, finished: Review) -> None:
        self._review = finished

    def _note_standing(self, is_final: bool, standing: Standing | None) -> None:
        if is_final:
            self._standing = standing
            self._celebrate()

    def _celebrate(self) -> None:
        """A record is celebrated once it is both known and seen, in whichever order."""
        if self.has_arrived and self._standing and self._standing.is_record:
            self._scene.celebrate()
            self._session.soundtrack.play("record")

    def _show_ghost(self, replay: Replay | None) -> None:
        if replay:
            self._ghost = GhostFlight(replay, "RIVAL" if self._rival else "BEST")
            self._jobs.start(self._ghost.catch_up(self.flight))

    def _speed(self) -> float:
        is_player = self._playback.source is self._session.input
        return self._session.settings.practice_speed / 100 if is_player else 1.0

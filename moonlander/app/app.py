"""The game in the window, with no window in it: events in, pictures and sound out."""

from collections.abc import Iterable

from moonlander.app.attempt import Attempt
from moonlander.app.bindings import (
    COMMANDS,
    COURSE_ONLY,
    MENU,
    THRUSTS,
    Action,
    action_for,
    thrust_bindings,
)
from moonlander.app.cards import notice_items
from moonlander.app.scene.scene import Scene
from moonlander.app.screens.ending import Ending
from moonlander.app.screens.flying import Countdown, Flying, Paused, Rewound
from moonlander.app.screens.menus import Help, Title
from moonlander.app.screens.screen import Screen
from moonlander.app.session import Session
from moonlander.flight.debrief import Debrief
from moonlander.flight.replay.replay import Replay
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Mode
from moonlander.window.picture import Picture
from moonlander.window.sound.mix import Mix


class App:
    """The state machine: which screen follows which."""

    def __init__(
        self, session: Session, mode: Mode, seed: int, replay: Replay | None = None
    ) -> None:
        self._session = session
        self._replay = replay  # until the player asks for another game
        self._ending: Ending | None = None  # ready a tick before it shows
        self.attempt: Attempt
        self.screen: Screen
        self.is_done = False
        self._start(mode, seed)
        if replay is None:
            self.screen = Countdown(mode)

    @property
    def mode(self) -> Mode:
        """The game being played."""
        return self.attempt.flight.mode

    def press(self, name: str) -> None:
        """Act on a key or a controller button."""
        first = MENU if isinstance(self.screen, Title) else thrust_bindings(self.mode.controls)
        action = action_for(name, first) or action_for(name, COMMANDS)
        if action in THRUSTS:
            self._thrust(name, action)
        elif action in COURSE_ONLY and not self.attempt.is_course:
            self._session.notice.show("The autopilot and rewind belong to the course game.")
        elif action is not None:
            self._act(action)

    def release(self, name: str) -> None:
        """Note that a key or a button came up."""
        self._session.hands.release(name)

    def lose_focus(self) -> None:
        """Pause, and let go of the keys, whose releases will go to another window."""
        self._session.hands.let_go()
        self.screen = self._halted()

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._session.notice.update(seconds)
        self._session.keeper.deliver()
        self.attempt.jobs.work()
        self.screen.update(seconds)
        if self._ending is None and self.attempt.flight.is_over:
            self._ending = Ending(self.attempt, self._session)
        self._move_on()
        self._session.soundtrack.hold(self._mix())

    def rest(self) -> float | None:
        """The seconds until `update` next has work: 0 while anything moves, None for never."""
        if self.screen.is_moving or self.attempt.jobs.is_busy or self._session.keeper.is_busy:
            return 0
        return self._session.notice.seconds_left if self._session.notice.text else None

    def picture(self) -> Picture:
        """What to show."""
        panel, notice = self._scene.panel, self._session.notice
        overlay = self.screen.overlay(panel) + (notice_items(notice, panel) if notice.text else ())
        return self._scene.picture(
            self._coming_keys(), self._session.shows_guides, self.screen.effects(), overlay
        )

    def close(self) -> None:
        """Finish writing, and fall silent."""
        self._session.close()

    def _thrust(self, name: str, action: Action) -> None:
        self._session.hands.press(name, action)
        if isinstance(self.screen, Countdown | Rewound):
            self.screen = Flying(self.attempt)
        elif not isinstance(self.screen, Flying):
            self._session.hands.forget_presses()

    def _act(self, action: Action) -> None:
        """Open, work and close the menus. Any other action goes through to the game."""
        match self.screen, action:
            case Help() as help_, Action.BACK | Action.HELP:
                self.screen = help_.beneath
            case Title() as title, Action.BACK | Action.TITLE:
                self.screen = title.beneath
            case _, Action.HELP:
                self.screen = Help(self._halted(), self.mode, self.attempt.is_course)
            case Help(beneath=Title() as title), Action.TITLE:
                self.screen = title
            case Help() as help_, Action.TITLE:
                self.screen = Title(help_.beneath, self.mode, self._session.keeper)
            case _, Action.TITLE:
                self.screen = Title(self._halted(), self.mode, self._session.keeper)
            case Title() as title, Action.PREVIOUS | Action.NEXT:
                title.move(1 if action is Action.NEXT else -1)
            case Title() as title, Action.CHOOSE:
                self._start_afresh(title.choice)
                self.screen = Countdown(self.mode)
            case _:
                self._act_on_game(action)

    def _act_on_game(self, action: Action) -> None:
        match self.screen, action:
            case _, Action.BACK:
                self.is_done = True
            case _, Action.GUIDES:
                self._session.switch_guides()
            case _, Action.MUTE:
                self._session.switch_sound()
            case _, Action.RETRY:
                self._start(self.mode, self.attempt.flight.seed)
            case _, Action.NEW:
                self._start_afresh(self.mode)
            case Paused() as paused, Action.PAUSE:
                self.screen = paused.beneath
            case Countdown() | Flying(), Action.PAUSE:
                self.screen = self._halted()
            case Rewound(), Action.AUTOPILOT:
                self._session.switch_pilot(self.attempt)
                self.screen = Flying(self.attempt)
            case Countdown() | Flying() | Paused(), Action.AUTOPILOT:
                self._session.switch_pilot(self.attempt)
            case Ending() as ending, Action.REWIND | Action.RESCUE:
                ending.wish = action

    def _move_on(self) -> None:
        """The transitions that no key asks for."""
        match self.screen:
            case Flying() if self._ending and self.attempt.has_arrived:
                self.screen = self._ending
                landed = self.attempt.flight.status.outcome == "landed"
                self._session.soundtrack.play("landing" if landed else "crash")
            case Flying(has_just_scored=True):
                self._session.soundtrack.play("landing")
            case Countdown(seconds_left=seconds) if seconds <= 0:
                self.screen = Flying(self.attempt)
            case Ending(wish=Action() as wish, debrief=Debrief(rewind_to=int() as tick)):
                self._rewind(tick, rescue=wish is Action.RESCUE)
            case Ending() as ending if ending.is_due_to_leave:
                ending.stay()
                self.screen = Title(ending, self.mode, self._session.keeper)

    def _halted(self) -> Screen:
        """The screen as it should be found again after a break."""
        if isinstance(self.screen, Countdown | Flying):
            self._session.hands.forget_presses()
            return Paused(self.screen, self.attempt.flight.status)
        return self.screen

    def _start_afresh(self, mode: Mode) -> None:
        self._replay = None
        self._start(mode, mode.fresh_seed())

    def _start(self, mode: Mode, seed: int) -> None:
        self._begin(mode, seed)
        options = self._session.options
        if self._replay:
            self.attempt.play_back(self._replay)
        elif self.attempt.is_course and (options.autopilot or options.pilot):
            self._session.switch_pilot(self.attempt)

    def _rewind(self, tick: int, rescue: bool) -> None:
        flight = self.attempt.flight
        self._begin(flight.mode, flight.seed, flight.keys[:tick])
        self.attempt.flight.assisted = True
        if rescue:
            self._session.engage_autopilot(self.attempt)
        else:
            self.screen = Rewound(self.screen, self.attempt.flight.status)

    def _begin(self, mode: Mode, seed: int, keys: Iterable[Thrusters] = ()) -> None:
        self.attempt = self._session.begin(mode, seed, keys)
        self._scene, self._ending = Scene(self.attempt), None
        self.screen = Flying(self.attempt)

    def _coming_keys(self) -> Thrusters:
        return self.attempt.coming_keys() if isinstance(self.screen, Flying) else NO_THRUST

    def _mix(self) -> Mix:
        return self.attempt.mix() if isinstance(self.screen, Flying) else Mix()

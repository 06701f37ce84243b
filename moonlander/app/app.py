"""The game in the window, with no window in it: events in, pictures and sound out."""

from moonlander.app.bindings import THRUSTS
from moonlander.app.running_flight import RunningFlight
from moonlander.app.screens.flying import Flying
from moonlander.app.screens.screen import Context, Screen, ScreenStack
from moonlander.app.screens.title import Title
from moonlander.app.screens.viewer import Viewer
from moonlander.app.session import Session
from moonlander.flight.replay.replay import Replay
from moonlander.window.events import Event, InputLost, KeyDown, KeyUp, WindowControls
from moonlander.window.picture import Picture


class App:
    """A window's Program. It opens on the running flight or, given one, on a replay."""

    def __init__(self, session: Session, running: RunningFlight, replay: Replay | None) -> None:
        self._session = session
        self._running = running
        self._stack = ScreenStack()
        context = Context(session, running, self._stack)
        first = Viewer(context, replay, on_close=self._stack.quit) if replay else Flying(context)
        self._stack.push(Title(context), first)

    @property
    def screen(self) -> Screen:
        """The screen that the player sees."""
        return self._stack.top

    @property
    def is_done(self) -> bool:
        """Whether the player has quit."""
        return self._stack.has_quit

    @property
    def is_busy(self) -> bool:
        """Whether a search or the logbook has yet to answer."""
        return self._session.logbook.is_busy or self._running.is_busy or self.screen.is_busy

    def attach(self, window: WindowControls) -> None:
        """Let the settings and the screens work the window."""
        self._session.attach(window)

    def handle(self, event: Event) -> None:
        """Keep track of the flight keys on every screen, so that none sticks or goes unheard."""
        player = self._session.input
        match event:
            case KeyDown(name):
                self._session.note_key(name)
                if thrust := self._session.bindings(self._running.flight.mode).find(event, THRUSTS):
                    player.hold(name, thrust)
            case KeyUp(name):
                player.release(name)
            case InputLost():
                player.release_all()
        self.screen.handle(event)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._session.notice.update(seconds)
        if self.is_busy:
            self._session.logbook.deliver()
            self._running.work()
            self.screen.work()
        self.screen.update(seconds)
        self._session.soundtrack.hold(self.screen.mix())

    def rest(self) -> float | None:
        """The seconds until `update` next has work: 0 while anything moves, None for never."""
        if self.is_busy or self.screen.is_moving:
            return 0
        return self._session.notice.seconds_left

    def picture(self, aspect: float) -> Picture:
        """What to show."""
        return self.screen.picture(aspect)

    def close(self) -> None:
        """Finish writing, and fall silent."""
        self._running.close()
        self._session.close()

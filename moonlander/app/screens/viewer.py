"""Watching a stored flight: pause, single steps, slow motion and a timeline to drag."""

from collections.abc import Callable

from moonlander.app.bindings import Action
from moonlander.app.cards import CARD_WIDTH, card, centred, clear_place
from moonlander.app.jobs import Jobs
from moonlander.app.key_sources import StoredKeys
from moonlander.app.playback import Playback
from moonlander.app.plot import burn_marks
from moonlander.app.scene.scene import Scene
from moonlander.app.scene.state import SceneState
from moonlander.app.screens.flying import show_flight
from moonlander.app.screens.screen import TITLE_DEPTH, Commands, Context, Screen
from moonlander.app.soundtrack import Mix
from moonlander.app.widgets import Button, Slider, Widget, in_row
from moonlander.drawing import palette
from moonlander.drawing.frame import Item
from moonlander.drawing.shapes import Fill, Shape, rectangle
from moonlander.errors import BadInputError
from moonlander.flight.debrief import Debrief, debrief
from moonlander.flight.replay.replay import Replay, export_replay
from moonlander.flight.search import Search
from moonlander.flight.timeline import Timeline
from moonlander.geometry.view import View
from moonlander.window.picture import Picture

_SPEEDS = {1.0: "Speed 1", 0.5: "Speed ½", 0.25: "Speed ¼"}
_BAR_HEIGHT, _TRACK_HEIGHT, _TRACK_WIDTH = 58, 9, CARD_WIDTH - 24
_NEAR_SECONDS = 3  # of flight: a drag within this is followed at once
_SECONDS_TO_SETTLE, _SECONDS_BETWEEN_PREVIEWS = 0.08, 0.5
_SECONDS_TO_READ_A_PATH = 10


class Viewer(Screen):
    """A replay, which the player may take over, race or export. Watching logs nothing."""

    def __init__(self, context: Context, replay: Replay, on_close: Callable[[], None]) -> None:
        super().__init__(context)
        self._replay = replay
        self._on_close = on_close
        self._timeline = Timeline(replay.mode, replay.seed, replay.keys)
        self._scene = Scene(replay.mode)
        self._playback = Playback(self._timeline.flight_at(0), StoredKeys(self._timeline))
        self._is_playing = True
        self._speed = 1.0
        self._debrief: Debrief | None = None
        self._marks = Shape(())
        self._dragged_to: int | None = None  # a tick that the picture has yet to show
        self._until_preview = self._until_settled = 0.0
        self._bar = self._place_bar(None)
        self._jobs = Jobs()
        self._jobs.start(self._look_ahead())

    @property
    def tick(self) -> int:
        """How far into the flight it is."""
        return len(self._playback.flight.keys)

    @property
    def is_moving(self) -> bool:
        is_ending = self._playback.has_arrived and self._scene.is_moving
        is_seeking = self._dragged_to is not None
        return self._is_running() or is_ending or is_seeking or super().is_moving

    @property
    def is_busy(self) -> bool:
        return self._jobs.is_busy

    def work(self) -> None:
        self._jobs.work()
        super().work()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        tick = self.tick
        self._follow_drag(seconds)
        playback = self._playback
        if self._is_running() and (sound := playback.advance(seconds, self._speed)):
            self._session.soundtrack.play(sound)
        is_live = self._is_running() or playback.has_arrived
        self._scene.update(seconds * self._speed * is_live, self._state())
        bar = self._place_bar(self._bar)
        if (bar, tick) != (self._bar, self.tick):
            self._bar = bar
            self._redraw()

    def picture(self, aspect: float) -> Picture:
        overlay = *self._overlay(), self._clock()  # what changes with every tick comes last
        if self._session.notice.text:
            craft = self._scene.craft_box(self._state())
            overlay += tuple(self._flight_notice(self._scene.panel, craft, self._bar))
        return self._scene.picture(self._state(), aspect, overlay)

    def mix(self) -> Mix:
        return self._playback.mix() if self._is_running() else Mix()

    def _commands(self) -> Commands:
        second = self._replay.mode.tick_rate
        return super()._commands() | {
            Action.BACK: self._on_close,
            Action.PAUSE: self._switch_playing,
            Action.RETRY: self._play_from_start,
            Action.AUTOPILOT: self._take_over,
            Action.NEW: lambda: self._fly(None, None),
            Action.GUIDES: self._session.switch_guides,
            Action.TITLE: lambda: self._stack.pop_to(TITLE_DEPTH),
            Action.PAGE_UP: lambda: self._step(-second),
            Action.PAGE_DOWN: lambda: self._step(second),
            Action.FIRST: lambda: self._seek(0),
            Action.LAST: lambda: self._seek(self._length()),
        }

    def _on_wheel(self, notches: int) -> None:
        self._step(-notches)

    def _on_input_lost(self) -> None:
        self._is_playing = False

    def _widgets(self) -> list[Widget]:
        bar, length = self._bar, self._length()
        timeline = Slider(
            "",
            min(self._knob_tick() / length, 1),
            on_step=self._step,
            on_drag=lambda share: self._drag_to(round(share * length)),
            on_choose=self._switch_playing,
            box=View(bar.left + 6, bar.bottom + 4, bar.width - 12, _TRACK_HEIGHT + 6),
            marks=self._marks,
        )
        if self._menu.is_dragging:  # the bar cannot step aside then, so the rest of it hides
            return [timeline]
        buttons = [
            self._button("Pause" if self._is_playing else "Play", Action.PAUSE),
            Button(_SPEEDS[self._speed], self._change_speed),
            self._button("Take over", Action.AUTOPILOT),
            Button("Race", lambda: self._fly(self._replay.seed, self._replay)),
            Button("Export", self._export),
            self._button("Close", Action.BACK),
        ]
        return [timeline, *in_row(buttons, bar._replace(bottom=bar.bottom + 16))]

    def _items(self) -> list[Item]:
        return [] if self._menu.is_dragging else [card(self._bar)]

    def _clock(self) -> Item:
        """Where in the flight it is or, at the end, how it ended."""
        rate, summary = self._replay.mode.tick_rate, self._debrief
        words = f"{self._knob_tick() / rate:.2f} s of {self._length() / rate:.2f} s"
        if self._playback.has_arrived:
            words = self._playback.flight.world.reason()
        elif summary and summary.last_chance == self.tick:
            words += ": the last chance to land"
        return centred(
            words, self._bar.bottom + 24 if self._menu.is_dragging else self._bar.top - 13
        )

    def _state(self) -> SceneState:
        settings, state = self._session.settings, self._playback.scene_state()
        return state._replace(
            progress=state.progress if self._is_running() else 1.0,
            par=self._debrief.par if self._debrief else None,
            caption="REPLAY",
            shows_guides=settings.guides,
            reduced_motion=settings.reduced_motion,
        )

    def _place_bar(self, current: View | None) -> View:
        """The bar stays where it is until the craft comes near, and never moves under the mouse."""
        panel, craft = self._scene.panel, self._scene.craft_box(self._state())
        if current:
            is_clear = current.bottom >= craft.top or current.top <= craft.bottom
            if is_clear or self._menu.is_dragging:
                return current
        is_craft_high = craft.bottom > panel.bottom + panel.height / 2
        box = clear_place(panel, [craft], _BAR_HEIGHT, headroom=48, low=is_craft_high)
        return box or View(-CARD_WIDTH / 2, panel.bottom, CARD_WIDTH, _BAR_HEIGHT)

    def _look_ahead(self) -> Search[None]:
        """Fly to the end unseen, for the timeline's length and its marks."""
        timeline = self._timeline
        yield from timeline.scan()
        marks: list[Fill] = burn_marks(timeline.samples, _TRACK_WIDTH, _TRACK_HEIGHT)
        whole = timeline.flight_at(timeline.length)
        if whole.is_over:
            self._debrief = yield from debrief(whole, None, timeline)
            if (tick := self._debrief.last_chance) is not None:
                x = _TRACK_WIDTH * tick / self._length()
                marks.append(rectangle(x - 1, -2, x + 1, _TRACK_HEIGHT + 2, palette.DANGER))
        self._marks = Shape(tuple(marks))

    def _length(self) -> int:
        """The flight's ticks, or a guess at them until it has been flown to its end."""
        known = self._timeline.length
        return max(known if self._timeline.is_complete else max(known, len(self._replay.keys)), 1)

    def _is_running(self) -> bool:
        return self._is_playing and not (self._playback.has_arrived or self._menu.is_dragging)

    def _knob_tick(self) -> int:
        return self.tick if self._dragged_to is None else self._dragged_to

    def _drag_to(self, tick: int) -> None:
        self._dragged_to, self._until_settled = tick, _SECONDS_TO_SETTLE

    def _follow_drag(self, seconds: float) -> None:
        """A sweep through a long run would flicker through its levels, so it shows only a few."""
        self._until_preview -= seconds
        self._until_settled -= seconds
        if self._dragged_to is None:
            return
        is_near = abs(self._dragged_to - self.tick) < _NEAR_SECONDS * self._replay.mode.tick_rate
        is_due = min(self._until_preview, self._until_settled) <= 0
        if is_near or is_due or not self._menu.is_dragging:
            self._seek(self._dragged_to)
            self._until_preview = _SECONDS_BETWEEN_PREVIEWS

    def _seek(self, tick: int) -> None:
        """Go as near to a tick as has been flown, so that no seek waits for a long flight."""
        flight = self._timeline.flight_at(min(max(tick, 0), max(self._timeline.length, self.tick)))
        self._playback, self._dragged_to = Playback(flight, StoredKeys(self._timeline)), None

    def _step(self, ticks: int) -> None:
        self._is_playing = False
        self._seek(self.tick + ticks)

    def _play_from_start(self) -> None:
        self._is_playing = True
        self._seek(0)

    def _switch_playing(self) -> None:
        if self._playback.has_arrived:
            self._play_from_start()
        else:
            self._is_playing = not self._is_playing

    def _change_speed(self) -> None:
        self._speed = self._speed / 2 if self._speed / 2 in _SPEEDS else 1.0

    def _take_over(self) -> None:
        """From the end there is nothing left to fly, so that rewinds first."""
        tick = self.tick
        if self._playback.flight.is_over:
            tick = (self._debrief.rewind_to if self._debrief else None) or 0
        self._running.take_over(self._timeline.flight_at(tick))
        show_flight(self._context)

    def _fly(self, seed: int | None, rival: Replay | None) -> None:
        self._running.start(self._replay.mode, seed, rival)
        show_flight(self._context)

    def _export(self) -> None:
        try:
            path = export_replay(self._replay)
        except BadInputError as error:
            self._session.report(str(error))
        else:
            self._session.notice.show(f"Saved as {path}", _SECONDS_TO_READ_A_PATH)

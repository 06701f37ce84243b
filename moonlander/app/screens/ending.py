"""After a landing or a crash: the message, the debrief and what to do next."""

from moonlander.app import plot
from moonlander.app.attempt import Attempt
from moonlander.app.bindings import Action
from moonlander.app.cards import LINE, card, centred, hints
from moonlander.app.records import Standing
from moonlander.app.scene import particles
from moonlander.app.scene.instruments import score_line
from moonlander.app.scene.scene import Drawn
from moonlander.app.screens.screen import Screen
from moonlander.app.session import Session
from moonlander.drawing import palette
from moonlander.drawing.frame import SMALL, Item, Sprite, Text
from moonlander.drawing.shapes import Shape
from moonlander.flight.debrief import Debrief, debrief
from moonlander.model.thrusters import NO_THRUST
from moonlander.modes.mode import View
from moonlander.window.picture import top_of

SECONDS_BEFORE_TITLE = 5.0  # in a mode that returns to it


class Ending(Screen):
    """Logs a finished flight at once, and fills in as the searches and the logbook answer."""

    is_moving = True

    def __init__(self, attempt: Attempt, session: Session) -> None:
        flight = self._flight = attempt.flight
        self._session = session
        self._landed = flight.status.outcome == "landed"
        self._can_rewind: bool = attempt.is_course and not self._landed
        drawn = Drawn.by(flight.world, NO_THRUST)
        self._messages: list[Text] = drawn.messages
        self._burst: particles.Burst = particles.Burst(drawn.craft, self._landed)
        self._plot: Shape | None = None
        self._standing: Standing | None = None
        self.debrief: Debrief | None = None
        self.wish: Action | None = None  # a rewind or a rescue that waits for the debrief
        self._age = 0.0
        self._leads_to_title: bool = flight.mode.returns_to_title
        if not attempt.is_replay:
            session.log(flight, self._note_standing)
        attempt.jobs.start(debrief(flight, attempt.par), self._note_debrief)
        attempt.jobs.start(plot.plot(flight), self._note_plot)

    @property
    def is_due_to_leave(self) -> bool:
        """Whether it is time for the title screen."""
        return self._leads_to_title and self._age >= SECONDS_BEFORE_TITLE

    def stay(self) -> None:
        """Lead to the title screen no more, so that the player can come back from it."""
        self._leads_to_title = False

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.is_moving = self._age < particles.LIFETIME or self._leads_to_title

    def effects(self) -> tuple[Item, ...]:
        return self._burst.after(self._age)

    def overlay(self, panel: View) -> tuple[Item, ...]:
        top = top_of(panel) - 6
        colour = palette.GOOD if self._landed else palette.DANGER
        lines = self.debrief.lines() if self.debrief else [self._flight.world.reason()]
        if score := score_line(self._flight.status):
            lines.append(score)
        return (
            card(top, top - 136, 190),
            *[text._replace(x=0, y=top - 23, colour=colour) for text in self._messages],
            *[centred(line, top - 39 - LINE * row) for row, line in enumerate(lines)],
            *self._plot_items(top - 102),
            *self._standing_items(top - 115),
            *hints(top - 129, *self._offers()),
        )

    def _note_standing(self, standing: Standing) -> None:
        self._standing = standing

    def _note_debrief(self, summary: Debrief) -> None:
        self.debrief = summary

    def _note_plot(self, shape: Shape) -> None:
        self._plot = shape

    def _plot_items(self, bottom: float) -> tuple[Item, ...]:
        if self._plot is None:
            return ()
        return (
            Sprite("plot", self._plot, -118, bottom),
            *[
                Text("plot", word, -126, bottom + 20 - 10 * row, SMALL, colour, "right")
                for row, (word, colour) in enumerate(plot.KEY.items())
            ],
        )

    def _standing_items(self, y: float) -> tuple[Item, ...]:
        if self._standing is None:
            return ()
        if self._flight.assisted:
            return (centred("An assisted flight sets no records.", y, palette.GUIDE),)
        summary, is_record, beats_ghost = self._standing
        best = (
            summary.best_text() and f"{'New best' if is_record else 'Best'}: {summary.best_text()}"
        )
        news = "Best on this seed" if beats_ghost and not is_record else best
        tally = f"landed {summary.landings}/{summary.flights}", f"streak {summary.streak}"
        colour = palette.GOOD if is_record or beats_ghost else palette.DIM
        return (centred(" · ".join(filter(None, (news, *tally))), y, colour),)

    def _offers(self) -> list[tuple[Action, str]]:
        offers = [(Action.RETRY, "retry")]
        if self._flight.mode.varies:
            offers.append((Action.NEW, "new"))
        if self._can_rewind:
            offers += (Action.REWIND, "rewind"), (Action.RESCUE, "watch a save")
        if not (self._landed or self._session.shows_guides):
            offers.append((Action.GUIDES, "try guides"))
        if not self._can_rewind:
            offers.append((Action.TITLE, "other landers"))
        return offers

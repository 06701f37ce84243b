"""After a landing or a crash: the debrief, and what to do next."""

from collections.abc import Callable

from moonlander.app.bindings import THRUSTS, Action
from moonlander.app.cards import LINE, card, centred, shifted, star, text
from moonlander.app.plot import PLOT_HEIGHT
from moonlander.app.review import Review, share_line
from moonlander.app.screens.over_flight import OverFlight
from moonlander.app.screens.paused import Paused
from moonlander.app.screens.screen import FLIGHT_DEPTH, Commands, Context
from moonlander.app.today import Today, is_daily
from moonlander.app.widgets import Button, Widget, in_row
from moonlander.drawing import palette
from moonlander.drawing.frame import MEDIUM, Item
from moonlander.flight.debrief import Debrief
from moonlander.geometry.view import View
from moonlander.modes.registry import missions
from moonlander.window.events import Event, KeyDown, Mouse

SECONDS_BEFORE_CARD = 1.1  # in which to watch the crash or the flag

_SECONDS_BETWEEN_TAPS = 0.6  # at most, while a player taps a thrust key
_HEADLINE_HEIGHT, _FRAME_HEIGHT = 20, 46  # the frame is the margins, the standing and the buttons


class Ending(OverFlight):
    """The scene shows the message at once. The card follows, and any key skips ahead to it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._flight = self._running.flight
        self._landed = self._flight.status.outcome == "landed"
        self._today = Today(self._session) if is_daily(self._flight) else None
        self._age = 0.0
        self._deaf_until = SECONDS_BEFORE_CARD  # to thrust keys
        self._is_card_due = False
        self._awaiting_review: Callable[[Review], None] | None = None

    @property
    def is_moving(self) -> bool:
        is_early = self._age < SECONDS_BEFORE_CARD
        return is_early or self._running.scene.is_moving or super().is_moving

    def handle(self, event: Event) -> None:
        super().handle(event)
        if isinstance(event, KeyDown) or (isinstance(event, Mouse) and event.did == "press"):
            self._show_card()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._running.scene.update(seconds, self._running.scene_state(is_flying=False))
        self._age += seconds
        if self._age >= SECONDS_BEFORE_CARD and not self._is_card_due:
            self._show_card()
        if self._awaiting_review:
            self._with_review(self._awaiting_review)

    def _on_key(self, key: KeyDown) -> None:
        # A player who is still tapping to save the flight must not work the menu by accident.
        if self._age < self._deaf_until and self._bindings().find(key, THRUSTS):
            self._deaf_until = max(self._deaf_until, self._age + _SECONDS_BETWEEN_TAPS)
        else:
            super()._on_key(key)

    def _commands(self) -> Commands:
        commands = super()._commands()
        commands[Action.ESCAPE] = lambda: self._stack.push(Paused(self._context, by_escape=True))
        if self._landed or self._flight.status.score:
            commands[Action.SHARE] = lambda: self._with_review(self._share)
        if not self._landed:
            commands[Action.REWIND] = lambda: self._with_review(self._rewind)
            if self._flight.mode.has_autopilot:
                commands[Action.RESCUE] = lambda: self._with_review(self._rescue)
        return commands

    def _widgets(self) -> list[Widget]:
        review = self._shown_review()
        return in_row(self._buttons(), self._layout(review.debrief)[0]) if review else []

    def _buttons(self) -> list[Button]:
        """The first is the obvious next step, which Enter takes."""
        mode, commands = self._flight.mode, self._commands()
        retry, title = self._button("Retry", Action.RETRY), self._button("Title", Action.TITLE)
        new = (
            [self._button("New terrain" if self._landed else "New", Action.NEW)]
            if mode.varies
            else []
        )
        labels = {Action.REWIND: "Rewind", Action.RESCUE: "Show me how", Action.SHARE: "Share"}
        extras = [self._button(label, key) for key, label in labels.items() if key in commands]
        if mode.returns_to_title:
            return [title, retry, *new, *extras]
        if not self._landed:
            wants_guides = mode.instruments and not self._session.settings.guides
            guides = [self._button("Guides", Action.GUIDES)] if wants_guides else []
            return [retry, *new, *extras, *guides, title]
        if mode.mission is None:
            return [retry, *new, *extras, title] if self._today else [*new, retry, *extras, title]
        if later := missions()[mode.mission :]:
            onward = self._enter_button("Next mission", lambda: self._start(later[0]))
            return [onward, retry, *extras, title]
        return [title, retry, *extras]

    def _items(self) -> list[Item]:
        review = self._shown_review()
        if review is None:
            return []
        box, has_plot = self._layout(review.debrief)
        items, y = [card(box), *self._headline(review.debrief, box.top - 17)], box.top - 2
        y -= self._headline_height(review.debrief)
        for line in review.debrief.lines():
            y -= LINE
            items.append(
                centred(line, y, palette.GUIDE if line == review.debrief.next_star else palette.INK)
            )
        if has_plot:
            items += shifted(review.plot, 0, box.bottom + 40)
        return [*items, self._standing_line(box.bottom + 29)]

    def _cards(self) -> list[View]:
        review = self._shown_review()
        return [self._layout(review.debrief)[0]] if review else []

    def _shown_review(self) -> Review | None:
        return self._running.review if self._is_card_due else None

    def _headline(self, debrief: Debrief, y: float) -> list[Item]:
        """The final score, or each star beside its name, or nothing."""
        if (score := self._flight.status.score) is not None:
            return [centred(f"Final score {score:,}", y, palette.CAUTION, MEDIUM)]
        earned = debrief.stars._asdict() if debrief.stars else {}
        items: list[Item] = []
        for (name, is_earned), x in zip(earned.items(), (-96, -28, 58), strict=False):
            colour = palette.INK if is_earned else palette.DIM
            items += star(x, y + 4, is_earned, 1.4), text(name, x + 11, y + 0.5, colour)
        return items

    def _headline_height(self, debrief: Debrief) -> float:
        return _HEADLINE_HEIGHT if self._headline(debrief, 0) else 0

    def _layout(self, debrief: Debrief) -> tuple[View, bool]:
        """The card's box, and whether there is room in it for the plot."""
        height = _FRAME_HEIGHT + self._headline_height(debrief)
        height += LINE * len(debrief.lines())
        box = self._clear_place(height + PLOT_HEIGHT)
        return (box, True) if box else (self._card_box(height), False)

    def _standing_line(self, y: float) -> Item:
        if self._flight.assisted:
            return centred("An assisted flight sets no records.", y, palette.DIM)
        if self._running.standing is None:
            return centred("", y)
        summary, is_record, beats_ghost = self._running.standing
        colour = palette.GOOD if is_record or beats_ghost else palette.DIM
        if self._today and not is_record:
            return centred(self._today.line(), y, colour)
        best = summary.best_text()
        news = best and f"{'New best' if is_record else 'Best'}: {best}"
        if beats_ghost and not is_record:
            news = "Best on this terrain"
        tally = f"landed {summary.landings} of {summary.flights}"
        streak = f"{summary.streak} in a row" if summary.streak > 1 else ""
        return centred(" · ".join(filter(None, (news, tally, streak))), y, colour)

    def _show_card(self) -> None:
        self._is_card_due = True
        self._redraw()

    def _with_review(self, act: Callable[[Review], None]) -> None:
        """Act now or, if the key came before the review was ready, as soon as it is."""
        review = self._running.review
        self._awaiting_review = None if review else act
        if review:
            act(review)

    def _share(self, review: Review) -> None:
        line = share_line(self._flight, review.debrief)
        self._session.copy_text(line)
        self._session.notice.show("Copied a line to share. Paste it anywhere.")

    def _rewind(self, review: Review) -> None:
        self._running.take_over(review.timeline.flight_at(review.debrief.rewind_to or 0))
        self._stack.pop_to(FLIGHT_DEPTH)

    def _rescue(self, review: Review) -> None:
        self._rewind(review)
        self._running.engage_autopilot()
        self._stack.pop_to(FLIGHT_DEPTH)

"""The logbook page: a list of flights, a chart of fuel against par, and the top ten scores."""

from functools import partial

from moonlander.app.bindings import Action
from moonlander.app.cards import centred, framed, stars, text
from moonlander.app.screens.screen import PAGE_BODY, Commands, Context, Screen, heading
from moonlander.app.screens.viewer import Viewer
from moonlander.app.widgets import Button, Choice, Widget, cell, in_grid
from moonlander.drawing import palette
from moonlander.drawing.frame import Item, Sprite
from moonlander.drawing.shapes import Fill, Shape, Stroke, rectangle
from moonlander.flight.logbook.history import record_text
from moonlander.flight.logbook.logbook import Listing, Logbook
from moonlander.flight.replay.replay import Replay
from moonlander.geometry.view import View
from moonlander.modes.daily import daily_seed
from moonlander.modes.figures import par_text
from moonlander.modes.mode import Mode
from moonlander.modes.registry import default_mode, games, missions

ROWS = 11

_CHART, _TOP_TEN = View(-190, 82, 188, 80), View(2, 82, 188, 80)
_FILTERS, _LIST = View(-190, 0, 380, 78), View(-190, -176, 380, 214)
_ROW_HEIGHT = 16
_HEADER = 3  # the widgets that come before the rows
_ROWS_FETCHED = 5 * ROWS  # two screenfuls to spare on each side, so that scrolling seldom waits
_TREND_POINTS = 60
_OUTCOME_COLOURS = {"landed": palette.GOOD, "crashed": palette.DANGER, "left": palette.DIM}


class LogbookPage(Screen):
    """It holds only the rows near those on show, so a logbook of any length opens at once."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._modes: list[Mode | None] = [None, *games(), *missions()]  # None is every game
        self._named = {mode.name: mode for mode in self._modes if mode}
        self._filter = 0
        self._best_first = False
        self._top_ten: list[Listing] = []
        self._scored = next(mode for mode in games() if mode.record == "score")
        self._session.logbook.ask(
            lambda logbook: logbook.page(self._scored, True, 0, 10), self._top_ten.extend
        )
        self._reload(focus_on_list=True)

    def _commands(self) -> Commands:
        return super()._commands() | {
            Action.PAGE_UP: lambda: self._scroll(-ROWS),
            Action.PAGE_DOWN: lambda: self._scroll(ROWS),
            Action.FIRST: lambda: self._scroll(-self._count),
            Action.LAST: lambda: self._scroll(self._count),
        }

    def _on_arrow(self, dx: int, dy: int) -> None:
        """In the list, Up and Down scroll at its ends, and Left and Right turn a page."""
        row = self._menu.focus - _HEADER
        if row >= 0 and dx:
            self._scroll(dx * ROWS)
        elif (row == 0 and dy > 0 and self._first) or (row == ROWS - 1 and dy < 0):
            self._scroll(-dy)
        else:
            super()._on_arrow(dx, dy)

    def _on_wheel(self, notches: int) -> None:
        self._scroll(-3 * notches)

    def _widgets(self) -> list[Widget]:
        mode = self._modes[self._filter]
        game = Choice("Game", mode.display_name if mode else "all games", self._step_filter)
        order = Choice("Order", "best first" if self._best_first else "newest first", self._reorder)
        return [
            *in_grid([game], _FILTERS, 1),
            *in_grid([order], View(-190, 0, 380, 58), 1),
            *in_grid([self._button("Back", Action.BACK)], View(-190, 0, 76, 189), 1),
            *map(self._row, range(min(ROWS, self._count - self._first))),
        ]

    def _items(self) -> list[Item]:
        if self._is_unreadable:
            return [heading("Logbook"), centred("The logbook cannot be read just now.", 120)]
        last = min(self._first + ROWS, self._count)
        place = f"{self._first + 1:,} to {last:,} of {self._count:,}" if last else "No flights yet."
        key = self._bindings().label(Action.CHOOSE)
        return [
            heading("Logbook"),
            *self._chart,
            *self._top_ten_items(),
            text(place, PAGE_BODY.left, -188, palette.DIM),
            text(
                f"* assisted   {key} opens it" if last else "",
                PAGE_BODY.right,
                -188,
                palette.DIM,
                "right",
            ),
        ]

    def _row(self, row: int) -> Button:
        box, listing = cell(_LIST, row, 1, _ROW_HEIGHT), self._rows.get(self._first + row)
        if listing is None:
            return Button("...", lambda: None, box=box)
        mode = self._named.get(listing.mode)  # a game of the user's own may not be loaded
        y, name = box.bottom + 4.5, mode.display_name if mode else listing.mode
        if mode is default_mode() and listing.seed == daily_seed(listing.when):
            name = "Daily landing"
        outcome = listing.outcome + "*" * listing.assisted
        art: tuple[Item, ...] = (
            text(f"{listing.when:%d %b %H:%M}", box.left + 5, y, palette.DIM),
            text(name[:18], box.left + 86, y),
            text(outcome, box.left + 202, y, _OUTCOME_COLOURS[listing.outcome]),
            *([] if listing.stars is None else stars(box.left + 258, y, listing.stars)),
            text(_result(listing, mode), box.right - 5, y, align="right"),
        )
        return Button(name, partial(self._open, listing), box=box, art=art)

    def _top_ten_items(self) -> list[Item]:
        items: list[Item] = _panel(_TOP_TEN, f"{self._scored.display_name} top ten")
        counted = [each for each in self._top_ten if each.score and not each.assisted]
        for place, listing in enumerate(counted):
            x, y = _TOP_TEN.left + 5 + 94 * (place // 5), _TOP_TEN.top - 26 - 12 * (place % 5)
            items.append(text(f"{place + 1:>2}", x, y, palette.DIM))
            items.append(text(f"{listing.score:,}", x + 80, y, align="right"))
        return items if counted else [*items, _in_place_of(_TOP_TEN, "No points yet")]

    def _step_filter(self, step: int) -> None:
        self._filter = (self._filter + step) % len(self._modes)
        self._reload()

    def _reorder(self, step: int) -> None:
        self._best_first = not self._best_first
        self._reload()

    def _reload(self, focus_on_list: bool = False) -> None:
        self._first = self._count = 0
        self._rows: dict[int, Listing] = {}
        self._is_fetching = self._is_unreadable = False
        self._chart: list[Item] = _chart([], True)
        query = self._query = self._modes[self._filter], self._best_first

        def read(logbook: Logbook) -> tuple[int, list[float], bool]:
            mode = query[0]
            return logbook.count(mode), logbook.trend(mode, _TREND_POINTS), logbook.has_failed

        def show(answer: tuple[int, list[float], bool]) -> None:
            if query is self._query:
                self._count, self._chart = (
                    answer[0],
                    _chart(answer[1], query[0] is None or query[0].has_autopilot),
                )
                self._is_unreadable = answer[2]
                if focus_on_list and self._count:
                    self._menu.focus_on(_HEADER)

        self._session.logbook.ask(read, show)
        self._fetch()

    def _scroll(self, rows: int) -> None:
        self._first = max(min(self._first + rows, self._count - ROWS), 0)
        wanted = range(self._first, min(self._first + ROWS, self._count))
        if not all(index in self._rows for index in wanted):
            self._fetch()

    def _fetch(self) -> None:
        """Ask for the rows around those on show. Quick scrolling queues no more than one ask."""
        query, first = self._query, self._first
        start = max(first - 2 * ROWS, 0)

        def show(listings: list[Listing]) -> None:
            if query is self._query:
                self._rows, self._is_fetching = dict(enumerate(listings, start)), False
                if self._first != first:
                    self._scroll(0)

        if not self._is_fetching:
            self._is_fetching = True
            self._session.logbook.ask(
                lambda logbook: logbook.page(*query, start, _ROWS_FETCHED), show
            )

    def _open(self, listing: Listing) -> None:
        def watch(replay: Replay | None) -> None:
            if replay is None:
                self._session.notice.show("That flight's replay cannot be read.")
            elif self._stack.top is self:
                self._stack.push(Viewer(self._context, replay, on_close=self._stack.pop))

        self._session.logbook.ask(lambda logbook: logbook.replay_of(listing.id), watch)


def _result(listing: Listing, mode: Mode | None) -> str:
    if listing.score:
        return f"{listing.score:,}"
    if listing.to_par is not None:
        return par_text(listing.to_par)
    return (
        record_text(mode, getattr(listing, mode.record))
        if mode and listing.outcome == "landed"
        else ""
    )


def _panel(box: View, name: str) -> list[Item]:
    backing = framed("panel", box, palette.PANEL, palette.FAINT)
    return [backing, text(name, box.left + 5, box.top - 12, palette.GUIDE)]


def _in_place_of(box: View, words: str) -> Item:
    return text(words, box.left + box.width / 2, box.bottom + 30, palette.DIM, "centre")


def _chart(ratios: list[float], has_par: bool) -> list[Item]:
    """The latest landings from left to right, over a line at par."""
    items = _panel(_CHART, "Fuel against par, lately")
    if not ratios:
        return [
            *items,
            _in_place_of(_CHART, "No landings yet" if has_par else "This game has no par"),
        ]
    left, bottom, width, height = _CHART.left + 36, _CHART.bottom + 9, 144, 48
    most = max(*ratios, 2)
    points = tuple(
        (width * (n + 0.5) / len(ratios), height * max(ratio - 1, 0) / (most - 1))
        for n, ratio in enumerate(ratios)
    )
    parts: tuple[Stroke | Fill, ...] = (
        Stroke(((0, 0), (width, 0)), palette.GOOD, 0.7),
        Stroke(points, palette.GUIDE, 0.8),
        *[rectangle(x - 1, y - 1, x + 1, y + 1, palette.INK) for x, y in points],
    )
    return [
        *items,
        Sprite("chart", Shape(parts), left, bottom),
        text(f"{most:.1f}x", left - 3, bottom + height - 4, palette.DIM, "right"),
        text("par", left - 3, bottom - 3, palette.GOOD, "right"),
    ]

"""The page of missions, with each one's terrain, stars and best."""

from collections.abc import Mapping
from functools import partial

from moonlander.app.bindings import Action
from moonlander.app.cards import centred, stars, text
from moonlander.app.illustrations import thumbnail
from moonlander.app.screens.flying import show_flight
from moonlander.app.screens.screen import PAGE_BODY, Context, Screen, heading
from moonlander.app.widgets import Button, Widget, cell, in_row
from moonlander.drawing import palette
from moonlander.drawing.frame import MEDIUM, Item
from moonlander.flight.logbook.logbook import Summary
from moonlander.flight.search import Search
from moonlander.geometry.view import View
from moonlander.modes.registry import missions

_COLUMNS, _TILE_HEIGHT = 4, 55
_OPENED_BY_A_LANDING = 2


class MissionsPage(Screen):
    """The first mission is open, and a landing opens the next two."""

    def __init__(self, context: Context, summaries: Mapping[str, Summary]) -> None:
        super().__init__(context)
        self._summaries = summaries
        to_do = (n for n in range(len(missions())) if self._is_open(n) and not self._is_landed(n))
        self._menu.focus_on(next(to_do, 0))

    def _widgets(self) -> list[Widget]:
        tiles = map(self._tile, range(len(missions())))
        return [*tiles, *in_row([self._button("Back", Action.BACK)], View(-60, -197, 120, 0))]

    def _items(self) -> list[Item]:
        index = self._menu.focus
        if index >= len(missions()):
            return [heading("Missions")]
        mission = missions()[index]
        line = mission.goal if self._is_open(index) else "Land one of the two before it to open it."
        return [
            heading("Missions"),
            centred(f"{mission.mission}. {mission.display_name}", -146, palette.CAUTION, MEDIUM),
            centred(line, -162),
        ]

    def _tile(self, index: int) -> Button:
        mission, box = missions()[index], cell(PAGE_BODY, index, _COLUMNS, _TILE_HEIGHT)
        is_open, summary = self._is_open(index), self._summaries.get(mission.name)
        y, ratio = box.bottom + 4, summary.best_to_par if summary else None
        art: list[Item] = [
            thumbnail(mission, _inset(box), is_dim=not is_open),
            text(str(mission.mission), box.left + 4, y, palette.INK if is_open else palette.DIM),
        ]
        if is_open:
            art += stars(box.left + 21, y, summary.best_stars if summary else 0)
            art.append(
                text(f"{ratio:.2f}x" if ratio else "", box.right - 4, y, palette.GOOD, "right")
            )
        else:
            art.append(text("locked", box.right - 4, y, palette.DIM, "right"))
        return Button(mission.display_name, partial(self._fly, index), box=box, art=tuple(art))

    def _is_landed(self, index: int) -> bool:
        summary = self._summaries.get(missions()[index].name)
        return summary is not None and summary.landings + summary.assisted_landings > 0

    def _is_open(self, index: int) -> bool:
        openers = range(max(index - _OPENED_BY_A_LANDING, 0), index + 1)
        return index == 0 or any(map(self._is_landed, openers))

    def _fly(self, index: int) -> None:
        if self._is_open(index):
            self._running.start(missions()[index])
            show_flight(self._context)
        else:
            self._session.notice.show("That mission is still locked.")


def prepare_thumbnails() -> Search[None]:
    """Draw the pictures ahead of time, so that the page opens within a frame."""
    for mission in missions():
        thumbnail(mission, _inset(cell(PAGE_BODY, 0, _COLUMNS, _TILE_HEIGHT)))
        yield


def _inset(tile: View) -> View:
    return View(tile.left + 3, tile.bottom + 15, tile.width - 6, tile.height - 18)

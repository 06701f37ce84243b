"""The screens that cover the game: the help and the title."""

from moonlander.app.bindings import COMMANDS, COURSE_ONLY, Action, printed, thrust_bindings
from moonlander.app.cards import LINE, block, centred, hints, key_row, veil
from moonlander.app.keeper import Keeper
from moonlander.app.screens.screen import Screen
from moonlander.drawing import palette
from moonlander.drawing.frame import LARGE, MEDIUM, SMALL, Item, Text
from moonlander.drawing.shapes import faded
from moonlander.modes.mode import Mode, View
from moonlander.modes.registry import find_mode, mode_names

_ROW_HEIGHT, _MOST_ROWS = 34, 5


class Help(Screen):
    """The goal, and every binding that works in this mode."""

    def __init__(self, beneath: Screen, mode: Mode, is_course: bool) -> None:
        self.beneath = beneath
        self._goal = mode.goal
        absent = (() if is_course else COURSE_ONLY) + (() if mode.varies else (Action.NEW,))
        commands = [binding for binding in COMMANDS if binding.action not in absent]
        self._groups = thrust_bindings(mode.controls), commands

    def overlay(self, panel: View) -> tuple[Item, ...]:
        y = _middle(panel) + 112
        items = [veil(panel), centred(self._goal, y, palette.GOOD)]
        items.append(Text("buttons", "controller", 100, y - 22, SMALL, palette.GUIDE))
        y -= 28
        for group in self._groups:
            y -= 8
            for binding in group:
                buttons = ", ".join(map(printed, binding.buttons))
                items += (
                    *key_row(binding, -110, y),
                    Text("buttons", buttons, 100, y, SMALL, palette.DIM),
                )
                y -= LINE
        return tuple(items)


class Title(Screen):
    """The modes, each with a line about it and the player's best."""

    def __init__(self, beneath: Screen, current: Mode, keeper: Keeper) -> None:
        self.beneath = beneath
        self._modes = [find_mode(name) for name in mode_names()]
        self._row: int = self._modes.index(current) if current in self._modes else 0
        self._bests: dict[str, str] = {}
        keeper.ask(
            lambda logbook: {mode.name: logbook.summary(mode).best_text() for mode in self._modes},
            self._bests.update,
        )

    @property
    def choice(self) -> Mode:
        """The mode under the cursor."""
        return self._modes[self._row]

    def move(self, rows: int) -> None:
        """Move the cursor down, and round from the last to the first."""
        self._row = (self._row + rows) % len(self._modes)

    def overlay(self, panel: View) -> tuple[Item, ...]:
        top = _middle(panel) + 112
        first = max(self._row - _MOST_ROWS + 1, 0)
        shown = enumerate(self._modes[first : first + _MOST_ROWS], 1)
        offers = (Action.PREVIOUS, "up"), (Action.NEXT, "down"), (Action.CHOOSE, "play")
        return (
            veil(panel),
            centred("MOON LANDER", top, size=LARGE),
            *[
                item
                for row, mode in shown
                for item in self._entry(mode, top - 4 - _ROW_HEIGHT * row)
            ],
            *self._place_in_list(top),
            centred("In a terminal: moonlander text moon, or mars", top - 212, palette.DIM),
            *hints(top - 232, *offers, (Action.BACK, "close")),
        )

    def _place_in_list(self, y: float) -> list[Item]:
        place = f"{self._row + 1} of {len(self._modes)}"
        scrolls = len(self._modes) > _MOST_ROWS
        return [Text("place", place, 162, y, SMALL, palette.DIM, "right")] if scrolls else []

    def _entry(self, mode: Mode, y: float) -> list[Item]:
        is_chosen = mode is self.choice
        glow = faded(palette.GUIDE, 0.16 if is_chosen else 0)
        return [
            block("cursor", -170, y - 17, 340, _ROW_HEIGHT - 3, glow),
            Text("mode", f"{'>' if is_chosen else ' '} {mode.name}", -164, y, MEDIUM),
            Text("blurb", mode.blurb, -148, y - 12, SMALL, palette.DIM),
            Text("best", self._bests.get(mode.name, ""), 162, y, SMALL, palette.GOOD, "right"),
        ]


def _middle(panel: View) -> float:
    return panel.bottom + panel.height / 2

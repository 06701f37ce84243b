"""The title screen: every game and every page, with the autopilot flying behind them."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import cycle
from typing import NamedTuple

from moonlander.app.bindings import Action
from moonlander.app.cards import MOST_STARS, card, centred, star, text
from moonlander.app.illustrations import thumbnail, title_shape
from moonlander.app.jobs import Jobs
from moonlander.app.key_sources import PlannedLanding
from moonlander.app.playback import Playback
from moonlander.app.scene.scene import Scene
from moonlander.app.scene.state import SceneState
from moonlander.app.screens.flying import show_flight
from moonlander.app.screens.help import Help
from moonlander.app.screens.logbook import LogbookPage
from moonlander.app.screens.missions import MissionsPage, prepare_thumbnails
from moonlander.app.screens.screen import Commands, Context, Screen
from moonlander.app.screens.settings import SettingsPage
from moonlander.app.today import Today, is_daily
from moonlander.app.widgets import Button, Widget, cell, in_row
from moonlander.drawing import palette
from moonlander.drawing.frame import MEDIUM, Item, Sprite
from moonlander.flight.flight import Flight
from moonlander.flight.logbook.logbook import Summary
from moonlander.geometry.view import View
from moonlander.modes.daily import daily_seed
from moonlander.modes.mode import Mode
from moonlander.modes.registry import default_mode, find_mission, games, missions
from moonlander.window.picture import Picture

_MENU = View(-197, -198, 394, 192)
_TILES = View(-191, -172, 382, 149)
_COLUMNS, _ROWS, _TILE_HEIGHT = 2, 4, 35
# Each flight stays on the screen, and ends on a deck that is high enough to show above the menu.
_DEMO_SEEDS = (478, 1651, 1384, 946)
_PICTURED_MISSION = 9
_SECONDS_ON_THE_DECK = 3.5


class _Tile(NamedTuple):
    name: str
    best: str
    blurb: str
    pictured: Mode | None
    on_choose: Callable[[], None]
    is_running: bool = False  # whether the running flight is one of its own
    seed: int | None = None  # of the terrain in its picture


class Demo:
    """The autopilot, landing on one terrain after another."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._seeds = cycle(_DEMO_SEEDS)
        self._begin()

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._playback.advance(seconds)
        self._scene.update(seconds, self._state())
        self._rested += seconds * self._playback.has_arrived
        if self._rested > _SECONDS_ON_THE_DECK:
            self._begin()

    def picture(self, aspect: float, overlay: tuple[Item, ...]) -> Picture:
        """The flight, under a menu."""
        return self._scene.picture(self._state(), aspect, overlay)

    def _state(self) -> SceneState:
        return self._playback.scene_state()

    def _begin(self) -> None:
        mode, autopilot = default_mode(), PlannedLanding()
        self._playback = Playback(Flight(mode, next(self._seeds)), autopilot)
        self._scene = Scene(mode, bare=True)
        self._rested = 0.0
        if game := self._playback.flight.game():
            self._jobs.start(autopilot.plan(game))


class Title(Screen):
    """It waits under every other screen, and does nothing until it is first shown."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._jobs = Jobs()
        self._demo: Demo | None = None
        self._today: Today | None = None
        self._summaries: dict[str, Summary] = {}
        self._first_tile = 0  # games of the user's own can fill more than one page
        self._shown_for: Flight | None = None

    @property
    def is_moving(self) -> bool:
        return not self._session.settings.reduced_motion or super().is_moving

    @property
    def is_busy(self) -> bool:
        return self._jobs.is_busy

    def enter(self) -> None:
        super().enter()
        if self._demo is None:
            self._demo = Demo(self._jobs)
            self._jobs.start(prepare_thumbnails())
        self._today = Today(self._session)
        self._session.logbook.ask(lambda logbook: logbook.summaries(), self._note_summaries)
        if self._shown_for is not self._running.flight:
            self._shown_for = self._running.flight
            running = (n for n, tile in enumerate(self._shown_tiles()) if tile.is_running)
            self._menu.focus_on(next(running, 0))

    def work(self) -> None:
        self._jobs.work()
        super().work()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._demo:
            self._demo.update(0 if self._session.settings.reduced_motion else seconds)

    def picture(self, aspect: float) -> Picture:
        assert self._demo, "only the top screen is shown, and it has been entered"
        return self._demo.picture(aspect, (*self._overlay(), *self._page_notice()))

    def _commands(self) -> Commands:
        return super()._commands() | {
            Action.BACK: self._return_to_flight,
            Action.TITLE: self._return_to_flight,
            Action.HELP: lambda: self._stack.push(Help(self._context)),
        }

    def _widgets(self) -> list[Widget]:
        tiles = [_tile_button(tile, index) for index, tile in enumerate(self._shown_tiles())]
        buttons = [
            Button("Settings", lambda: self._stack.push(SettingsPage(self._context))),
            self._button("Help", Action.HELP),
            self._button("Back to flight", Action.BACK),
            Button("Quit", self._stack.quit),
        ]
        return [*tiles, *in_row(buttons, _MENU)]

    def _items(self) -> list[Item]:
        tiles, focus = self._shown_tiles(), self._menu.focus
        elsewhere = "In a terminal, also try: moonlander text moon, or mars"
        blurb = tiles[focus].blurb if focus < len(tiles) else elsewhere
        title = Sprite("title", title_shape(), 0, 142)
        return [title, card(_MENU), centred(blurb, _MENU.top - 12, palette.GUIDE)]

    def _tiles(self) -> list[_Tile]:
        flight = self._running.flight
        first, *others = [
            _Tile(
                mode.display_name,
                self._best(mode),
                mode.blurb,
                mode,
                partial(self._play, mode),
                is_running=mode is flight.mode and not is_daily(flight),
            )
            for mode in games()
        ]
        flown = [self._summaries[each.name] for each in missions() if each.name in self._summaries]
        earned = sum(summary.best_stars for summary in flown)
        today, push = self._today, self._stack.push
        return [
            first,
            _Tile(
                "Missions",
                f"{earned} of {MOST_STARS * len(missions())} stars"
                if flown
                else "Start at flight school",
                "Flight school, then sixteen real landing sites",
                find_mission(_PICTURED_MISSION),
                lambda: push(MissionsPage(self._context, self._summaries)),
                is_running=flight.mode.mission is not None,
            ),
            _Tile(
                "Daily landing",
                today.best() and f"Today {today.best()}" if today else "",
                today.line() if today else "",
                default_mode(),
                lambda: self._play(default_mode(), daily_seed(date.today())),
                is_running=is_daily(flight),
                seed=daily_seed(date.today()),
            ),
            *others,
            _Tile(
                "Logbook",
                "Watch, race, export",
                "Every flight that you have made",
                None,
                lambda: push(LogbookPage(self._context)),
            ),
        ]

    def _shown_tiles(self) -> list[_Tile]:
        tiles, room = self._tiles(), _COLUMNS * _ROWS
        if len(tiles) <= room:
            return tiles
        end = self._first_tile + room - 1
        turn = partial(self._turn_to, end if end < len(tiles) else 0)
        return [*tiles[self._first_tile : end], _Tile("More games", "", "", None, turn)]

    def _turn_to(self, first_tile: int) -> None:
        self._first_tile = first_tile
        self._menu.focus_on(0)

    def _best(self, mode: Mode) -> str:
        best = self._summaries[mode.name].best_text() if mode.name in self._summaries else ""
        return best and f"Best {best}"

    def _note_summaries(self, summaries: dict[str, Summary] | None) -> None:
        self._summaries.update(summaries or {})

    def _play(self, mode: Mode, seed: int | None = None) -> None:
        """The game that the player is in keeps its seed, and a flight under way goes on."""
        flight = self._running.flight
        is_same_start = flight.seed == seed if seed else not is_daily(flight)
        if flight.mode != mode or not is_same_start:
            self._running.start(mode, seed)
        elif flight.is_over:
            self._running.start(mode, flight.seed)
        else:
            self._running.wait()
        show_flight(self._context)

    def _return_to_flight(self) -> None:
        self._running.wait()
        show_flight(self._context)


def _tile_button(tile: _Tile, index: int) -> Button:
    box = cell(_TILES, index, _COLUMNS, _TILE_HEIGHT)
    inset = View(box.left + 3, box.bottom + 3, 40, _TILE_HEIGHT - 6)
    middle = inset.left + inset.width / 2, inset.bottom + inset.height / 2
    art = (
        thumbnail(tile.pictured, inset, tile.seed) if tile.pictured else star(*middle, True, 2),
        text(tile.name, inset.right + 7, box.bottom + (19 if tile.best else 13), size=MEDIUM),
        text(tile.best, inset.right + 7, box.bottom + 6, palette.GOOD),
    )
    return Button(tile.name, tile.on_choose, box=box, art=art)

"""An attempt as a Picture: what the game drew, smoothly moved, with the instruments."""

from typing import NamedTuple

from moonlander.app.attempt import Attempt, Run
from moonlander.app.scene.guides import BrakingGuide, PathGuide
from moonlander.app.scene.instruments import instruments, pointer
from moonlander.app.scene.sky import sky
from moonlander.drawing import palette
from moonlander.drawing.frame import Item, Sprite, Text, newFrame
from moonlander.drawing.module import FLAME_NAMES
from moonlander.drawing.shapes import Colour, faded
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Status, View, World
from moonlander.window.picture import Layer, Picture, panel_for, top_of

_GHOST_TINT = faded(palette.GUIDE, 0.4)
_WRECK_TINT = faded(palette.DANGER, 0.6)


class Drawn(NamedTuple):
    """What a game drew, sorted by how the window treats it."""

    scenery: list[Item]
    craft: list[Sprite]
    labels: list[Item]
    numbers: list[Item]
    messages: list[Text]

    @classmethod
    def by(cls, world: World, keys: Thrusters) -> "Drawn":
        """Have a world draw itself."""
        with newFrame() as frame:
            world.draw(keys)
        drawn = cls([], [], [], [], [])
        for item in frame.items:
            if isinstance(item, Sprite):
                is_craft = item.name == "lander" or item.name in FLAME_NAMES
                (drawn.craft if is_craft else drawn.scenery).append(item)
            elif item.name == "message":
                drawn.messages.append(item)
            elif item.name == "text":
                drawn.labels.append(item)
            elif item.name == "number":
                drawn.numbers.append(item)
            else:
                drawn.scenery.append(item)
        return drawn


class Scene:
    """Paints one attempt. The game draws once a tick; the frames between only move the craft."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._path = PathGuide(attempt.flight)
        self._cue = BrakingGuide(attempt.flight)
        self._inputs: tuple[object, ...] = ()
        self.panel = panel_for(attempt.flight.status.view)
        self._sky = (sky(self.panel),) if attempt.flight.mode.starry else ()
        # These are drawn again whenever the inputs change.
        self._scenery: tuple[Item, ...] = ()
        self._fixtures: tuple[Item, ...] = ()
        self._values: tuple[Item, ...] = ()
        self._guides: list[Item] = []
        self._ghost: list[Sprite] = []
        self._craft: list[Sprite] = []

    def picture(
        self,
        keys: Thrusters,
        shows_guides: bool,
        effects: tuple[Item, ...],
        overlay: tuple[Item, ...],
    ) -> Picture:
        """The attempt, with `effects` in its world and `overlay` on the panel."""
        attempt = self._attempt
        self._redraw(keys, shows_guides)
        lag = 1 - attempt.pace.progress
        view = _view_between(attempt.before, attempt.flight.status, lag)
        craft = _moved(self._craft, attempt, lag)
        ghost = _moved(self._ghost, attempt.ghost, lag) if attempt.ghost else []
        arrow = pointer(craft[0].x, craft[0].y, view, self.panel) if craft else ()
        return Picture(
            self.panel,
            (*self._sky, Layer(view, self._scenery), Layer(self.panel, self._fixtures)),
            (
                Layer(view, (*self._guides, *ghost, *craft, *effects)),
                Layer(self.panel, (*self._values, *arrow, *overlay)),
            ),
        )

    def _redraw(self, keys: Thrusters, shows_guides: bool) -> None:
        attempt = self._attempt
        flight = attempt.flight
        moment = len(flight.keys), attempt.has_arrived, keys
        trimmings = shows_guides, attempt.par, attempt.ghost, attempt.driver, flight.assisted
        if (moment, trimmings) == self._inputs:
            return
        self._inputs = moment, trimmings
        drawn = Drawn.by(flight.world, keys)
        fixtures, values = instruments(attempt, self.panel)
        self._scenery = tuple(drawn.scenery)
        self._fixtures = *fixtures, *drawn.labels
        self._values = *values, *drawn.numbers, *self._banners(drawn)
        is_guided = shows_guides and not flight.is_over
        self._guides = self._path.items() + self._cue.items() if is_guided else []
        self._ghost = self._ghost_figures()
        is_wreck = attempt.before.outcome == "crashed"
        self._craft = _tinted(drawn.craft, "wreck", _WRECK_TINT) if is_wreck else drawn.craft

    def _banners(self, drawn: Drawn) -> list[Text]:
        """A message in mid-run. The one at the end is the ending's to show."""
        messages = [] if self._attempt.flight.is_over else drawn.messages
        return [
            text._replace(x=0, y=top_of(self.panel) - 60, colour=palette.GOOD) for text in messages
        ]

    def _ghost_figures(self) -> list[Sprite]:
        ghost = self._attempt.ghost
        if ghost is None or ghost.flight.status.level != self._attempt.flight.status.level:
            return []
        return _tinted(Drawn.by(ghost.flight.world, NO_THRUST).craft, "ghost", _GHOST_TINT)


def _tinted(craft: list[Sprite], name: str, tint: Colour) -> list[Sprite]:
    return [figure._replace(name=name, tint=tint) for figure in craft if figure.name == "lander"]


def _moved(craft: list[Sprite], run: Run, lag: float) -> list[Sprite]:
    """The craft, taken `lag` (0 to 1) of the way back to where it was a tick ago."""
    before, now = run.before, run.flight.status
    if before.level != now.level:
        return craft
    width = now.view.width
    across = (before.x - now.x + width / 2) % width - width / 2  # the short way, where sides wrap
    dx, dy, turn = across * lag, (before.y - now.y) * lag, (before.angle - now.angle) * lag
    return [
        Sprite(name, shape, x + dx, y + dy, angle + turn, stretch, tint)
        for name, shape, x, y, angle, stretch, tint, _ in craft
    ]


def _view_between(before: Status, now: Status, lag: float) -> View:
    if before.view == now.view or before.level != now.level:
        return now.view
    return View(*(new + (old - new) * lag for old, new in zip(before.view, now.view, strict=True)))

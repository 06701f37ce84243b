"""A flight as a Picture: what the game drew, smoothly moved, with all that the window adds."""

from collections.abc import Callable
from functools import lru_cache

from moonlander.app.scene.backdrop import backdrop, beacon, night_light
from moonlander.app.scene.crash import Crash
from moonlander.app.scene.drawing import Drawing, deck_of, drawing_of, moved, view_between
from moonlander.app.scene.ghost import GhostDrawing
from moonlander.app.scene.guides import Guides
from moonlander.app.scene.landing import DUST_HEIGHT, Dust, Landing, fireworks
from moonlander.app.scene.panel import PAGE, Panel
from moonlander.app.scene.particles import Particles
from moonlander.app.scene.state import SceneState
from moonlander.drawing.frame import Item, Sprite
from moonlander.drawing.sky import earth, sky_items
from moonlander.geometry.surface import XY
from moonlander.geometry.view import View
from moonlander.modes.mode import Mode, Status, World
from moonlander.window.picture import Dashboard, Picture, visible

_CRAFT_BOX = View(-18, -16, 36, 38)  # around the artwork's origin, with room for its flames


class Scene:
    """Shows one flight. The game draws once a tick, and the frames between only move things.

    A bare scene has no instruments, captions or message.
    """

    def __init__(self, mode: Mode, *, bare: bool = False) -> None:
        self._mode, self._is_bare = mode, bare
        self._home = _first_view(mode.start, mode.fixed_seed)
        self._panel = Panel(self._home, self._home.width / self._home.height)
        # The effects
        self._dust = Dust(mode)
        self._fireworks: Particles | None = None
        self._ending: Crash | Landing | None = None
        self._since_ending = 0.0
        self._is_record = False
        # Worked out again when the moment changes
        self._moment: tuple[object, ...] = ()
        self._tick = 0
        self._drawing = Drawing((), [], [], [], [], [])
        self._raises_dust = False
        # Worked out again when the scenery or the window's shape changes
        self._scenery: tuple[object, ...] = ()
        self._backdrop: tuple[Item, ...] = ()
        self._beacon: list[Item] = []
        self._deck: XY | None = None
        # Worked out again when anything but the progress changes
        self._layout: tuple[object, ...] = ()
        self._dashboard: Dashboard | None = None
        self._readings: tuple[Item, ...] = ()
        self._underlay: list[Item] = []
        self._guides: Guides | None = None
        self._ghost: GhostDrawing | None = None

    @property
    def panel(self) -> View:
        """The space of the instruments and the overlay."""
        return self._panel.view

    @property
    def is_moving(self) -> bool:
        """Whether an effect has yet to come to rest."""
        return bool(
            self._dust.is_moving or self._fireworks or (self._ending and self._ending.is_moving)
        )

    def celebrate(self) -> None:
        """Make more of this flight's ending, now or when it starts, because it set a record."""
        self._is_record = True
        if self._ending and self._fireworks is None:
            self._fireworks = fireworks(self._mode, self._ending.box)
            if isinstance(self._ending, Landing):
                self._ending.celebrate()

    def update(self, seconds: float, state: SceneState) -> None:
        """Let time pass for the effects."""
        self._follow(state)
        self._dust.update(seconds, state.flight.status if self._raises_dust else None)
        if self._ending:
            self._ending.update(seconds)
            self._since_ending += seconds
        if self._fireworks:
            self._fireworks.update(seconds)

    def craft_box(self, state: SceneState) -> View:
        """The room on the panel that the craft takes, with its flag, or that its wreck takes."""
        self._follow(state)
        status, bodies = state.flight.status, self._drawing.bodies
        if self._ending:
            return self._panel.box_of(self._ending.box, status.view)
        (left, bottom, width, height), size = _CRAFT_BOX, bodies[0].stretch[0] if bodies else 1
        box = View(status.x + left * size, status.y + bottom * size, width * size, height * size)
        inset = self._panel.inset_box(status.x, status.y, status.view)
        return inset or self._panel.box_of(box, status.view)

    def picture(self, state: SceneState, aspect: float, overlay: tuple[Item, ...] = ()) -> Picture:
        """The moment, for a window `aspect` times as wide as it is high, under `overlay`."""
        self._follow(state)
        layout = aspect, state.ghost, state.par, state.caption, state.prompt, state.shows_guides
        if layout != self._layout:
            self._layout = layout
            self._lay_out(state, aspect)
        status, drawing, ending = state.flight.status, self._drawing, self._ending
        view = view_between(state.before, status, state.progress)
        actors, readings = list(self._underlay), self._readings
        if self._ghost:
            actors += self._ghost.items(state.progress, self._since_ending)
        if isinstance(ending, Crash):
            actors += ending.items(flashes=not state.reduced_motion)
            view = view if state.reduced_motion else ending.shaken(view)
        elif ending:
            actors += ending.items()
        elif drawing.bodies:
            craft = moved(drawing.flames + drawing.bodies, state.before, status, state.progress)
            actors += craft
            readings += self._pointers(craft, view)
        if self._mode.night:
            is_burning = ending.is_burning if isinstance(ending, Crash) else bool(drawing.flames)
            actors[:0] = night_light(status, is_burning)
        if self._dust.is_moving:
            actors += self._dust.items()
        if self._fireworks:
            actors += self._fireworks.items()
        return Picture(
            self.panel, view, self._backdrop, self._dashboard, tuple(actors), readings, overlay
        )

    def _follow(self, state: SceneState) -> None:
        """Have the game draw itself if anything has changed, and start or drop the ending."""
        flight, before, tick = state.flight, state.before, len(state.flight.keys)
        if (flight, tick, before, state.keys) == self._moment:
            return
        if not self._tick <= tick <= self._tick + self._mode.tick_rate:  # a seek or a rewind
            self._dust = Dust(self._mode)
            self._drop_ending()
        self._moment, self._tick, self._layout = (flight, tick, before, state.keys), tick, ()
        status, drawing = flight.status, drawing_of(flight.world, state.keys)
        self._drawing = drawing
        self._raises_dust = (
            bool(drawing.flames)
            and status.altitude < DUST_HEIGHT
            and abs((status.angle + 180) % 360 - 180) < 45
            and flight.world.flames(state.keys).isBottom()
        )
        has_ended = before.outcome != "flying" or (before.is_parked and status.is_parked)
        if not has_ended:
            self._drop_ending()
        elif self._ending is None and drawing.bodies:
            self._start_ending(status, drawing.bodies[0])

    def _start_ending(self, status: Status, craft: Sprite) -> None:
        if status.outcome == "crashed":
            self._ending = Crash(self._mode, status, craft)
        else:
            self._ending = Landing(self._mode, status, craft)
            self._dust.throw(status, 10, 0.8)
        if self._is_record:
            self.celebrate()

    def _drop_ending(self) -> None:
        if self._ending:
            self._ending = self._fireworks = None
            self._since_ending, self._is_record = 0.0, False

    def _lay_out(self, state: SceneState, aspect: float) -> None:
        """Work out what stays the same until the next tick."""
        flight, drawing, status = state.flight, self._drawing, state.flight.status
        if aspect != self._panel.aspect:
            self._panel = Panel(self._home, aspect)
        if (drawing.backdrop, status.surface, aspect) != self._scenery:
            self._scenery = drawing.backdrop, status.surface, aspect
            self._backdrop = backdrop(flight, drawing.backdrop, self._home, aspect)
            self._beacon = beacon(flight) if self._mode.night else []
            has_pointer = self._mode.instruments and status.view != status.bounds
            self._deck = deck_of(flight) if has_pointer else None
        unit = status.view.width / PAGE.width
        self._underlay, says_brake = self._beacon + drawing.actors, False
        if state.shows_guides and self._mode.instruments and not (flight.is_over or self._ending):
            if self._guides is None or self._guides.flight is not flight:
                self._guides = Guides(flight)
            self._underlay += self._guides.items(unit)
            says_brake = self._guides.says_brake
        self._ghost = state.ghost and GhostDrawing(state.ghost, flight, unit, not says_brake)
        if not self._is_bare:
            craft = self.craft_box(state)
            self._dashboard, self._readings = self._panel.lay_out(state, drawing, craft)

    def _pointers(self, craft: list[Sprite], view: View) -> tuple[Item, ...]:
        """An inset for a craft above the window, and an arrow to a deck outside it."""
        count, items = len(self._drawing.flames), []
        if craft[count].y > view.top:
            items += self._panel.inset(craft[count], craft[:count], view, self._mode.instruments)
        if self._deck:
            items += self._panel.deck_pointer(self._deck, view)
        return () if self._is_bare else tuple(items)


def page_picture(items: tuple[Item, ...], aspect: float) -> Picture:
    """A page of a menu, over the sky."""
    return Picture(PAGE, PAGE, _page_sky(aspect), overlay=tuple(items))


@lru_cache(maxsize=2)
def _page_sky(aspect: float) -> tuple[Item, ...]:
    return *sky_items(PAGE, visible(PAGE, aspect)), earth(PAGE.right + 75, 105)


@lru_cache(maxsize=64)
def _first_view(start: Callable[[int], World], seed: int) -> View:
    return start(seed).status().view

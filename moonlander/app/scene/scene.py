"""A flight as a Picture: what the game drew, smoothly moved, with all that the window adds."""

from functools import lru_cache
from typing import NamedTuple

from moonlander.app.scene.backdrop import backdrop, night_light
from moonlander.app.scene.captions import (
    captions,
    clear_of,
    deck_pointer,
    inset,
    inset_box,
    prompt_items,
)
from moonlander.app.scene.crash import Crash
from moonlander.app.scene.drawing import Drawing, bounds_of, drawing_of, moved, view_between
from moonlander.app.scene.ghost import Ghost as Ghost
from moonlander.app.scene.ghost import GhostDrawing, fuel_lead
from moonlander.app.scene.guides import Guides
from moonlander.app.scene.instruments import STRIP, instruments
from moonlander.app.scene.landing import DUST_HEIGHT, Dust, Landing
from moonlander.drawing import palette
from moonlander.drawing.frame import Item, Sprite, Text
from moonlander.drawing.sky import earth, sky_items
from moonlander.flight.flight import Flight
from moonlander.geometry.surface import XY
from moonlander.geometry.view import View
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Mode, Status
from moonlander.window.picture import Dashboard, Picture, convert, visible

PAGE = View(-200, -200, 400, 400)

_LOWEST_PANEL = 320
_CRAFT_BOX = View(-18, -16, 36, 38)  # around the artwork's origin, with room for its flames


class SceneState(NamedTuple):
    """All that a scene needs to know about one moment."""

    flight: Flight
    before: Status  # a tick ago; the ending starts once this one is no longer flying
    progress: float = 1.0  # from 0 at `before` to 1 at the flight's own status
    keys: Thrusters = NO_THRUST  # those about to fire
    ghost: Ghost | None = None
    par: int | None = None
    caption: str = ""
    prompt: str = ""
    shows_guides: bool = False
    reduced_motion: bool = False


class Scene:
    """Shows one flight. The game draws once a tick, and the frames between only move things.

    A bare scene has no instruments, captions or message.
    """

    def __init__(self, mode: Mode, *, bare: bool = False) -> None:
        self._mode, self._is_bare = mode, bare
        self._home = home = _first_view(mode)
        height = max(round(PAGE.width * home.height / home.width), _LOWEST_PANEL)
        self._panel = PAGE._replace(height=height)
        self._aspect = home.width / home.height
        self._dust = Dust(mode)
        self._ending: Crash | Landing | None = None
        self._since_ending = 0.0
        self._is_record = False
        self._guides: Guides | None = None
        self._deck: XY | None = None
        # What follows is worked out again when the moment, the scenery or the layout changes.
        self._moment: tuple[object, ...] = ()
        self._tick = 0
        self._drawing = Drawing((), [], [], [], [], [])
        self._raises_dust = False
        self._scenery: tuple[object, ...] = ()
        self._backdrop: tuple[Item, ...] = ()
        self._layout: tuple[object, ...] = ()
        self._dashboard: Dashboard | None = None
        self._readings: tuple[Item, ...] = ()
        self._underlay: list[Item] = []
        self._ghost: GhostDrawing | None = None

    @property
    def panel(self) -> View:
        """The space of the instruments and the overlay."""
        return self._panel

    @property
    def is_moving(self) -> bool:
        """Whether an effect has yet to come to rest."""
        return self._dust.is_moving or bool(self._ending and self._ending.is_moving)

    def celebrate(self) -> None:
        """Make more of this flight's landing, because it set a record."""
        self._is_record = True
        if isinstance(self._ending, Landing):
            self._ending.celebrate()

    def update(self, seconds: float, state: SceneState) -> None:
        """Let time pass for the effects."""
        self._follow(state)
        self._dust.update(seconds, state.flight.status if self._raises_dust else None)
        if self._ending:
            self._ending.update(seconds)
            self._since_ending += seconds

    def craft_box(self, state: SceneState) -> View:
        """The room on the panel that the craft takes, with its flag, or that its wreck takes."""
        self._follow(state)
        return self._craft_box(state.flight.status)

    def picture(self, state: SceneState, aspect: float, overlay: tuple[Item, ...] = ()) -> Picture:
        """The moment, for a window `aspect` times as wide as it is high, under `overlay`."""
        self._follow(state)
        self._lay_out(state, aspect)
        status, drawing, ending = state.flight.status, self._drawing, self._ending
        view = view_between(state.before, status, state.progress)
        actors = list(self._underlay)
        craft: list[Sprite] = []
        if self._mode.night:
            is_burning = ending.is_burning if isinstance(ending, Crash) else bool(drawing.flames)
            actors[:0] = night_light(status, (status.x, status.y), is_burning)
        if self._ghost:
            actors += self._ghost.items(state.progress, self._since_ending)
        if isinstance(ending, Crash):
            actors += ending.items(flashes=not state.reduced_motion)
            if not state.reduced_motion:
                dx, dy = ending.shake()
                view = view._replace(left=view.left + dx, bottom=view.bottom + dy)
        elif ending:
            actors += ending.items()
        else:
            craft = moved(drawing.flames + drawing.bodies, state.before, status, state.progress)
            actors += craft
        if self._dust.is_moving:
            actors += self._dust.items()
        readings = self._readings
        if not self._is_bare and (view != bounds_of(status) or status.y > view.top - 50):
            readings += self._pointers(craft, view)
        return Picture(
            self._panel, view, self._backdrop, self._dashboard, readings, tuple(actors), overlay
        )

    def _follow(self, state: SceneState) -> None:
        """Have the game draw itself if anything has changed, and start or drop the ending."""
        flight, before = state.flight, state.before
        moment = flight, len(flight.keys), before, state.keys
        if moment == self._moment:
            return
        status, tick = flight.status, moment[1]
        if not self._tick <= tick <= self._tick + self._mode.tick_rate:  # a seek or a rewind
            self._dust, self._ending = Dust(self._mode), None
        self._moment, self._tick, self._layout = moment, tick, ()
        self._drawing = drawing = drawing_of(flight.world, state.keys)
        self._raises_dust = (
            bool(drawing.flames)
            and status.altitude < DUST_HEIGHT
            and abs((status.angle + 180) % 360 - 180) < 45
            and flight.world.flames(state.keys).isBottom()
        )
        # A run of levels goes on after a landing, so there the sign is a message on the ground.
        is_parked = bool(drawing.messages) and max(before.altitude, status.altitude) <= 0
        has_ended = before.outcome != "flying" if flight.is_over else is_parked
        if not has_ended or not drawing.bodies:
            self._ending, self._since_ending = None, 0.0
        elif self._ending is None:
            self._start_ending(status, drawing.bodies[0])

    def _start_ending(self, status: Status, craft: Sprite) -> None:
        self._since_ending = 0.0
        if status.outcome == "crashed":
            self._ending = Crash(self._mode, status, craft)
            return
        self._ending = Landing(self._mode, status, craft)
        self._dust.throw(status, 10, 0.8)
        if self._is_record:
            self._ending.celebrate()

    def _lay_out(self, state: SceneState, aspect: float) -> None:
        """Work out what stays the same until the next tick."""
        layout = aspect, state[4:]
        if layout == self._layout:
            return
        self._layout, self._aspect = layout, aspect
        flight, drawing = state.flight, self._drawing
        status = flight.status
        if (drawing.backdrop, status.surface, aspect) != self._scenery:
            self._scenery = drawing.backdrop, status.surface, aspect
            self._backdrop = backdrop(flight, drawing.backdrop, self._home, aspect)
            if game := flight.game():
                deck = game.getGround().getPlatformPosition()
                self._deck = deck.getX(), deck.getY()
        unit = status.view.width / self._panel.width
        self._underlay, says_brake = drawing.actors, False
        if state.shows_guides and self._mode.instruments and not (flight.is_over or self._ending):
            if self._guides is None or self._guides.flight is not flight:
                self._guides = Guides(flight)
            floor = status.view.bottom + STRIP.height * unit
            guides = [item for item in self._guides.items(unit) if item.y > floor]
            self._underlay, says_brake = drawing.actors + guides, self._guides.says_brake
        self._ghost = state.ghost and GhostDrawing(state.ghost, flight, unit, not says_brake)
        if not self._is_bare:
            self._lay_out_panel(state, visible(self._panel, aspect))

    def _lay_out_panel(self, state: SceneState, window: View) -> None:
        status, drawing, panel = state.flight.status, self._drawing, self._panel
        strip, values, facts = instruments(state.flight, state.par, window)
        bounds = bounds_of(status)
        dx, dy = panel.left - bounds.left, panel.bottom - bounds.bottom
        for item in drawing.panel:
            item = _shifted(item, dx, dy)
            # A plain word in the strip, such as FUEL, is a label. Anything else may change often.
            if isinstance(item, Text) and item.text.isalpha() and item.y + item.size <= STRIP.top:
                strip += (item,)
            else:
                values.append(item)
        craft = self._craft_box(status)
        lead = fuel_lead(state.ghost, state.flight) if state.ghost and not self._ending else 0
        values += captions(state.caption, lead, facts, status, panel, craft)
        if state.prompt:
            deck = self._deck and self._on_panel(*self._deck, status.view)
            values += prompt_items(state.prompt, panel, craft, deck)
        if state.before.outcome != "flying" or not state.flight.is_over:
            values += [self._message(item, status, craft) for item in drawing.messages]
        self._dashboard, self._readings = Dashboard(STRIP.bottom, STRIP.top, strip), tuple(values)

    def _message(self, item: Item, status: Status, craft: View) -> Item:
        bounds = bounds_of(status)
        item = _shifted(item, -bounds.left - bounds.width / 2, self._panel.top - bounds.top)
        if isinstance(item, Sprite):
            return item
        colour = palette.DANGER if status.outcome == "crashed" else palette.GOOD
        return clear_of(craft, item._replace(colour=colour))

    def _pointers(self, craft: list[Sprite], view: View) -> tuple[Item, ...]:
        """An inset for a craft above the window, and an arrow to a deck outside it."""
        window, items = visible(self._panel, self._aspect), []
        if craft and self._drawing.bodies:
            body = craft[len(self._drawing.flames)]
            x, y = self._on_panel(body.x, body.y, view)
            if y > window.top:
                above = body.y - visible(view, self._aspect).top
                height = f"{above:.0f}" if self._mode.instruments else ""
                items += inset(craft, body, inset_box(x, window), height)
            if self._deck and self._mode.instruments:
                items += deck_pointer(self._on_panel(*self._deck, view), window)
        return tuple(items)

    def _craft_box(self, status: Status) -> View:
        if self._ending:
            box = self._ending.box
        else:
            size = self._drawing.bodies[0].stretch[0] if self._drawing.bodies else 1.0
            left, bottom, width, height = (length * size for length in _CRAFT_BOX)
            box = View(status.x + left, status.y + bottom, width, height)
        left, bottom = self._on_panel(box.left, box.bottom, status.view)
        right, top = self._on_panel(box.right, box.top, status.view)
        window = visible(self._panel, self._aspect)
        if not self._ending and self._on_panel(status.x, status.y, status.view)[1] > window.top:
            return inset_box((left + right) / 2, window)
        return View(left, bottom, right - left, top - bottom)

    def _on_panel(self, x: float, y: float, view: View) -> XY:
        return convert(x, y, visible(view, self._aspect), visible(self._panel, self._aspect))


def page_picture(items: tuple[Item, ...], aspect: float) -> Picture:
    """A page of a menu, over the sky."""
    return Picture(PAGE, PAGE, _page_sky(aspect), overlay=tuple(items))


@lru_cache(maxsize=2)
def _page_sky(aspect: float) -> tuple[Item, ...]:
    return *sky_items(PAGE, visible(PAGE, aspect)), earth(PAGE.right + 75, 105)


@lru_cache(maxsize=64)
def _first_view(mode: Mode) -> View:
    return mode.start(mode.fresh_seed()).status().view


def _shifted(item: Item, dx: float, dy: float) -> Item:
    if isinstance(item, Text):
        return Text(item.name, item.text, item.x + dx, item.y + dy, *item[4:])
    return item._replace(x=item.x + dx, y=item.y + dy)

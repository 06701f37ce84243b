"""An earlier flight, flown again beside this one."""

from math import hypot

from moonlander.app.scene.drawing import drawing_of, moved
from moonlander.app.scene.instruments import STRIP
from moonlander.app.scene.state import Ghost
from moonlander.drawing import palette
from moonlander.drawing.frame import SMALL, Item, Sprite, Text
from moonlander.drawing.shapes import faded
from moonlander.flight.flight import Flight
from moonlander.model.thrusters import NO_THRUST

_FADE = 0.8  # seconds
_GAP = 14  # on the panel, from the craft's middle to its label


class GhostDrawing:
    """One tick of a ghost: its craft, its flames and its label."""

    def __init__(self, ghost: Ghost, flight: Flight, unit: float, is_labelled: bool) -> None:
        """`unit` is the length in the world of one unit of the panel."""
        theirs, ours = ghost.flight.status, flight.status
        self._before, self._now, self._unit = ghost.before, theirs, unit
        self._drawing = drawing_of(ghost.flight.world, NO_THRUST)
        since_its_end = (len(flight.keys) - len(ghost.flight.keys)) / flight.mode.tick_rate
        self._opacity = _fading(since_its_end) if ghost.flight.is_over else 1.0
        if theirs.level != ours.level or not self._drawing.bodies:
            self._opacity = 0.0
        # The label goes on the side away from the player's craft, unless it would leave the view.
        reach = unit * (_GAP + 0.6 * SMALL * len(ghost.label))
        self._side = 1 if theirs.x >= ours.x - 2 * unit else -1
        if not ours.view.left < theirs.x + self._side * reach < ours.view.right:
            self._side = -self._side
            is_beside = 2 * unit < abs(theirs.x - ours.x) < reach + 12
            is_labelled &= not (is_beside and abs(theirs.y - ours.y) < 24 * unit)
        is_labelled &= theirs.y > ours.view.bottom + STRIP.height * unit
        # On top of the player's craft, the label would seem to name that one.
        is_labelled &= hypot(theirs.x - ours.x, theirs.y - ours.y) > 6 * unit
        self._label = ghost.label if is_labelled else ""

    def items(self, progress: float, since_ending: float) -> list[Item]:
        """The ghost between two ticks. It fades once either flight has ended."""
        opacity = self._opacity * _fading(since_ending)
        if not opacity:
            return []
        tint, drawing = faded(palette.GUIDE, 0.5 * opacity), self._drawing
        craft = [
            Sprite(name, *sprite[1:6], tint)
            for name, sprites in (("ghost", drawing.bodies), ("ghost flame", drawing.flames))
            for sprite in sprites
        ]
        craft = moved(craft, self._before, self._now, progress)
        x, y = craft[0].x + self._side * _GAP * self._unit, craft[0].y + 4 * self._unit
        colour = faded(palette.GUIDE, 0.75 * opacity)
        label = Text("ghost label", self._label, x, y, SMALL, colour)
        return [*craft, label if self._side > 0 else label._replace(align="right")]


def fuel_lead(ghost: Ghost, flight: Flight) -> int:
    """How much more fuel the player has than the ghost, or 0 where they cannot be compared."""
    theirs, ours = ghost.flight.status, flight.status
    if ours.fuel is None or theirs.fuel is None or ours.level != theirs.level:
        return 0
    return ours.fuel - theirs.fuel


def _fading(seconds: float) -> float:
    return min(max(1 - seconds / _FADE, 0.0), 1.0)

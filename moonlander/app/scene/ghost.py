"""An earlier flight, flown again beside this one."""

from typing import NamedTuple

from moonlander.app.scene.drawing import drawing_of, moved
from moonlander.drawing import palette
from moonlander.drawing.frame import SMALL, Item, Role, Sprite, Text
from moonlander.drawing.shapes import faded
from moonlander.flight.flight import Flight
from moonlander.model.thrusters import NO_THRUST
from moonlander.modes.mode import Status

_FADE = 0.8  # seconds
_GAP, _LINE = 14, 10  # on the panel: from the craft's middle to its label, and between two lines


class Ghost(NamedTuple):
    """A flight to race, its status a tick ago, and what to call it."""

    flight: Flight
    before: Status
    label: str


class GhostDrawing:
    """One tick of a ghost: its craft and flames, its label, and the fuel between it and the player."""

    def __init__(self, ghost: Ghost, flight: Flight, unit: float) -> None:
        """`unit` is the length in the world of one unit of the panel."""
        theirs, ours = ghost.flight.status, flight.status
        self._before, self._now = ghost.before, theirs
        drawing = drawing_of(ghost.flight.world, NO_THRUST)
        self._craft = [
            sprite._replace(name=name, role=Role.ACTOR)
            for name, sprites in (("ghost", drawing.bodies), ("ghost flame", drawing.flames))
            for sprite in sprites
        ]
        since_its_end = (len(flight.keys) - len(ghost.flight.keys)) / flight.mode.tick_rate
        self._opacity = _fading(since_its_end) if ghost.flight.is_over else 1.0
        if theirs.level != ours.level:
            self._opacity = 0.0
        self._lines = [(ghost.label, palette.GUIDE)]
        if flight.mode.instruments and ours.fuel is not None and theirs.fuel is not None:
            lead = ours.fuel - theirs.fuel
            if lead:
                words = f"{lead} fuel ahead" if lead > 0 else f"{-lead} fuel behind"
                self._lines.append((words, palette.GOOD if lead > 0 else palette.CAUTION))
        self._unit = unit
        # The label goes on the side away from the player's craft, unless it would leave the view.
        width = unit * (_GAP + 0.6 * SMALL * max(len(line) for line, _ in self._lines))
        self._side = 1 if theirs.x >= ours.x - 2 * unit else -1
        if not ours.view.left < theirs.x + self._side * width < ours.view.right:
            self._side = -self._side
            if (
                abs(theirs.y - ours.y) < 30 * unit
                and 2 * unit < abs(theirs.x - ours.x) < width + 12
            ):
                self._lines = []

    def items(self, progress: float, since_ending: float) -> list[Item]:
        """The ghost between two ticks. It fades once either flight has ended."""
        opacity = self._opacity * _fading(since_ending)
        if not opacity or not self._craft:
            return []
        tint = faded(palette.GUIDE, 0.5 * opacity)
        craft = [
            Sprite(name, shape, x, y, angle, stretch, tint)
            for name, shape, x, y, angle, stretch, _, _ in self._craft
        ]
        craft = moved(craft, self._before, self._now, progress)
        x, y = craft[0].x + self._side * _GAP * self._unit, craft[0].y + 9 * self._unit
        labels = [
            Text(
                "ghost label",
                line,
                x,
                y - row * _LINE * self._unit,
                SMALL,
                faded(colour, 0.7 * opacity),
                "left" if self._side > 0 else "right",
            )
            for row, (line, colour) in enumerate(self._lines)
        ]
        return [*craft, *labels]


def _fading(seconds: float) -> float:
    return min(max(1 - seconds / _FADE, 0.0), 1.0)

"""Puffs and sparks. Each one's place is a function of its age, so none needs stepping."""

from math import atan2, cos, degrees, sin
from typing import NamedTuple

from moonlander.drawing.frame import Item, Sprite
from moonlander.drawing.palette import WHITE
from moonlander.drawing.shapes import Colour, Fill, Shape, Stroke, ellipse, faded, glow
from moonlander.geometry.surface import XY

_RIM, _CORE = ellipse(0, 0, 1, 1, 9), ellipse(0, 0, 0.55, 0.55, 9)
_CLEAR = faded(WHITE, 0)

PUFF = Shape((glow(_RIM, WHITE),))
BALL = Shape(
    (
        Fill(_CORE, (WHITE,)),
        *[
            Fill((_CORE[n - 1], _CORE[n], _RIM[n], _RIM[n - 1]), (WHITE, WHITE, _CLEAR, _CLEAR))
            for n in range(len(_RIM))
        ],
    )
)
SPARK = Shape((Stroke(((-1, 0), (1, 0)), WHITE, 0.7),))


class Particle(NamedTuple):
    """Something that flies out, slows down, swells or shrinks, and fades away."""

    name: str
    shape: Shape
    colour: Colour
    start: XY
    move: XY  # over its whole life
    sizes: XY  # at its birth and its end
    life: float  # seconds
    born: float = 0.0
    fall: float = 0.0  # how far it sinks by its end


class Particles:
    """Particles on one clock."""

    def __init__(self, is_traced: bool) -> None:
        self._is_traced = is_traced
        self._particles: list[Particle] = []
        self._now = 0.0

    def __bool__(self) -> bool:
        return bool(self._particles)

    def add(self, particle: Particle) -> None:
        """Add one, whose birth is counted from now. In line art, each is a short white line."""
        if self._is_traced:
            size = min(particle.sizes[0], 1.2)
            particle = particle._replace(shape=SPARK, colour=WHITE, sizes=(size, size))
        self._particles.append(particle._replace(born=self._now + particle.born))

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._now = now = self._now + seconds
        self._particles = [each for each in self._particles if each.born + each.life > now]

    def items(self) -> list[Item]:
        """Those that are alive, the first added at the back."""
        items: list[Item] = []
        for name, shape, colour, (x, y), (dx, dy), sizes, life, born, fall in self._particles:
            age = (self._now - born) / life
            if age > 0:
                gone = 1 - (1 - age) ** 3
                size = sizes[0] + (sizes[1] - sizes[0]) * gone
                tint = colour[0], colour[1], colour[2], int(colour[3] * (1 - age * age))
                x, y = x + dx * gone, y + dy * gone - fall * age * age
                items.append(Sprite(name, shape, x, y, degrees(atan2(dy, dx)), (size, size), tint))
        return items


def toward(heading: float, distance: float) -> XY:
    """A move of this length, `heading` radians anticlockwise from the right."""
    return distance * cos(heading), distance * sin(heading)

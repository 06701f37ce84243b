"""Dust at a touchdown and debris from a crash. Each is a function of its age alone."""

from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from moonlander.drawing import palette
from moonlander.drawing.frame import Item, Sprite
from moonlander.drawing.shapes import Colour, Fill, Shape, ellipse, faded

LIFETIME = 1.3  # seconds

_GRAVITY = 60
_GRAIN = Shape((Fill(ellipse(0, 0, 1, 1, 6), (palette.WHITE,)),))


class Particle(NamedTuple):
    """A piece, how it is thrown (per second), and how long it lasts."""

    piece: Sprite
    dx: float
    dy: float
    spin: float
    life: float

    def at(self, age: float) -> Item:
        """The piece after `age` seconds."""
        piece = self.piece
        return piece._replace(
            x=piece.x + self.dx * age,
            y=piece.y + (self.dy - _GRAVITY * age / 2) * age,
            angle=piece.angle + self.spin * age,
            tint=faded(piece.tint, 1 - (age / self.life) ** 2),
        )


class Burst:
    """What a craft throws up where it stands: dust if it has landed, and otherwise debris."""

    def __init__(self, craft: list[Sprite], landed: bool) -> None:
        body = next((figure for figure in craft if figure.name == "lander"), None)
        throw = _dust if landed else _debris
        self._particles: list[Particle] = throw(body) if body else []

    def after(self, seconds: float) -> tuple[Item, ...]:
        """The particles that are still to be seen."""
        return tuple(
            particle.at(seconds) for particle in self._particles if seconds < particle.life
        )


def _dust(craft: Sprite) -> list[Particle]:
    """Grains that fan out low to both sides."""
    chance = Random()
    return [
        _thrown(chance, _grain("dust", craft, faded(palette.RIDGE, 0.6), chance), heading, 70)
        for _ in range(22)
        for heading in (chance.uniform(0.1, 0.7), pi - chance.uniform(0.1, 0.7))
    ]


def _debris(craft: Sprite) -> list[Particle]:
    """The craft's own parts, and sparks."""
    chance = Random()
    parts = [craft._replace(name="debris", shape=Shape((part,))) for part in craft.shape.parts]
    sparks = [_grain("debris", craft, c, chance) for c in (palette.FLAME, palette.FLAME_CORE) * 14]
    return [_thrown(chance, piece, chance.uniform(0.3, pi - 0.3), 85) for piece in parts + sparks]


def _grain(name: str, craft: Sprite, colour: Colour, chance: Random) -> Sprite:
    size = chance.uniform(0.5, 1.3)
    return Sprite(
        name, _GRAIN, craft.x + chance.uniform(-5, 5), craft.y + 1, 0, (size, size), colour
    )


def _thrown(chance: Random, piece: Sprite, heading: float, top_speed: float) -> Particle:
    speed, life = top_speed * chance.uniform(0.3, 1), LIFETIME * chance.uniform(0.5, 1)
    return Particle(
        piece, speed * cos(heading), speed * sin(heading), chance.uniform(-400, 400), life
    )

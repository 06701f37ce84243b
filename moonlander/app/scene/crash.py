"""A crash: a flash, a fireball, a shake, parts that bounce and stay, and a scorched wreck."""

from functools import lru_cache
from math import atan2, cos, degrees, hypot, pi, radians, sin
from random import Random
from typing import NamedTuple

from moonlander.app.scene.drawing import bounds_of, ground_height, ground_of
from moonlander.app.scene.particles import BALL, PUFF, SPARK, Particle, Particles, toward
from moonlander.drawing import palette
from moonlander.drawing.frame import Item, Sprite
from moonlander.drawing.shapes import (
    Colour,
    Shape,
    Stroke,
    blend,
    ellipse,
    faded,
    outline,
    reshaped,
    smooth,
)
from moonlander.drawing.symbols import GLOW
from moonlander.geometry.surface import XY
from moonlander.geometry.view import View
from moonlander.modes.mode import Mode, Status

_GRAVITY = 170  # a second, each second: brisker than the Moon's, so that all is still in time
_BOUNCE, _GRIP = 0.4, 0.55  # the shares of its speed that a part keeps, off and along the ground
_RESTING_SPEED = 14
_STEP = 1 / 60
_LONGEST = 4.0  # seconds; whatever still moves is then put on the ground
_HIGHEST_FALL = 600  # a part from higher up is out of sight, so it starts from here
_FLASH, _SHAKE, _FIRE, _COOLING = 0.16, 0.4, 0.9, 1.5  # seconds

_SHARD = ((-1.4, -0.6), (1.5, -0.4), (0.2, 0.9))
_SHARDS = tuple(Shape(smooth(_SHARD, c)) for c in (palette.FOIL, palette.HULL, palette.HULL_SHADE))
_TRACED_SHARDS = (Shape((Stroke(_SHARD[:2], palette.WHITE, 1.4),)),)
_CROSS = (((-2, -2), (2, 2)), ((-2, 2), (2, -2)))
_MARK = Shape(
    tuple(
        Stroke(line, colour, width)
        for colour, width in ((palette.SPACE, 2.0), (palette.WHITE, 1.0))
        for line in _CROSS
    )
)


class _Part(NamedTuple):
    """A piece of the craft, which turns about its own middle."""

    name: str
    shape: Shape
    radius: float  # how far its middle is from the ground when it lies there
    x: float
    y: float
    angle: float
    dx: float
    dy: float
    spin: float
    is_resting: bool = False


class Crash:
    """The end of one flight. The faster the craft hit, the bigger all of it is."""

    def __init__(self, mode: Mode, status: Status, craft: Sprite) -> None:
        speed = hypot(status.dx, status.dy) / mode.speed_limit if mode.speed_limit else 2.0
        self._power = power = min(max(speed / 2.4, 0.3), 1.25)
        self._bounds, self._ground = bounds_of(status), ground_of(status)
        self._craft, self._contact, self._is_traced = craft, status.contact, not mode.starry
        self._size = craft.stretch[1]
        self._centre = _placed(craft, 0, 7)
        self._age = 0.0
        chance = Random(hash((status.x, status.y)))  # the same crash always looks the same
        self._parts = self._break_up(chance, 0.5 * status.dx / (hypot(status.dx, status.dy) or 1))
        self._particles = Particles(self._is_traced)
        self._explode(chance, self._size * (12 + 22 * power))

    @property
    def is_moving(self) -> bool:
        """Whether anything has yet to come to rest."""
        is_settled = all(part.is_resting for part in self._parts)
        return self._age < _COOLING or bool(self._particles) or not is_settled

    @property
    def is_burning(self) -> bool:
        """Whether the fireball still gives light."""
        return self._age < _FIRE

    @property
    def box(self) -> View:
        """The part of the world where the wreck comes to lie."""
        x, size = self._parts[0].x, self._size
        y = self._height_at(x)
        top = min(max(self._centre[1], y), y + 30 * size) + 14 * size
        return View(x - 24 * size, y - 6 * size, 48 * size, top - y + 6 * size)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._particles.update(seconds)
        until = min(self._age + seconds, _LONGEST)
        while self._age < until:
            step = min(until - self._age, _STEP)
            self._age = until if step < _STEP else self._age + step
            self._parts = [
                part if part.is_resting else self._fly(part, step) for part in self._parts
            ]

    def shaken(self, view: View) -> View:
        """A camera's view, knocked aside."""
        strength = 5 * self._power * max(1 - self._age / _SHAKE, 0) ** 2
        dx, dy = strength * sin(self._age * 71), strength * sin(self._age * 53)
        return view._replace(left=view.left + dx, bottom=view.bottom + dy)

    def items(self, flashes: bool) -> list[Item]:
        """All of it, in the world."""
        cooled, wreck, stretch = min(self._age / _FIRE, 1.0), self._parts[0], self._craft.stretch
        tint, items = palette.WHITE, list[Item]()
        if not self._is_traced:
            tint = blend(palette.WHITE, palette.SCORCHED, cooled)
            soot, across = faded(palette.SPACE, 0.85 * cooled), (16 + 10 * self._power) * self._size
            ground = self._height_at(wreck.x) - 2
            items.append(Sprite("soot", GLOW, wreck.x, ground, 0, (across, across * 0.7), soot))
            embers = faded(palette.FLAME, 0.75 - 0.4 * min(self._age / _COOLING, 1))
            glow = 14 * self._size, 10 * self._size
            items.append(Sprite("embers", GLOW, wreck.x, wreck.y, wreck.angle, glow, embers))
        items += self._particles.items()
        items += [
            Sprite(part.name, part.shape, part.x, part.y, part.angle, stretch, tint)
            for part in self._parts
        ]
        if flashes and 0 < self._age < _FLASH:
            items.append(self._flash(self._age / _FLASH))
        if self._contact:
            colour = palette.WHITE if self._is_traced else palette.DANGER
            items.append(Sprite("contact", _MARK, *self._contact, tint=colour))
        return items

    def _flash(self, share: float) -> Item:
        radius = self._size * (50 + 70 * self._power)
        if self._is_traced:
            ring = Shape(
                (outline(ellipse(0, 0, radius * share, radius * share, 24), palette.WHITE),)
            )
            return Sprite("flash", ring, *self._centre, tint=faded(palette.WHITE, 1 - share))
        light = faded(palette.FLAME_CORE, 0.9 * (1 - share))
        return Sprite("flash", GLOW, *self._centre, 0, (radius, radius), light)

    def _break_up(self, chance: Random, drift: float) -> list[_Part]:
        """The wreck, which only drops, and then all that is thrown clear of it."""
        craft, power = self._craft, self._power
        shards = _TRACED_SHARDS if self._is_traced else _SHARDS
        pieces = [*map(_centred, craft.shape.pieces or (craft.shape,))]
        pieces += [(chance.choice(shards), (0.0, 7.0), 0.7) for _ in range(round(3 + 7 * power))]
        parts, margin = [], 6 * self._size
        for shape, middle, radius in pieces:
            speed = (25 + 75 * power) * chance.uniform(0.5, 1) * self._size**0.5
            heading = pi / 2 - drift - middle[0] / 14 + chance.uniform(-0.8, 0.8)
            throw = *toward(heading, speed), chance.uniform(-9, 9) * speed
            x, y = _placed(craft, *middle)
            x = min(max(x, self._bounds.left + margin), self._bounds.right - margin)
            y = min(y, self._height_at(x) + _HIGHEST_FALL)
            parts.append(_Part("debris", shape, radius * self._size, x, y, craft.angle, *throw))
        parts[0] = parts[0]._replace(name="wreck", dx=0, dy=25 * power, spin=40 - 160 * drift)
        return parts

    def _explode(self, chance: Random, reach: float) -> None:
        def scatter(count: float, far: float, like: Particle, spread: float = pi) -> None:
            for _ in range(round(count)):
                heading = pi / 2 + chance.uniform(-spread, spread)
                dx, dy = toward(heading, far * reach * chance.uniform(0.3, 1))
                life, born = like.life * chance.uniform(0.6, 1), like.born * chance.random()
                self._particles.add(like._replace(move=(dx, dy + reach / 5), life=life, born=born))

        def ball(name: str, colour: Colour, size: float, life: float) -> Particle:
            sizes = size * reach / 3, size * reach
            return Particle(name, BALL, colour, self._centre, (0, 0), sizes, life)

        smoke = ball("smoke", faded(palette.SMOKE, 0.5), 0.6, 2.0)
        scatter(6, 0.9, smoke._replace(shape=PUFF, born=0.25, fall=-reach * 0.6), spread=1.3)
        scatter(6, 0.62, ball("fireball", (214, 70, 36, 220), 0.46, _FIRE), spread=1.9)
        scatter(6, 0.5, ball("fireball", palette.FLAME, 0.4, _FIRE * 0.75), spread=1.9)
        scatter(4, 0.32, ball("fireball", palette.CAUTION, 0.34, _FIRE * 0.6))
        scatter(2, 0.15, ball("fireball", palette.FLAME_CORE, 0.36, _FIRE * 0.42))
        spark = Particle("spark", SPARK, palette.FLAME_CORE, self._centre, (0, 0), (2.2, 0.5), 0.9)
        scatter(6 + 12 * self._power, 2.8, spark._replace(fall=reach / 2), spread=1.4)

    def _fly(self, part: _Part, seconds: float) -> _Part:
        name, shape, radius, x, y, angle, dx, dy, spin, _ = part
        is_wreck = part is self._parts[0]
        is_outside = not self._bounds.left <= x + dx * seconds <= self._bounds.right
        if is_outside or self._height_at(x + dx * seconds) > y + radius + 2:  # an edge or a wall
            dx *= -_BOUNCE
        else:
            x += dx * seconds
        dy -= _GRAVITY * seconds
        y, angle = y + dy * seconds, angle + spin * seconds
        floor, is_late = self._height_at(x) + radius, self._age >= _LONGEST
        if y > floor and not is_late:
            return _Part(name, shape, radius, x, y, angle, dx, dy, spin)
        tilt = atan2(self._height_at(x + 3) - self._height_at(x - 3), 6)
        along, off = dx * cos(tilt) + dy * sin(tilt), dy * cos(tilt) - dx * sin(tilt)
        along, off = along * _GRIP, abs(off) * _BOUNCE
        if is_wreck:  # it is heavy, so it neither slides nor tumbles
            along, off, spin = 0, off / 2, 0
            angle += ((degrees(tilt) * 0.6 - 14 - angle + 180) % 360 - 180) * 0.7
        if is_late or hypot(along, off) < _RESTING_SPEED:
            return _Part(name, shape, radius, x, floor, angle, 0, 0, 0, is_resting=True)
        dx, dy = along * cos(tilt) - off * sin(tilt), along * sin(tilt) + off * cos(tilt)
        return _Part(name, shape, radius, x, floor, angle, 0 if is_wreck else dx, dy, spin * _GRIP)

    def _height_at(self, x: float) -> float:
        return ground_height(self._ground, x)


def _placed(craft: Sprite, x: float, y: float) -> XY:
    """Where a point of the craft's artwork is in the world."""
    x, y, turn = x * craft.stretch[0], y * craft.stretch[1], radians(craft.angle)
    return craft.x + x * cos(turn) - y * sin(turn), craft.y + x * sin(turn) + y * cos(turn)


@lru_cache(maxsize=32)
def _centred(piece: Shape) -> tuple[Shape, XY, float]:
    """A piece with its middle as its origin, where that middle was, and its resting radius."""
    xs, ys = zip(*[point for part in piece.parts for point in part.points], strict=True)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    radius = 0.4 * min(max(xs) - min(xs), max(ys) - min(ys))
    return reshaped(piece, lambda across, up: (across - x, up - y)), (x, y), radius

"""A landing: dust under the engine, legs that settle, an astronaut, a flag, and fireworks."""

from functools import lru_cache
from math import exp, pi, sin, tau
from random import Random

from moonlander.app.scene.drawing import bounds_of, ground_height, ground_of
from moonlander.app.scene.particles import PUFF, SPARK, Particle, Particles, toward
from moonlander.drawing import palette
from moonlander.drawing.astronaut import POLE, POLE_HEIGHT, astronaut_shape, cloth_shape
from moonlander.drawing.frame import Item, Sprite
from moonlander.drawing.shapes import Shape, faded, reshaped
from moonlander.geometry.view import View
from moonlander.modes.mode import Mode, Status

DUST_HEIGHT = 55  # an engine raises dust from below this altitude

_PUFFS_PER_SECOND = 26
_KNEE = 5  # the craft's artwork sinks as one above this height, and bends below it
_FLAG_DISTANCE = 21
# When each step starts and ends, in seconds. The flag is up before arcade's next level begins.
_SETTLE, _WALK, _PLANT, _HOIST = (0.0, 0.6), (0.35, 1.1), (1.1, 1.25), (1.25, 1.65)
_CHEER = 1.8  # seconds of jumping, for a record
_FIREWORKS = (  # each one's place from the craft, colour and delay
    (-34, 36, palette.CAUTION, 0.0),
    (38, 42, palette.GUIDE, 0.35),
    (0, 50, palette.GOOD, 0.7),
    (-50, 42, palette.FLAME_CORE, 1.05),
    (52, 32, palette.CAUTION, 1.3),
)


class Dust:
    """What an engine blows off the ground. It thickens as the craft comes down."""

    def __init__(self, mode: Mode) -> None:
        self._particles = Particles(not mode.starry)
        self._chance = Random(0)
        self._owed = 0.0  # puffs

    @property
    def is_moving(self) -> bool:
        """Whether any is in the air."""
        return bool(self._particles)

    def update(self, seconds: float, blown_by: Status | None) -> None:
        """Let time pass, under an engine that is burning or not."""
        if self._particles:
            self._particles.update(seconds)
        if blown_by:
            strength = 1 - blown_by.altitude / DUST_HEIGHT
            self._owed += min(seconds, 0.1) * _PUFFS_PER_SECOND * (0.3 + 0.7 * strength)
            count, self._owed = divmod(self._owed, 1)
            self.throw(blown_by, int(count), strength)

    def throw(self, status: Status, count: int, strength: float) -> None:
        """Send puffs out along the ground, to both sides of a craft."""
        ground, chance = ground_of(status), self._chance
        for _ in range(count):
            side = chance.choice((-1, 1))
            x, run = status.x + side * chance.uniform(1, 7), side * chance.uniform(10, 36)
            y = ground_height(ground, x)
            rise = min(max(ground_height(ground, x + run) - y, -6), 24) + chance.uniform(1, 7)
            colour = faded(palette.RIDGE, 0.15 + 0.35 * strength)
            sizes, life = (2.5, 5 + 5 * strength), chance.uniform(0.5, 0.9)
            self._particles.add(
                Particle("dust", PUFF, colour, (x, y + 1), (run, rise), sizes, life)
            )

    def items(self) -> list[Item]:
        """The puffs, in the world."""
        return self._particles.items()


class Landing:
    """What follows one touchdown."""

    def __init__(self, mode: Mode, status: Status, craft: Sprite) -> None:
        self._craft, self._size, self._is_traced = craft, craft.stretch[0], not mode.starry
        self._ground = ground_of(status)
        self._force = min(abs(status.dy) / mode.speed_limit, 1) if mode.speed_limit else 0.6
        self._side = min((1, -1), key=lambda side: self._awkwardness(side, bounds_of(status)))
        self._age = 0.0
        self._record_at: float | None = None

    @property
    def is_moving(self) -> bool:
        """Whether anything has yet to come to rest."""
        return self._age < _HOIST[1] or 0 < self._cheer() < 1

    @property
    def box(self) -> View:
        """The part of the world that the craft and the flag take up."""
        craft, size = self._craft, self._size
        flag_y, reach = self._place(_FLAG_DISTANCE)[1], (_FLAG_DISTANCE + 11) * size
        bottom, top = min(craft.y, flag_y) - 6 * size, max(craft.y, flag_y) + 22 * size
        return View(craft.x - reach, bottom, 2 * reach, top - bottom)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._age += seconds

    def celebrate(self) -> None:
        """Mark a record with a golden flag and a jump for joy."""
        self._record_at = self._age

    def items(self) -> list[Item]:
        """All of it, in the world."""
        settled = self._share(_SETTLE)
        spring = (1 + 2.4 * self._force) * sin(settled * tau) * exp(-3 * settled)
        sink = round(4 * (0.5 * settled + 1.6 * spring)) / 4  # in steps, so that shapes are reused
        items: list[Item] = [self._craft._replace(shape=_crouched(self._craft.shape, sink))]
        if self._age > _PLANT[0]:
            items += self._flag()
        if self._age > _WALK[0]:
            items.append(self._astronaut())
        return items

    def _astronaut(self) -> Item:
        walked, cheer = self._share(_WALK), self._cheer()
        x, y = self._place((_FLAG_DISTANCE - 4.5) * walked)
        hop = 2.5 * abs(sin(3 * pi * walked)) + 7 * abs(sin(3 * pi * cheer))
        ladder = 5 * max(1 - 3 * walked, 0)
        shape = astronaut_shape(1.8 if hop > 1 else 0.7, self._age > _HOIST[0], self._is_traced)
        stretch = self._side * self._size, self._size
        tint = faded(palette.WHITE, min(8 * walked, 1))
        return Sprite("astronaut", shape, x, y + (hop + ladder) * self._size, 0, stretch, tint)

    def _flag(self) -> list[Item]:
        (x, y), size = self._place(_FLAG_DISTANCE), self._size
        hoisted = self._share(_HOIST)
        colour = palette.DANGER if self._record_at is None else palette.CAUTION
        height = POLE_HEIGHT * size * (0.5 + 0.5 * hoisted)
        cloth, unfurled = cloth_shape(colour, self._is_traced), self._side * size * hoisted
        items: list[Item] = [Sprite("pole", POLE, x, y, 0, (size, size * self._share(_PLANT)))]
        if hoisted:
            items.append(Sprite("flag", cloth, x, y + height, 0, (unfurled, size)))
        return items

    def _place(self, distance: float) -> tuple[float, float]:
        """The ground this far from the craft, on the astronaut's side."""
        x = self._craft.x + self._side * distance * self._size
        return x, ground_height(self._ground, x)

    def _awkwardness(self, side: int, bounds: View) -> float:
        """How far up or down the flag would be on one side. Outside the world is worst."""
        x = self._craft.x + side * _FLAG_DISTANCE * self._size
        climb = abs(ground_height(self._ground, x) - self._craft.y)
        return climb if bounds.left + 10 < x < bounds.right - 10 else bounds.height

    def _share(self, step: tuple[float, float]) -> float:
        start, end = step
        return min(max((self._age - start) / (end - start), 0.0), 1.0)

    def _cheer(self) -> float:
        if self._record_at is None:
            return 0.0
        start = max(self._record_at, _HOIST[0])
        return self._share((start, start + _CHEER))


def fireworks(mode: Mode, over: View) -> Particles:
    """A few bursts, one after another, over a part of the world."""
    particles = Particles(not mode.starry)
    for across, up, colour, delay in _FIREWORKS:
        start = over.left + over.width / 2 + across, over.bottom + up
        spark = Particle("firework", SPARK, colour, start, (0, 0), (2.4, 0.7), 1.0, delay, 7)
        light = faded(colour, 0.5)
        particles.add(spark._replace(shape=PUFF, colour=light, sizes=(6, 22), life=0.4))
        for n in range(16):
            particles.add(spark._replace(move=toward(n * tau / 16, 22 - 8 * (n % 2))))
    return particles


@lru_cache(maxsize=32)
def _crouched(body: Shape, sink: float) -> Shape:
    """A craft whose legs have given way by `sink`."""
    return reshaped(body, lambda x, y: (x, y - sink * min(y / _KNEE, 1)))

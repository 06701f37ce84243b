"""Rotate, burn, and go for the multiplier, after Lunar Panda as Andy Cardy describes it.

The game is here. attitude.py turns the craft, and levels.py builds what it flies over.
"""

from math import copysign

from moonlander.geometry.exact import exact_sum
from moonlander.geometry.surface import XY
from moonlander.model.seeds import choose_seed
from moonlander.model.thrusters import Thrusters
from moonlander.modes.camera import Camera
from moonlander.modes.craft import Craft
from moonlander.modes.figures import speed_text
from moonlander.modes.games.arcade.attitude import Attitude, hull_at
from moonlander.modes.games.arcade.levels import SCREEN, level_of
from moonlander.modes.handling import Handling, Start
from moonlander.modes.mode import Controls, Mode, Reading, Status
from moonlander.modes.site import Edge, Site

TICK_RATE = 50  # so one notch a tick is 72 degrees a second
TILT_LIMIT = 7
DRAG = 0.999
PAUSE = 2 * TICK_RATE  # between levels
HANDLING = Handling(  # speeds are in pixels a second
    gravity=0.3, main_push=1.5, side_push=0, speed_limit=30, main_cost=5, pace=1 / TICK_RATE
)

_PIVOT = 8  # the craft turns about a point this far above its base
_RADIUS = 13  # and lies within this distance of it
_PITCHES = (-3, 4, 9, 11, 12, None, 7, 4, -7, 0, 5, 9, 7, None, 2, -1)
_TUNE = tuple((pitch, 0.3) for pitch in (*_PITCHES, *_PITCHES[:12], 11, 8, 4, None))


class Arcade(Craft):
    """A run of levels. A landing scores and, after a pause, starts the next; a crash ends it."""

    def __init__(self, seed: int, start: Start | None = None) -> None:
        self._seed, self._level, self._score = choose_seed(seed), 1, 0
        site, usual_start = level_of(seed, self._level)
        super().__init__(HANDLING, site, start or usual_start)

    def _begin(self, site: Site, start: Start) -> None:
        super()._begin(site, start)
        self._camera = Camera(SCREEN)
        self._attitude = Attitude()
        self._rested = 0

    def step(self, keys: Thrusters) -> None:
        if self._outcome == "flying":
            self._camera = self._camera.eased(self._site.altitude(self._x, self._y))
            super().step(keys)
        elif self._outcome == "landed":
            self._rested += 1
            if self._rested == PAUSE:
                self._level += 1
                self._begin(*level_of(self._seed, self._level))

    def status(self) -> Status:
        craft = super().status()
        return craft._replace(
            outcome="crashed" if craft.outcome == "crashed" else "flying",  # a landing ends no run
            view=self._camera.view(*self._pivot()),
            angle=self._attitude.degrees,
            level=self._level,
            score=self._score,
            is_parked=craft.outcome == "landed",
        )

    def readings(self) -> tuple[Reading, ...]:
        tilt = self._attitude.tilt
        leaning = speed_text(-tilt, 0, "←", "→") + "°"
        return *super().readings(), Reading("TILT", leaning, abs(tilt) > TILT_LIMIT)

    def _steer(self, keys: Thrusters) -> Thrusters:
        if turn := keys.isLeft() - keys.isRight():
            x, y = self._pivot()
            self._attitude = Attitude(self._attitude.notch + turn)
            right, up = self._attitude.turned(0, _PIVOT)
            self._x, self._y = exact_sum(x, -right), exact_sum(y, -up)
        return Thrusters(bottom=keys.isBottom())

    def _push(self, lit: Thrusters) -> None:
        self._dx *= DRAG
        self._accelerate(*self._attitude.turned(0, HANDLING.main_push * lit.isBottom()))

    def _move(self, dx: float, dy: float) -> None:
        x, _ = self._pivot()
        room = min(max(dx, _RADIUS - x), SCREEN.width - _RADIUS - x)
        if room != dx:  # it reaches a wall, and will leave as fast as it came
            self._dx = copysign(self._dx, room - dx)
        super()._move(room, dy)

    def _hull(self) -> tuple[Edge, ...]:
        return hull_at(self._attitude)

    def _footing(self) -> float:
        return abs(self._attitude.turned(HANDLING.reach, 0)[0])

    def _fault(self) -> str:
        tilt = abs(self._attitude.tilt)
        too_tilted = f"Came down tilted {tilt:.1f}°; the limit is {TILT_LIMIT}°."
        return super()._fault() or (too_tilted if tilt > TILT_LIMIT else "")

    def _land(self) -> None:
        super()._land()
        self._attitude = self._attitude.upright()  # it settles on both feet
        self._score += self._points()

    def _places(self) -> list[float]:
        return [self._x]

    def _message(self) -> str:
        if self._outcome == "landed":
            return f"Landed: +{self._points():,} points"
        return super()._message()

    def _points(self) -> int:
        return (self._fuel or 0) * self._site.nearest_pad(self._x).multiplier

    def _pivot(self) -> XY:
        right, up = self._attitude.turned(0, _PIVOT)
        return self._x + right, self._y + up


MODE = Mode(
    name="arcade",
    title="Arcade Run",
    blurb="Rotate, burn, and go for the multiplier",
    goal=f"Land upright, both feet on a pad, falling at {HANDLING.speed_limit} or less.",
    tick_rate=TICK_RATE,
    start=Arcade,
    controls=Controls(
        left="turns you left",
        right="turns you right",
        bottom="thrusts",
        also_bottom="SPACE",
        sides_reversed=False,
    ),
    engine_cost=HANDLING.main_cost,
    speed_limit=HANDLING.speed_limit,
    record="score",
    tune=_TUNE,
    returns_to_title=True,
)

"""All that the landers beside the course game have in common."""

from copy import copy
from typing import Self

from moonlander.drawing.frame import draw
from moonlander.drawing.helpers import HEADLINE, drawFuel, drawText
from moonlander.drawing.module import draw_body, draw_flames
from moonlander.geometry.exact import exact_sum
from moonlander.geometry.point import Point
from moonlander.geometry.surface import XY
from moonlander.model.game import MESSAGE_DROP
from moonlander.model.rules import CRASHED_MESSAGE, LANDED_MESSAGE
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.figures import miss_text, motion_readings
from moonlander.modes.handling import Handling, Start
from moonlander.modes.mode import Outcome, Reading, Status
from moonlander.modes.site import Edge, Site

_MESSAGES = {"flying": "", "landed": LANDED_MESSAGE, "crashed": CRASHED_MESSAGE}
_FLAME_REACH = 20  # the farthest that any artwork lies to the side of the craft's middle


class Craft:
    """A World in which one craft flies over a Site whose sides wrap around.

    A tick is: steer, burn, push, gravity, move, judge. The first contact ends the flight, in a
    landing if the craft is over a pad and slow enough. A subclass replaces the steps that differ.
    It holds only immutable values, so that `copy` can share them.
    """

    def __init__(self, handling: Handling, site: Site, start: Start) -> None:
        self._handling = handling
        self._reason = ""
        self._begin(site, start)

    def _begin(self, site: Site, start: Start) -> None:
        self._site = site
        self._fuel: int | None
        self._x, self._y, self._dx, self._dy, self._fuel = start
        self._tank = start.fuel
        self._lit = NO_THRUST
        self._outcome: Outcome = "flying"
        self._contact: XY | None = None

    def step(self, keys: Thrusters) -> None:
        if self._outcome == "flying":
            self._fire(keys)
            self._push(self._lit)
            self._dy = exact_sum(self._dy, -self._handling.gravity)
            self._move(self._dx * self._handling.pace, self._dy * self._handling.pace)

    def status(self) -> Status:
        site = self._site
        altitude = site.clearance(self._hull()[0], (self._x, self._y))
        motion = self._x, self._y, self._dx, self._dy
        return Status(
            self._outcome,
            *motion,
            altitude,
            self._fuel,
            self._tank,
            site.view,
            bounds=site.view,
            surface=site.surface,
            contact=self._contact,
        )

    def flames(self, keys: Thrusters) -> Thrusters:
        if self._outcome != "flying":
            return NO_THRUST
        ahead = self.copy()
        ahead._fire(keys)
        return self._lit.plus(ahead._lit)

    def readings(self) -> tuple[Reading, ...]:
        too_fast = self._handling.is_too_fast(self._dy)
        return motion_readings(self.status(), self._handling.decimals, too_fast)

    def reason(self) -> str:
        return self._reason

    def draw(self, keys: Thrusters) -> None:
        self._draw_scenery()
        lit, angle = self.flames(keys), self.status().angle
        flames = lit.isBottom(), lit.isLeft(), lit.isRight()
        for x in self._places():
            draw_body(self._handling.livery, x, self._y, angle)
            draw_flames(self._handling.livery, flames, x, self._y, angle)
        world = self._site.view
        if self._fuel is not None:
            drawFuel(Point(world.left, world.bottom), self._fuel)
        if message := self._message():
            middle = world.left + world.width / 2
            drawText(Point(middle, world.top - MESSAGE_DROP), message, style=HEADLINE)

    def copy(self) -> Self:
        return copy(self)

    def _fire(self, keys: Thrusters) -> None:
        self._lit, self._fuel = self._handling.burn(self._steer(keys), self._fuel)

    def _steer(self, keys: Thrusters) -> Thrusters:
        """Act on the keys, and return the thrusters that are to fire."""
        return keys

    def _push(self, lit: Thrusters) -> None:
        """Change the velocity. Each thruster pushes away from its own side."""
        sideways = self._handling.side_push * (lit.isLeft() - lit.isRight())
        self._accelerate(sideways, self._handling.main_push * lit.isBottom())

    def _accelerate(self, dx: float, dy: float) -> None:
        self._dx, self._dy = exact_sum(self._dx, dx), exact_sum(self._dy, dy)

    def _move(self, dx: float, dy: float) -> None:
        """Go as far as the first contact, and judge it."""
        contact = self._site.sweep(self._hull(), (self._x, self._y), (dx, dy))
        share = 1.0 if contact is None else contact
        self._x, self._y = self._site.wrap(self._x + dx * share), exact_sum(self._y, dy * share)
        if contact is None:
            return
        if fault := self._fault():
            self._outcome, self._reason = "crashed", fault
            self._contact = self._site.nearest_point(self._hull(), (self._x, self._y))
        else:
            self._land()

    def _hull(self) -> tuple[Edge, ...]:
        """The edges that can touch, starting with the base."""
        reach = self._handling.reach
        return (((-reach, 0.0), (reach, 0.0)),)

    def _fault(self) -> str:
        """Why this contact is a crash, or "" if it is a landing."""
        pad = self._site.nearest_pad(self._x)
        offset = self._site.offset(self._x, pad)
        miss = exact_sum(abs(offset) + self._footing(), -pad.width / 2)
        if miss > 0:
            return f"Came down {miss_text(miss, offset)} of the pad."
        if self._handling.is_too_fast(self._dy):
            return f"Hit the pad at {self._handling.against_limit(self._dy)}."
        return ""

    def _footing(self) -> float:
        """How much of the base, to each side of its middle, must be over the pad."""
        return 0.0

    def _land(self) -> None:
        self._y = self._site.nearest_pad(self._x).y
        self._outcome = "landed"
        self._reason = f"Touched down at {self._handling.against_limit(self._dy)}."

    def _draw_scenery(self) -> None:
        draw(*self._site.scenery)

    def _places(self) -> list[float]:
        """Each x at which the craft shows: both sides, within a tick of crossing the join."""
        width, near = self._site.view.width, _FLAME_REACH + abs(self._dx) * self._handling.pace
        twins = self._x - width, self._x + width
        return [self._x, *[x for x in twins if -near < x < width + near]]

    def _message(self) -> str:
        return _MESSAGES[self._outcome]

"""The course game as a mode: a thin adapter around Game."""

from __future__ import annotations

from copy import copy
from math import ceil
from typing import cast

from moonlander.drawing.helpers import drawLanderFlames
from moonlander.model.game import Game
from moonlander.model.rules import BOTTOM_COST, FOOT_REACH, FRAMES_PER_SECOND, LANDING_SPEED
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.camera import following
from moonlander.modes.figures import miss_text, motion_readings, rounded_up, speed_text
from moonlander.modes.mode import PUSHES, Mode, Reading, Status, View, World

REACTION_FRAMES = ceil(0.4 * FRAMES_PER_SECOND) + 2  # a slow reaction, and the screen's own delay


class Course:
    """A Game behind the World protocol.

    The view is the whole world or, given a `view_size`, a square that follows the lander.
    """

    def __init__(self, game: Game, view_size: float | None = None) -> None:
        self._game = game.copy()
        self._ground = game.getGround()
        self._tank = game.getLander().getFuel()
        self._view_size = view_size
        top_left, bottom_right = self._ground.getCorners()
        left, bottom = top_left.getX(), bottom_right.getY()
        self._bounds = View(left, bottom, bottom_right.getX() - left, top_left.getY() - bottom)
        self._status: Status | None = None  # kept until the next step

    def game(self) -> Game:
        """A copy of the game, for pilots and planning."""
        return self._game.copy()

    def step(self, keys: Thrusters) -> None:
        self._game.handleInput(keys)
        self._game.advance()
        self._status = None

    def status(self) -> Status:
        self._status = self._status or self._read_status()
        return self._status

    def flames(self, keys: Thrusters) -> Thrusters:
        if keys == NO_THRUST:
            return self._game.getFlames()
        ahead = self._game.copy()
        ahead.handleInput(keys)
        return self._game.getFlames().plus(ahead.getFlames())

    def readings(self) -> tuple[Reading, ...]:
        now = self.status()
        motion = motion_readings(now, 1, abs(now.dy) > LANDING_SPEED, abs(now.dx) > LANDING_SPEED)
        if now.view.width == self._bounds.width:
            return motion
        gap = self._ground.getPlatformPosition().getX() - now.x  # it may be out of sight
        return *motion, Reading("PLATFORM", speed_text(gap, 0, "←", "→"))

    def reason(self) -> str:
        now = self.status()
        if now.outcome == "flying":
            return ""
        if not self._bounds.left < now.x < self._bounds.right:
            return f"Flew into the {'left' if now.x <= self._bounds.left else 'right'} edge."
        offset = now.x - self._ground.getPlatformPosition().getX()
        miss = abs(offset) - self._ground.getPlatformWidth() / 2
        speed, is_sideways = max(abs(now.dx), abs(now.dy)), abs(now.dx) > abs(now.dy)
        if miss <= 0:
            verb = "Touched down" if now.outcome == "landed" else "Hit the deck"
            way = " sideways" if is_sideways else ""
            return f"{verb}{way} at speed {rounded_up(speed, 1)}; the limit is {LANDING_SPEED:g}."
        verb = "Hit the ground" if is_sideways or now.dy > 0 else "Came down"
        also = ", and too fast" if speed > LANDING_SPEED else ""
        return f"{verb} {miss_text(miss, offset)} of the platform{also}."

    def draw(self, keys: Thrusters) -> None:
        self._game.draw()
        early = self.flames(keys).without(self._game.getFlames())  # shown without waiting a tick
        if early != NO_THRUST:
            lit = early.isBottom(), early.isLeft(), early.isRight()
            drawLanderFlames(self._game.getLander().getPoint(), *lit, 2 * FOOT_REACH)

    def copy(self) -> Course:
        twin = copy(self)
        twin._game = self._game.copy()
        return twin

    def _read_status(self) -> Status:
        lander, contact = self._game.getLander(), self._game.getContact()
        point, velocity = lander.getPoint(), lander.getVelocity()
        return Status(
            "flying" if lander.isFlying() else "landed" if lander.isLanded() else "crashed",
            point.getX(),
            point.getY(),
            velocity.getDx(),
            velocity.getDy(),
            self._game.getClearance(),
            lander.getFuel(),
            self._tank,
            self._view(point.getX(), point.getY()),
            bounds=self._bounds,
            surface=self._ground.getSurface(),
            contact=None if contact is None else (contact.getX(), contact.getY()),
        )

    def _view(self, x: float, y: float) -> View:
        size = self._view_size
        return self._bounds if size is None else following(self._bounds, x, y, size, size)


def game_of(world: World) -> Game:
    """A copy of the Game in a world that the course mode or a mission started."""
    return cast(Course, world).game()


MODE = Mode(
    name="course",
    title="Classic",
    blurb="Three thrusters, one platform, new terrain",
    goal=f"Land on the green platform at a speed of {LANDING_SPEED:g} or less.",
    tick_rate=FRAMES_PER_SECOND,
    start=lambda seed: Course(Game(seed=seed)),
    controls=PUSHES,
    engine_cost=BOTTOM_COST,
    speed_limit=LANDING_SPEED,
    game_of=game_of,
)

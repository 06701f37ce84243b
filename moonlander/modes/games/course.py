"""The course game as a mode: a thin adapter around Game."""

from __future__ import annotations

from copy import copy

from moonlander.drawing.helpers import drawLanderFlames
from moonlander.model.game import Game
from moonlander.model.rules import (
    BOTTOM_COST,
    FOOT_REACH,
    FRAMES_PER_SECOND,
    LANDING_SPEED,
    PLATFORM_WIDTH,
    STARTING_FUEL,
    WORLD_EDGE,
)
from moonlander.model.thrusters import Thrusters
from moonlander.modes.figures import rounded_up, speed_text
from moonlander.modes.handling import together
from moonlander.modes.mode import Controls, Mode, Reading, Status, View

_VIEW = View(-WORLD_EDGE, -WORLD_EDGE, 2 * WORLD_EDGE, 2 * WORLD_EDGE)


class Course:
    """A Game behind the World protocol."""

    def __init__(self, seed: int) -> None:
        self._game = Game(seed=seed)
        self._ground = self._game.getGround()

    def game(self) -> Game:
        """A copy of the game, for pilots and planning."""
        return self._game.copy()

    def step(self, keys: Thrusters) -> None:
        self._game.handleInput(keys)
        self._game.advance()

    def status(self) -> Status:
        lander = self._game.getLander()
        point, velocity = lander.getPoint(), lander.getVelocity()
        return Status(
            "flying" if lander.isFlying() else "landed" if lander.isLanded() else "crashed",
            point.getX(),
            point.getY(),
            velocity.getDx(),
            velocity.getDy(),
            self._ground.getAltitude(point),
            lander.getFuel(),
            STARTING_FUEL,
            _VIEW,
        )

    def flames(self, keys: Thrusters) -> Thrusters:
        return together(self._game.getFlames(), self._game.getLander().applyThrust(keys))

    def readings(self) -> tuple[Reading, ...]:
        now = self.status()
        return (
            Reading("HEIGHT", f"{max(now.altitude, 0):.0f}"),
            Reading("VERTICAL", speed_text(now.dy, 1, "↓", "↑"), abs(now.dy) > LANDING_SPEED),
            Reading("SIDEWAYS", speed_text(now.dx, 1, "←", "→"), abs(now.dx) > LANDING_SPEED),
        )

    def reason(self) -> str:
        now = self.status()
        if now.outcome == "flying":
            return ""
        if abs(now.x) >= WORLD_EDGE:
            return f"Flew into the {'left' if now.x < 0 else 'right'} edge."
        deck = self._ground.getPlatformPosition()
        miss = abs(now.x - deck.getX()) - PLATFORM_WIDTH / 2
        speed = max(abs(now.dx), abs(now.dy))
        if miss <= 0:
            verb = "Touched down" if now.outcome == "landed" else "Hit the deck"
            way = " sideways" if abs(now.dx) > abs(now.dy) else ""
            return f"{verb}{way} at {speed:.1f}; the limit is {LANDING_SPEED}."
        what = "A foot hit the platform" if round(miss, 6) <= FOOT_REACH else "Hit the ground"
        where = f"{rounded_up(miss, 1)} too far {'left' if now.x < deck.getX() else 'right'}"
        how = f", at speed {speed:.1f}" if speed > LANDING_SPEED else ""
        return f"{what}, {where}{how}."

    def draw(self, keys: Thrusters) -> None:
        self._game.draw()
        lit, shown = self._game.getFlames(), self.flames(keys)
        if shown != lit:  # a key that is about to fire shows its flame without waiting
            drawLanderFlames(
                self._game.getLander().getPoint(),
                shown.isBottom() and not lit.isBottom(),
                shown.isLeft() and not lit.isLeft(),
                shown.isRight() and not lit.isRight(),
            )

    def copy(self) -> Course:
        twin = copy(self)
        twin._game = self._game.copy()
        return twin


MODE = Mode(
    name="course",
    blurb="The assignment, with par, rewind and guides",
    goal=f"Land on the green platform at a speed of {LANDING_SPEED} or less.",
    tick_rate=FRAMES_PER_SECOND,
    start=Course,
    controls=Controls(left="pushes you right", right="pushes you left", bottom="pushes you up"),
    engine_cost=BOTTOM_COST,
)

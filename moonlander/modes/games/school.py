"""Flight school's prompts: what an instructor would say at each moment of a lesson.

`{left}`, `{right}` and `{bottom}` stand for the key that fires that thruster. Each piece of advice
comes early enough for a slow reaction.
"""

from typing import NamedTuple

from moonlander.model.rules import (
    BOTTOM_COST,
    BOTTOM_THRUST,
    GRAVITY,
    LANDING_SPEED,
    PLATFORM_WIDTH,
    SIDE_THRUST,
)
from moonlander.modes.games.course import REACTION_FRAMES, game_of
from moonlander.modes.mode import Status, World

_SPEED_GAINED_REACTING = GRAVITY * REACTION_FRAMES
_GENTLE_FALL = max(LANDING_SPEED - _SPEED_GAINED_REACTING, LANDING_SPEED / 3)
_CROSSING_HEIGHT = 70  # below this, it stops sinking until it is over the platform
_CROSSING_SPEED = 1.5
_FRAMES_TO_ARRIVE = 30  # it slows down as it nears the platform
_SMALLEST_CORRECTION = 4 * SIDE_THRUST  # a tap would overdo anything less


class Lesson(NamedTuple):
    """Every lesson helps with whatever goes wrong. They differ in what they set out to teach."""

    opening: str  # until the first burn
    reminder: str  # whenever there is nothing to do
    brakes_late: bool = False  # otherwise it comes down gently all the way

    def prompt(self, world: World) -> str:
        """The advice for this moment."""
        now, game = world.status(), game_of(world)
        if now.outcome != "flying":
            return ""
        if (now.fuel or 0) < BOTTOM_COST:
            return "Out of fuel. Shorter burns leave more for the end."
        gap = game.getGround().getPlatformPosition().getX() - now.x
        is_burning = game.getFlames().isBottom()
        engine, steering = self._engine_advice(now, gap, is_burning), _steering_advice(now, gap)
        if now.fuel == now.tank and not engine:
            return self.opening
        if steering and is_burning and not engine:
            engine = "Let go of {bottom}."
        return f"{engine} {steering}".strip() or self.reminder

    def _engine_advice(self, now: Status, gap: float, is_burning: bool) -> str:
        is_over_platform = max(abs(gap), abs(gap - now.dx * REACTION_FRAMES)) < PLATFORM_WIDTH / 2
        if not is_over_platform and now.altitude < _CROSSING_HEIGHT:
            return "Hold {bottom} to stay high." if now.dy < 0 else ""
        if self.brakes_late and is_over_platform:
            # Once a burn has begun, it goes on a little longer, so that the advice is steady.
            must_burn = _is_time_to_brake(now, REACTION_FRAMES * (1.5 if is_burning else 1))
        else:
            must_burn = -now.dy > _GENTLE_FALL
        return "Hold {bottom} to slow down." if must_burn else ""


def _is_time_to_brake(now: Status, wait: float) -> bool:
    """Whether coasting is too fast to land, and braking after `wait` more frames is too late."""
    if now.dy**2 + 2 * GRAVITY * now.altitude < (0.95 * LANDING_SPEED) ** 2:
        return False
    speed = GRAVITY * wait - now.dy
    room = now.altitude - (speed - now.dy) / 2 * wait
    return now.dy < 0 and speed**2 - LANDING_SPEED**2 > 2 * (BOTTOM_THRUST - GRAVITY) * room


def _steering_advice(now: Status, gap: float) -> str:
    wanted = (gap - now.dx * REACTION_FRAMES) / _FRAMES_TO_ARRIVE
    change = max(-_CROSSING_SPEED, min(wanted, _CROSSING_SPEED)) - now.dx
    if abs(change) <= _SMALLEST_CORRECTION:
        return ""
    key, way = ("{left}", "right") if change > 0 else ("{right}", "left")
    return f"Tap {key} to stop." if change * now.dx < 0 else f"Tap {key} to go {way}."


ENGINE = Lesson(
    opening="{bottom} fires the engine, which slows your fall.",
    reminder=f"Let go. VERTICAL {LANDING_SPEED:g} or less is safe.",
)
STEERING = Lesson(
    opening="Tap {left}: the left thruster pushes you RIGHT.",
    reminder="Let go. You drift until you push back.",
)
BRAKING = Lesson(
    opening="Falling is free. Be ready to hold {bottom}.",
    reminder="Let go. Hovering wastes fuel.",
    brakes_late=True,
)
SOLO = Lesson(
    opening="Tap {right} to set off to the left.",
    reminder="Let go, and watch your speeds.",
    brakes_late=True,
)

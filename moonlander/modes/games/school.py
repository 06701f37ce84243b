"""Flight school's prompts: what an instructor would say at each moment of a lesson.

`{left}`, `{right}` and `{bottom}` stand for the key that fires that thruster.
"""

from moonlander.model.rules import BOTTOM_THRUST, GRAVITY, LANDING_SPEED
from moonlander.modes.games.course import REACTION_FRAMES, game_of
from moonlander.modes.mode import Status, World

_GAIN_WHILE_REACTING = GRAVITY * REACTION_FRAMES  # in falling speed


def teach_engine(world: World) -> str:
    return "Hold {bottom} to slow down."


teach_steering = teach_braking = teach_all = teach_engine

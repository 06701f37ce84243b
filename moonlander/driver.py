"""The assignment alone: a Game in a window. Run it with `python -m moonlander.driver`.

Left, Right and Down fire the thrusters, and Esc closes the window.
"""

import sys

from moonlander.errors import MachineError
from moonlander.model.game import Game
from moonlander.model.thrusters import Thrusters
from moonlander.window.sketch import show


def main() -> None:
    """Play one game."""
    game = Game()

    def frame(keys: Thrusters) -> None:
        game.handleInput(keys)
        game.advance()
        game.draw()

    try:
        show(frame, *game.getGround().getCorners())
    except MachineError as error:  # such as no display
        sys.exit(f"moonlander: {error}")


if __name__ == "__main__":
    main()

"""Checks that the model, `fly` and the window all follow rules.py, whatever numbers it holds.

test_changed_rules.py runs this in a copy of the project.
"""

import io
import json
from contextlib import redirect_stdout

from moonlander import Game, Point
from moonlander.cli import main
from moonlander.model import rules
from tests.acceptance.full_game import FullGame
from tests.acceptance.scenario import at, near_deck, new_game

SEED = 104  # its start is far from its platform
EDGE, TANK = rules.WORLD_EDGE, rules.STARTING_FUEL
LEVEL = rules.GRAVITY  # a vertical velocity that this frame's gravity cancels


def check_flight():
    scene = new_game(SEED)
    assert scene.game.getGround().getCorners() == (Point(-EDGE, EDGE), Point(EDGE, -EDGE))
    assert (scene.place[1], scene.fuel) == (EDGE - rules.START_BELOW_TOP, TANK)
    scene = at(0, EDGE, fuel=50).fly("LD")
    assert scene.velocity == (rules.SIDE_THRUST, round(rules.BOTTOM_THRUST - rules.GRAVITY, 9))
    assert (scene.fuel, scene.flames) == (50 - rules.SIDE_COST - rules.BOTTOM_COST, "LD")


def check_landing():
    half, limit, height = rules.PLATFORM_WIDTH / 2, rules.LANDING_SPEED, rules.LANDING_HEIGHT
    for seed in range(8):
        for x in (-half, half):
            assert near_deck(x, limit, dy=LEVEL - limit, seed=seed).fly().outcome == "landed", seed
    assert near_deck(half + 0.1, 0.5, dy=LEVEL - 0.5).fly().outcome == "crashed"
    assert near_deck(0, limit, dy=LEVEL - limit - 0.1).fly().outcome == "crashed"
    assert (
        near_deck(0, height + 0.5, dy=LEVEL - 0.5).fly().game.getMessage() == rules.LANDED_MESSAGE
    )
    assert near_deck(0, height + 0.6, dy=LEVEL - 0.5).fly().outcome == "flying"


def check_fly():
    with redirect_stdout(io.StringIO()) as output:
        assert main(["fly", "--seed", str(SEED), "--json"]) == 0
    flight = json.loads(output.getvalue())
    assert flight["fuel"] + flight["fuel_used"] == TANK
    # Par is what the autopilot burns, and there is none where it cannot land.
    assert flight["par"] == (flight["fuel_used"] if flight["outcome"] == "landed" else None)
    print(flight["outcome"])
    return flight["par"]


def check_window(par):
    with FullGame(SEED) as full:
        assert full.player.picture().view == (-EDGE, -EDGE, 2 * EDGE, 2 * EDGE)
        assert full.texts("text", "number") == ["FUEL", str(TANK)]
        assert full.texts("PAR") == ([] if par is None else [str(par)])
        assert abs(float(*full.texts("HEIGHT")) - Game(seed=SEED).getClearance()) <= 1
        lander, platform = *full.shown("lander"), *full.shown("platform")
        assert abs(width_of(lander) / (2 * rules.FOOT_REACH) - 1) < 0.1
        assert abs(width_of(platform) - rules.PLATFORM_WIDTH) < 1
        full.player.tap("G")  # the guides plan ahead, so they meet the new numbers too
        full.fly("LEFT", frames=20).player.picture()
        assert full.finish().texts("message") == [rules.CRASHED_MESSAGE]
        assert full.texts("number") == [str(full.game.getLander().getFuel())]


def width_of(sprite):
    xs = [x for part in sprite.shape.parts for x, _ in part.points]
    return (max(xs) - min(xs)) * sprite.stretch[0]


if __name__ == "__main__":
    check_flight()
    check_landing()
    check_window(check_fly())

"""Small scenarios for the tests of the autopilot, the debrief and the guides."""

from moonlander import Game, Lander, Thrusters, Velocity

COAST = Thrusters()
DOWN = Thrusters(bottom=True)
LEFT = Thrusters(left=True)
RIGHT = Thrusters(right=True)


def near_deck(x, y, dx=0, dy=0, fuel=500, seed=1):
    """A game whose lander is placed relative to the centre of the deck."""
    point = Game(seed=seed).getGround().getPlatformPosition()
    point.add(Velocity(x, y))
    return Game(seed=seed, lander=Lander(point, Velocity(dx, dy), fuel))


def after(game, keys):
    """A copy of the game that has flown these keys."""
    game = game.copy()
    for thrusters in keys:
        game.handleInput(thrusters)
        game.advance()
    return game


def flown_by(pilot, game):
    """The lander, once `pilot` has flown a copy of the game to its end."""
    while not game.getMessage():
        game = after(game, [pilot(game)])
    return game.getLander()

"""Sets up flights and measures terrain through the public interface, so tests read like rules."""

from functools import cache

from moonlander import Game, Ground, Lander, Point, Thrusters, Velocity, newFrame

SEED = 7  # its deck is at (-51, -46), and its highest peak at (40, 7.25)
PEAK_DECK_SEED = 5  # its deck is higher than all of its terrain
# Ordinary seeds; decks far left, far right, high and low; terrain that is only just hilly enough;
# and terrain that comes out too flat at first.
SEEDS = (*range(25), 65, 29, 62, 3522, 29_484, 2853)


def keys(letters=""):
    """The thrusters for the arrows named by L, R and D."""
    return Thrusters(left="L" in letters, right="R" in letters, bottom="D" in letters)


def xy(point):
    return point.getX(), point.getY()


def dxdy(velocity):
    return velocity.getDx(), velocity.getDy()


class Scene:
    """A game, and what a player would read off it. Places are measured from `origin`."""

    def __init__(self, game, origin=(0, 0)):
        self.game = game
        self._origin = origin

    def fly(self, letters="", frames=1):
        for _ in range(frames):
            if letters:
                self.game.handleInput(keys(letters))
            self.game.advance()
        return self

    def fly_to_the_end(self, letters=""):
        for _ in range(2000):
            if self.fly(letters).outcome != "flying":
                return self
        raise AssertionError("the flight never ended")

    @property
    def outcome(self):
        lander = self.game.getLander()
        return "landed" if lander.isLanded() else "flying" if lander.isAlive() else "crashed"

    @property
    def place(self):
        x, y = xy(self.game.getLander().getPoint())
        return round(x - self._origin[0], 9), round(y - self._origin[1], 9)

    @property
    def velocity(self):
        return dxdy(self.game.getLander().getVelocity())

    @property
    def fuel(self):
        return self.game.getLander().getFuel()

    @property
    def state(self):
        return self.outcome, self.place, self.velocity, self.fuel

    @property
    def screen(self):
        with newFrame() as frame:
            self.game.draw()
        return frame

    @property
    def flames(self):
        return flames_in(self.screen)


def flames_in(frame):
    """The flames that were drawn, as the letters of their arrows."""
    names = {"L": "left flame", "R": "right flame", "D": "bottom flame"}
    return "".join(letter for letter, name in names.items() if frame.named(name))


def new_game(seed=SEED):
    """A game as a player starts it."""
    return Scene(Game(seed=seed))


def at(x=0, y=150, dx=0, dy=0, fuel=500, seed=SEED):
    """A lander at a place in the world: by default, at rest high above everything."""
    return Scene(Game(seed=seed, lander=Lander(Point(x, y), Velocity(dx, dy), fuel)))


def near_deck(x, y, dx=0, dy=0, fuel=500, seed=SEED):
    """A lander placed, and then measured, from the centre of the deck."""
    deck_x, deck_y = deck_of(seed)
    return Scene(at(deck_x + x, deck_y + y, dx, dy, fuel, seed).game, (deck_x, deck_y))


def new_ground(seed=SEED):
    return Ground(Point(-200, 200), Point(200, -200), seed=seed)


@cache
def deck_of(seed):
    return xy(Game(seed=seed).getGround().getPlatformPosition())


def survey(ground, left=-200, right=200):
    """The height of the surface at every whole x."""
    return {x: ground.getGround(Point(x, 0)).getY() for x in range(left, right + 1)}


@cache
def heights_of(seed):
    return survey(new_ground(seed))


def clearance(ground, x, y):
    """The gap under a lander's base, found the slow way: by probing it every half pixel."""
    places = [x - 10, x + 10, *(half / 2 for half in range(int(2 * x) - 20, int(2 * x) + 21))]
    under_base = [place for place in places if x - 10 <= place <= x + 10]
    return y - max(ground.getGround(Point(place, 0)).getY() for place in under_base)

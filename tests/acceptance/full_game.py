"""Plays the full game by its keys, and reads the picture that its window would show."""

from moonlander.drawing.frame import Text
from moonlander.window.picture import visible
from tests.app.scenario import Player

OVER_THE_DECK = 61  # a seed that starts straight above its platform


class FullGame:
    """The course game, just started, in a square window."""

    def __init__(self, seed=OVER_THE_DECK):
        self.player = Player("course", seed).tap("ENTER")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.player.close()

    @property
    def game(self):
        return self.player.flight.game()

    def fly(self, *keys, frames=1):
        """Fly with these keys down, and leave them down."""
        self.player.release(*{"LEFT", "RIGHT", "DOWN"} - set(keys)).hold(*keys).ticks(frames)
        return self

    def land(self):
        """Brake whenever the fall is faster than 2."""
        for _ in range(1000):
            if self.game.getMessage():
                break
            self.fly(*["DOWN"] * (self.game.getLander().getVelocity().getDy() < -2))
        return self.finish()

    def finish(self, *keys):
        self.fly(*keys).player.finish()
        return self

    def shown(self, *names):
        """The items with these names, or all, that are inside the window and not see-through."""
        picture = self.player.picture()
        world, panel = visible(picture.view, 1), visible(picture.panel, 1)
        in_world = *picture.backdrop, *picture.actors
        on_panel = picture._replace(backdrop=(), actors=()).items()
        items = [item for item in in_world if is_seen(item, world)]
        items += [item for item in on_panel if is_seen(item, panel)]
        return [item for item in items if not names or item.name in names]

    def texts(self, *names):
        return [item.text for item in self.shown(*names) if isinstance(item, Text)]


def is_seen(item, window):
    opacity = (item.colour if isinstance(item, Text) else item.tint)[3]
    return window.contains(item.x, item.y) and opacity > 127

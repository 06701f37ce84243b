"""Kicks instead of burns, after the Tcl Moon Lander by nedbrek, HE and ZB."""

from moonlander.model.thrusters import Thrusters
from moonlander.modes.craft import Craft
from moonlander.modes.handling import Handling, Start
from moonlander.modes.mode import Controls, Mode, Reading, View
from moonlander.modes.site import Pad, Plain

TICK_RATE = 2
WIDTH, HEIGHT = 378, 265
START = Start(10, HEIGHT - 10, dx=1, dy=-1)
HANDLING = Handling(gravity=1, main_push=10, side_push=5, speed_limit=5, lands_at_limit=False)

_MARGIN = 12  # shows soil below the floor, and all of the craft at the start
_VIEW = View(0, -_MARGIN, WIDTH, HEIGHT + 2 * _MARGIN)
_SITE = Plain(_VIEW, [Pad(WIDTH / 2, 0, WIDTH)])


class Taxi(Craft):
    """A press is one kick, the way that its arrow points, and the whole floor is a pad."""

    def __init__(self, start: Start = START) -> None:
        super().__init__(HANDLING, _SITE, start)
        self._ticks = 0

    def readings(self) -> tuple[Reading, ...]:
        seconds = self._ticks / TICK_RATE
        return *super().readings(), Reading("TIME", f"{seconds:.{1 if seconds < 100 else 0}f} s")

    def _steer(self, keys: Thrusters) -> Thrusters:
        self._ticks += 1
        return Thrusters(left=keys.isRight(), right=keys.isLeft(), bottom=keys.isBottom())


MODE = Mode(
    name="taxi",
    title="Lunar Taxi",
    blurb="Kicks instead of burns, against the clock",
    goal=f"Land anywhere, falling at under {HANDLING.speed_limit}. Sooner is better.",
    tick_rate=TICK_RATE,
    start=lambda seed: Taxi(),
    controls=Controls(
        left="kicks you left",
        right="kicks you right",
        bottom="kicks you up",
        also_bottom="UP",
        on_press=True,
        sides_reversed=False,
    ),
    record="frames",
    speed_limit=HANDLING.speed_limit,
    varies=False,
)

"""Engines that latch and spool up, after Calvin Robinson's article "Coding Lunar Lander"."""

from moonlander.drawing.scenery import TALL
from moonlander.geometry.exact import exact_sum
from moonlander.model.thrusters import Thrusters
from moonlander.modes.craft import Craft
from moonlander.modes.handling import Handling, Start
from moonlander.modes.mode import Controls, Mode, Reading, View
from moonlander.modes.site import Pad, Plain

WIDTH, HEIGHT = 700, 500
START = Start(WIDTH / 2, HEIGHT - 20, fuel=2000)
MAIN_SPOOL, SIDE_SPOOL = 0.00024, 0.00008  # what a push grows by in a tick
HANDLING = Handling(
    gravity=0.004,
    main_push=0.016,
    side_push=0.0008,
    speed_limit=0.5,
    main_cost=2,
    side_cost=1,
    decimals=2,
    livery=TALL,
)

_SOIL = 20  # how much shows below the floor
_SITE = Plain(View(0, -_SOIL, WIDTH, HEIGHT + _SOIL), [Pad(625, 20, 50)])


class Toggle(Craft):
    """A press flips a switch, and a push grows for as long as its thruster burns."""

    def __init__(self, start: Start = START) -> None:
        super().__init__(HANDLING, _SITE, start)
        self._engine_on = False
        self._jet = 0  # the way that the side thruster pushes: 1 is right, -1 left and 0 off
        self._main_push = self._side_push = 0.0

    def readings(self) -> tuple[Reading, ...]:
        jet = "ON →" if self._jet > 0 else "ON ←"
        return (
            *super().readings(),
            Reading("ENGINE", self._switch_text("ON", self._engine_on, HANDLING.main_cost)),
            Reading("SIDE JET", self._switch_text(jet, self._jet != 0, HANDLING.side_cost)),
        )

    def _switch_text(self, text: str, is_on: bool, cost: int) -> str:
        if self._fuel is not None and self._fuel < cost:
            return "DRY"
        return text if is_on and self._outcome == "flying" else "OFF"

    def _steer(self, keys: Thrusters) -> Thrusters:
        self._engine_on ^= keys.isBottom()
        for is_pressed, way in ((keys.isLeft(), 1), (keys.isRight(), -1)):
            if is_pressed:
                self._jet, self._side_push = 0 if self._jet else way, 0.0
        return Thrusters(left=self._jet > 0, right=self._jet < 0, bottom=self._engine_on)

    def _push(self, lit: Thrusters) -> None:
        main = min(exact_sum(self._main_push, MAIN_SPOOL), HANDLING.main_push)
        side = min(exact_sum(self._side_push, SIDE_SPOOL), HANDLING.side_push)
        self._main_push = main if lit.isBottom() else 0.0
        self._side_push = side if lit.isLeft() or lit.isRight() else 0.0
        self._accelerate(self._side_push * self._jet, self._main_push)


MODE = Mode(
    name="toggle",
    title="Toggle Switch",
    blurb="Switch the engines on, and off in time",
    goal=f"Land on the green platform, falling at {HANDLING.speed_limit} or less.",
    tick_rate=100,
    start=lambda seed: Toggle(),
    controls=Controls(
        left="push to the right, on or off",
        right="push to the left, on or off",
        bottom="starts or stops the engine",
        on_press=True,
    ),
    engine_cost=HANDLING.main_cost,
    speed_limit=HANDLING.speed_limit,
    varies=False,
)

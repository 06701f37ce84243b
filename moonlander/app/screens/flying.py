"""The screens of a flight under way: counting down, flying and paused."""

from math import ceil

from moonlander.app.attempt import Attempt
from moonlander.app.bindings import Action, thrust_bindings
from moonlander.app.cards import LINE, card, centred, hints, key_row
from moonlander.app.scene.particles import Burst
from moonlander.app.scene.scene import Drawn
from moonlander.app.screens.screen import Screen
from moonlander.drawing import palette
from moonlander.drawing.frame import LARGE, Item
from moonlander.model.thrusters import NO_THRUST
from moonlander.modes.mode import Mode, Status, View
from moonlander.window.picture import PANEL_WIDTH, top_of
from moonlander.window.timestep import LONGEST_STEP

_SECONDS_PER_COUNT = 0.7
_UPPER_CARD, _LOWER_CARD = 28, 106  # below the top of the panel; the course's peaks start at 160


class Countdown(Screen):
    """Three, two, one, with the goal and the keys."""

    is_moving = True

    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self.seconds_left: float = 3 * _SECONDS_PER_COUNT

    def update(self, seconds: float) -> None:
        self.seconds_left -= min(seconds, LONGEST_STEP)

    def overlay(self, panel: View) -> tuple[Item, ...]:
        top = top_of(panel) - _UPPER_CARD
        rows = enumerate(thrust_bindings(self._mode.controls))
        return (
            card(top, top - 128),
            centred(str(ceil(self.seconds_left / _SECONDS_PER_COUNT)), top - 24, size=LARGE),
            centred(self._mode.goal, top - 42, palette.GOOD),
            *[item for row, key in rows for item in key_row(key, -40, top - 60 - LINE * row)],
            centred("Thrust to start at once.", top - 104, palette.DIM),
            *hints(top - 117, (Action.HELP, "help"), (Action.TITLE, "other landers")),
        )


class Flying(Screen):
    """The rules are running."""

    is_moving = True

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._dust: Burst | None = None
        self._dust_age = 0.0
        self.has_just_scored = False  # by a landing that does not end the run

    def update(self, seconds: float) -> None:
        flight = self._attempt.flight
        score = flight.status.score
        self._attempt.advance(seconds)
        self._dust_age += seconds
        self.has_just_scored = flight.status.score != score and not flight.is_over
        if self.has_just_scored:
            craft = Drawn.by(flight.world, NO_THRUST).craft
            self._dust, self._dust_age = Burst(craft, landed=True), 0.0

    def effects(self) -> tuple[Item, ...]:
        return self._dust.after(self._dust_age) if self._dust else ()


class Paused(Screen):
    """A flight or a countdown that is waiting. Its card keeps clear of the craft."""

    def __init__(self, beneath: Screen, status: Status) -> None:
        self.beneath = beneath
        depth = (top_of(status.view) - status.y) * PANEL_WIDTH / status.view.width
        self._drop: float = _LOWER_CARD if depth < _LOWER_CARD - 6 else _UPPER_CARD

    def overlay(self, panel: View) -> tuple[Item, ...]:
        top = top_of(panel) - self._drop
        return card(top, top - 50, 104), *self._words(top - 24, top - 40)

    def _words(self, upper: float, lower: float) -> tuple[Item, ...]:
        offers = (Action.PAUSE, "fly on"), (Action.HELP, "help"), (Action.BACK, "quit")
        return centred("Paused", upper, size=LARGE), *hints(lower, *offers)


class Rewound(Paused):
    """Back before a crash, and waiting for thrust."""

    def _words(self, upper: float, lower: float) -> tuple[Item, ...]:
        advice = centred("Thrust to fly on.", lower, palette.DIM)
        return centred("Rewound", upper, size=LARGE), advice

"""First moves sideways, for a lander that would hit a hill if it made straight for the deck."""

from itertools import repeat
from math import ceil

from moonlander.flight.autopilot.trial import fly
from moonlander.flight.route import MOST_FUEL, keys_for
from moonlander.flight.route.axis import GRAVITY, LIFT, PUSH, Axis
from moonlander.flight.route.crossing import Pushes, block
from moonlander.flight.search import Search
from moonlander.model.game import Game
from moonlander.model.lander import Lander

_LENGTHS = (4, 10, 20, 40)  # in frames


def after(across: Axis, pushes: Pushes) -> Axis:
    """The sideways motion once `pushes` have been flown."""
    place, speed = across
    for push in pushes:
        speed += PUSH * push
        place += speed
    return Axis(place, speed)


def safe_openings(game: Game, across: Axis, up: Axis) -> Search[list[Pushes]]:
    """The openings after which the lander can still stop, given all the fuel it could want."""
    lander = game.getLander()
    refuelled = Lander(lander.getPoint(), lander.getVelocity(), MOST_FUEL)
    dream = Game(*game.getGround().getCorners(), seed=game.getSeed(), lander=refuelled)
    falling = (0,) * min(ceil(-up.speed / (LIFT - GRAVITY)), MOST_FUEL)
    safe = []
    for opening in _openings(across):
        pushes = opening + _stop(after(across, opening))
        trial = dream.copy()
        yield from fly(trial, keys_for(pushes + falling[len(pushes) :], repeat(True)))
        if trial.getLander().isAlive():
            safe.append(opening)
    return safe


def _openings(across: Axis) -> list[Pushes]:
    """For each length: stop and wait, drift, swerve right and swerve left."""
    stop = _stop(across)
    openings: list[Pushes] = []
    for length in _LENGTHS:
        drift = (0,) * length
        openings += (stop + drift)[:length], drift, block(length), block(-length)
    return list(dict.fromkeys(openings))


def _stop(across: Axis) -> Pushes:
    return block(max(-MOST_FUEL, min(round(-across.speed / PUSH), MOST_FUEL)))

"""What to tell a player after a flight: what happened, and how it could have gone better."""

from typing import NamedTuple

from moonlander.flight.autopilot import find_par, plan_landing
from moonlander.flight.flight import Flight
from moonlander.flight.search import Search
from moonlander.model.game import Game
from moonlander.model.rules import FRAMES_PER_SECOND

# The most fuel for each rating, as a multiple of par. We guess that people burn 2 to 4.
RATINGS = ((1.1, "Perfect"), (1.5, "Ace"), (2, "Excellent"), (3, "Good"), (4, "Fair"))
LOWEST_RATING = "Thirsty"


class Debrief(NamedTuple):
    """A finished flight, summed up. Only the course game has a par, a rating or a last chance."""

    reason: str
    fuel_used: int | None  # None where there is no limit
    par: int | None = None
    rating: str = ""  # for a landing
    last_chance: int | None = None  # for a crash: the most ticks after which the autopilot lands
    rewind_to: int | None = None  # a tick that can be saved too, a second or more before that
    level: int | None = None  # each level has its own tank, and the fuel is the last one's

    def lines(self) -> list[str]:
        """Plain sentences of at most 58 characters."""
        return [line for line in (self.reason, self._fuel_line(), self._chance_line()) if line]

    def _fuel_line(self) -> str:
        if self.fuel_used is None:
            return ""
        par = "" if self.par is None else f"; par is {self.par}"
        rating = f" Rating: {self.rating}." if self.rating else ""
        level = "" if self.level is None else f" on level {self.level}"
        return f"Used {self.fuel_used} fuel{level}{par}.{rating}"

    def _chance_line(self) -> str:
        if self.last_chance is None:
            return ""
        seconds = self.last_chance / FRAMES_PER_SECOND
        return f"The autopilot could still land at {seconds:.1f} s (frame {self.last_chance})."


def debrief(flight: Flight, par: int | None = None) -> Search[Debrief]:
    """Sum up a finished flight of any mode. Pass `par` if it is known already."""
    if not flight.is_over:
        raise ValueError("flight must be over before its debrief")
    tank, fuel = flight.status.tank, flight.status.fuel
    fuel_used = None if tank is None or fuel is None else tank - fuel
    summary = Debrief(flight.world.reason(), fuel_used, level=flight.status.level)
    if flight.game() is None or fuel_used is None:
        return summary
    if par is None:
        par = yield from find_par(flight.seed)
    if flight.status.outcome == "landed":
        return summary._replace(par=par, rating=rate(fuel_used, par))
    history = yield from _history(flight)
    last_chance = yield from _last_savable(history, len(history) - 1)
    rewind_to = yield from _last_savable(history, last_chance - FRAMES_PER_SECOND)
    return summary._replace(par=par, last_chance=last_chance, rewind_to=rewind_to)


def rate(fuel_used: int, par: int) -> str:
    """A word for a landing that burnt this much."""
    return next((word for most, word in RATINGS if fuel_used <= most * par), LOWEST_RATING)


def _history(flight: Flight) -> Search[list[Game]]:
    """The game as it stood before each tick."""
    game, history = Game(seed=flight.seed), []
    for keys in flight.keys:
        history.append(game.copy())
        game.handleInput(keys)
        game.advance()
        yield
    return history


def _last_savable(history: list[Game], latest: int) -> Search[int]:
    """The last tick, up to `latest`, from which the autopilot lands. It lands every start."""
    # A binary search would be wrong: a player can blunder out of a spot that the autopilot cannot.
    for tick in range(latest, 0, -1):
        if (yield from plan_landing(history[tick])):
            return tick
        yield
    return 0

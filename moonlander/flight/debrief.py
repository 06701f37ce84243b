"""What to tell a player after a flight: what happened, and how it could have gone better."""

from collections.abc import Callable
from typing import NamedTuple

from moonlander.flight.autopilot import find_par, plan_landing
from moonlander.flight.flight import Flight
from moonlander.flight.search import Search
from moonlander.flight.stars import Stars, next_star, stars_for, thrifty_fuel
from moonlander.flight.timeline import Timeline
from moonlander.model.game import Game
from moonlander.modes.mode import World

# Where no autopilot can say what is savable, a rewind goes back this far, and to this much fuel.
_REWIND_SECONDS = 3
_REWIND_TANK_SHARE = 0.25


class Debrief(NamedTuple):
    """A finished flight, summed up. Par, stars and the last chance need an autopilot."""

    reason: str
    fuel_used: int | None  # None where there is no limit; each level has a tank of its own
    par: int | None = None
    stars: Stars | None = None
    next_star: str = ""
    last_chance: int | None = None  # the last tick of a crash from which the autopilot lands
    rewind_to: int | None = None  # the tick from which to try a crash again
    remarks: tuple[str, ...] = ()  # on the fuel, the score and the last chance

    @property
    def rating(self) -> str:
        """A word for the stars, or "" where there are none."""
        return "" if self.stars is None else self.stars.rating

    def lines(self) -> list[str]:
        """Up to three plain sentences, of at most 58 characters each."""
        return [line for line in (self.reason, *self.remarks, self.next_star) if line]


def debrief(
    flight: Flight, par: int | None = None, timeline: Timeline | None = None
) -> Search[Debrief]:
    """Sum up a finished flight of any mode. Pass its `par` and `timeline` if you have them."""
    if not flight.is_over:
        raise ValueError("flight must be over before its debrief")
    if par is None or not flight.mode.has_autopilot:
        par = yield from find_par(flight.seed, flight.mode)
    summary = Debrief(flight.world.reason(), flight.fuel_used, par)
    if flight.status.outcome == "landed":
        return _after_landing(summary, flight)
    timeline = timeline or Timeline(flight.mode, flight.seed, flight.keys)
    yield from timeline.scan()
    return (yield from _after_crash(summary, flight, timeline))


def _after_landing(summary: Debrief, flight: Flight) -> Debrief:
    used, par, stars = summary.fuel_used, summary.par, stars_for(flight, summary.par)
    if stars is None or par is None:
        return summary if used is None else summary._replace(remarks=(f"Used {used} fuel.",))
    return summary._replace(
        stars=stars,
        next_star=next_star(stars, thrifty_fuel(flight.mode, par)),
        remarks=(f"{stars.rating} landing! Used {used} fuel; par is {par}.",),
    )


def _after_crash(summary: Debrief, flight: Flight, timeline: Timeline) -> Search[Debrief]:
    mode, end, ticks = flight.mode, flight.status, len(flight.keys)
    remarks = []
    if end.fuel is not None and end.fuel < mode.engine_cost:
        remarks.append("The engine had run out of fuel.")
    if mode.game_of is None:
        if end.level is not None and end.score is not None:
            remarks.append(f"Reached level {end.level}, with {end.score:,} points.")
        return summary._replace(rewind_to=_last_calm_tick(flight, timeline), remarks=tuple(remarks))
    last_chance = yield from _last_savable_tick(timeline, ticks - 1, mode.game_of)
    rewind_to = None
    if last_chance is not None:
        seconds = max((ticks - last_chance) / mode.tick_rate, 0.1)
        remarks.append(f"The autopilot could have saved it {seconds:.1f} s before impact.")
        a_second_before = last_chance - mode.tick_rate
        rewind_to = yield from _last_savable_tick(timeline, a_second_before, mode.game_of)
    return summary._replace(
        last_chance=last_chance, rewind_to=rewind_to or 0, remarks=tuple(remarks)
    )


def _last_savable_tick(
    timeline: Timeline, latest: int, game_of: Callable[[World], Game]
) -> Search[int | None]:
    """The last tick, up to `latest`, from which the autopilot lands."""
    # A binary search would be wrong: a player can blunder out of a spot that the autopilot cannot.
    for tick, world in timeline.backwards_from(latest):
        if (yield from plan_landing(game_of(world))):
            return tick
        yield
    return None


def _last_calm_tick(flight: Flight, timeline: Timeline) -> int:
    """The last tick, well before the crash, with fuel in hand and a speed that could land."""
    limit, reserve = flight.mode.speed_limit, _REWIND_TANK_SHARE * (flight.status.tank or 0)
    samples = timeline.samples
    for tick in range(len(flight.keys) - _REWIND_SECONDS * flight.mode.tick_rate, 0, -1):
        is_slow = limit is None or samples[tick].falling_speed < limit
        if is_slow and (samples[tick].fuel or 0) >= reserve:
            return tick
    return 0

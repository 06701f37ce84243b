"""What the logged flights add up to. SQLite does the adding, over the view `sound_flights`."""

from __future__ import annotations

from contextlib import suppress
from datetime import date, datetime, timedelta
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

from moonlander.errors import BadInputError
from moonlander.flight.logbook.schema import (
    IS_UNRATED,
    LOWER_IS_BETTER,
    add_view,
    best_first,
)
from moonlander.flight.replay.replay import Replay
from moonlander.modes.daily import daily_seed
from moonlander.modes.figures import par_text
from moonlander.modes.mode import Mode
from moonlander.modes.registry import default_mode, games, missions

_OWN_FLIGHTS = "sound_flights WHERE mode = ? AND assisted = 0"

# The landings so far are counted at each flight that ends a streak. The gaps are the streaks.
_ENDED_STREAKS = f"""
    SELECT ifnull(max(streak), 0), ifnull(sum(streak), 0) FROM (
        SELECT so_far - lag(so_far, 1, 0) OVER (ORDER BY so_far) AS streak FROM (
            SELECT crashed OR NOT finished AS ends,
                sum(landings) OVER (ORDER BY id ROWS UNBOUNDED PRECEDING) AS so_far
            FROM {_OWN_FLIGHTS}
        ) WHERE ends
    )"""
_LISTING = """id, max(ifnull(datetime(logged, 'localtime'), ''), '1970-01-02'), mode, seed,
    CASE WHEN NOT finished THEN 'left' WHEN crashed THEN 'crashed' ELSE 'landed' END,
    assisted, frames, fuel, score, stars, to_par"""


class Summary(NamedTuple):
    """A player's standing in one mode. Assisted flights count only in the fields named so."""

    mode: Mode
    flights: int = 0  # each level of a run is one
    landings: int = 0
    streak: int = 0
    longest_streak: int = 0
    best: int | None = None  # the fuel, frames or score that `mode.record` names
    best_seed: int | None = None
    assisted: int = 0
    best_to_par: float | None = None
    best_stars: int = 0
    assisted_landings: int = 0

    def best_text(self) -> str:
        """The record as the window shows it: against par, where there is one."""
        return self.record_text() if self.best_to_par is None else par_text(self.best_to_par)

    def record_text(self) -> str:
        """`best` with its unit, or "" if there is none."""
        return "" if self.best is None else record_text(self.mode, self.best)


def record_text(mode: Mode, amount: int) -> str:
    """An amount of what a mode's record counts, with its unit."""
    return {
        "fuel": f"{amount:,} fuel left",
        "frames": f"{round(amount / mode.tick_rate, 2)} s",
        "score": f"{amount:,} points",
    }[mode.record]


class Standing(NamedTuple):
    """How a new flight compares with the logbook's records."""

    summary: Summary
    is_record: bool
    beats_ghost: bool


class Daily(NamedTuple):
    """One day's flights on that day's seed, and the run of such days that reaches it."""

    tries: int
    best_to_par: float | None
    days_in_a_row: int


class Listing(NamedTuple):
    """One flight in a list."""

    id: int
    when: datetime  # local time
    mode: str
    seed: int
    outcome: Literal["landed", "crashed", "left"]
    assisted: bool
    frames: int
    fuel: int
    score: int
    stars: int | None
    to_par: float | None


class Unrated(NamedTuple):
    """A landing from a logbook of version 1, which stored no par and no stars."""

    id: int
    seed: int
    fuel: int
    assisted: int


class History:
    """Questions to an open logbook. Logbook, which asks them, says what each one means."""

    def __init__(self, database: Connection) -> None:
        self._database = database
        add_view(database)

    def summaries(self) -> dict[str, Summary]:
        flown = {name for (name,) in self._rows("DISTINCT mode FROM sound_flights")}
        modes = [*games(), *missions()]
        return {mode.name: self.summary(mode) for mode in modes if mode.name in flown}

    def summary(self, mode: Mode) -> Summary:
        [(landings, failures, to_par, stars)] = self._rows(
            "ifnull(sum(landings), 0), ifnull(sum(crashed + abandoned), 0),"
            f" min(to_par), ifnull(max(stars), 0) FROM {_OWN_FLIGHTS}",
            mode.name,
        )
        [(assisted, assisted_landings)] = self._rows(
            "count(*), ifnull(sum(landings), 0) FROM sound_flights WHERE mode = ? AND assisted = 1",
            mode.name,
        )
        longest, ended = self._database.execute(_ENDED_STREAKS, [mode.name]).fetchone()
        streak = landings - ended
        [(best, seed)] = self._rows(
            f"{mode.record}, seed FROM {_OWN_FLIGHTS} AND landings"
            f" ORDER BY {LOWER_IS_BETTER[mode.record]}, id LIMIT 1",
            mode.name,
        ) or [(None, None)]
        return Summary(
            mode,
            flights=landings + failures,
            landings=landings,
            streak=streak,
            longest_streak=max(longest, streak),
            best=best,
            best_seed=seed,
            assisted=assisted,
            best_to_par=to_par,
            best_stars=stars,
            assisted_landings=assisted_landings,
        )

    def has_landing(self) -> bool:
        return bool(self._rows("1 FROM sound_flights WHERE landings AND assisted = 0 LIMIT 1"))

    def standing(self, mode: Mode, seed: int, run: str) -> Standing:
        on_seed = [its_run for _, its_run in self._best_on_seed(mode, seed, 2)]
        leads_on_seed = on_seed[:1] == [run]
        leader = self._rows(
            f"run FROM sound_flights WHERE mode = ? ORDER BY {best_first(mode.record)}, id LIMIT 1",
            mode.name,
        )
        # An old landing that has no par yet may be the better one.
        is_certain = all(old.assisted for old in self.unrated(mode, 1))
        is_record = leads_on_seed and leader == [(run,)] and is_certain
        return Standing(self.summary(mode), is_record, leads_on_seed and len(on_seed) > 1)

    def best_flight(self, mode: Mode, seed: int) -> Replay | None:
        replays = (self.replay_of(id) for id, _ in self._best_on_seed(mode, seed, 10))
        return next(filter(None, replays), None)  # a spoilt one gives way to the next best

    def replay_of(self, id: int) -> Replay | None:
        if self._rows("1 FROM sound_flights WHERE id = ?", id):
            [(data,)] = self._rows("CAST(replay AS BLOB) FROM flights WHERE id = ?", id)
            with suppress(BadInputError):
                return Replay.from_json(data or b"")
        return None

    def daily(self, day: date) -> Daily:
        tries, best_to_par = self._flown_on(day)
        days_before = 0  # a run is not broken while there is still time to fly today
        while self._flown_on(day - timedelta(days_before + 1))[0]:
            days_before += 1
        return Daily(tries, best_to_par, days_before + bool(tries))

    def count(self, mode: Mode | None) -> int:
        flights, names = _flights_in(mode)
        return int(self._rows(f"count(*) FROM {flights}", *names)[0][0])

    def page(self, mode: Mode | None, is_best_first: bool, start: int, count: int) -> list[Listing]:
        flights, names = _flights_in(mode)
        order = f"{best_first(mode.record if mode else None)}, id" if is_best_first else "id DESC"
        query = f"{_LISTING} FROM {flights} ORDER BY {order} LIMIT ? OFFSET ?"
        listings = map(Listing._make, self._rows(query, *names, max(count, 0), start))
        return [
            row._replace(when=datetime.fromisoformat(str(row.when)), assisted=bool(row.assisted))
            for row in listings
        ]

    def trend(self, mode: Mode | None, points: int) -> list[float]:
        latest = self._rows(
            "to_par FROM sound_flights WHERE assisted = 0 AND to_par NOT NULL"
            " AND mode = ifnull(?, mode) ORDER BY id DESC LIMIT ?",
            mode.name if mode else None,
            points,
        )
        return [to_par for (to_par,) in reversed(latest)]

    def unrated(self, mode: Mode, count: int) -> list[Unrated]:
        """Old landings, with those likeliest to hold the record first: unassisted and thrifty."""
        if not mode.has_autopilot:
            return []
        query = (
            f"id, seed, fuel, assisted FROM sound_flights WHERE mode = ? AND {IS_UNRATED}"
            " ORDER BY assisted, fuel DESC LIMIT ?"
        )
        return [Unrated(*row) for row in self._rows(query, mode.name, count)]

    def _best_on_seed(self, mode: Mode, seed: int, count: int) -> list[tuple[int, str]]:
        return self._rows(
            "id, run FROM sound_flights WHERE mode = ? AND seed = ? AND landings AND NOT assisted"
            f" ORDER BY {LOWER_IS_BETTER[mode.record]}, id LIMIT ?",
            mode.name,
            seed,
            count,
        )

    def _flown_on(self, day: date) -> tuple[int, float | None]:
        [(tries, best_to_par)] = self._rows(
            "count(*), min(to_par) FROM sound_flights WHERE mode = ? AND seed = ? AND NOT assisted"
            " AND ifnull(day, date(logged, 'localtime')) = ?",
            default_mode().name,
            daily_seed(day),
            day.isoformat(),
        )
        return tries, best_to_par

    def _rows(self, query: str, *parameters: object) -> list[Any]:
        return self._database.execute(f"SELECT {query}", parameters).fetchall()


def _flights_in(mode: Mode | None) -> tuple[str, list[str]]:
    """What to select from, for one mode or for all, and its parameters."""
    if mode is None:
        return "sound_flights", []
    return "sound_flights WHERE mode = ?", [mode.name]

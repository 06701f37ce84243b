"""What logged flights add up to: landing rate, streaks and records."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from moonlander.flight.flight import Flight
from moonlander.modes.mode import Mode


class Entry(NamedTuple):
    """The figures of one finished flight. A figure that the mode lacks is 0."""

    seed: int
    landings: int  # in a mode with levels, every level passed is one
    crashed: int  # 1 or 0
    assisted: int  # 1 or 0
    frames: int
    fuel: int
    score: int

    @classmethod
    def of(cls, flight: Flight) -> Entry:
        """The entry for a finished flight."""
        end = flight.status
        levels_passed = (end.level or 1) - 1
        return cls(
            seed=flight.seed,
            landings=levels_passed + (end.outcome == "landed"),
            crashed=int(end.outcome == "crashed"),
            assisted=int(flight.assisted),
            frames=len(flight.keys),
            fuel=end.fuel or 0,
            score=end.score or 0,
        )


class Summary(NamedTuple):
    """A player's standing in one mode. Assisted flights count under `assisted` alone."""

    mode: Mode
    flights: int = 0  # each level of a run is a flight: it ends in a landing or a crash
    landings: int = 0
    streak: int = 0
    longest_streak: int = 0
    best: int | None = None  # the figure that `mode.record` names
    best_seed: int | None = None
    assisted: int = 0

    def best_text(self) -> str:
        """The record with its unit, or "" if there is none."""
        if self.best is None:
            return ""
        return {
            "fuel": f"{self.best:,} fuel left",
            "frames": f"{round(self.best / self.mode.tick_rate, 2)} s",
            "score": f"{self.best:,} points",
        }[self.mode.record]


def summarize(mode: Mode, entries: list[Entry]) -> Summary:
    """Add up a mode's entries, given oldest first."""
    own = [entry for entry in entries if not entry.assisted]
    landings = crashes = streak = longest = 0
    for entry in own:
        landings += entry.landings
        crashes += entry.crashed
        streak += entry.landings
        longest = max(longest, streak)
        streak = 0 if entry.crashed else streak
    holder = record_holder(mode, own)
    best, seed = (getattr(holder, mode.record), holder.seed) if holder else (None, None)
    assisted = len(entries) - len(own)
    return Summary(mode, landings + crashes, landings, streak, longest, best, seed, assisted)


def record_holder(mode: Mode, entries: Iterable[Entry]) -> Entry | None:
    """The best unassisted flight that made a landing. A tie goes to the earliest."""
    contenders = (entry for entry in entries if entry.landings and not entry.assisted)
    best = min if mode.record == "frames" else max
    return best(contenders, key=lambda entry: getattr(entry, mode.record), default=None)

"""The words that are shown over a flight, naming the keys in use."""

from collections.abc import Callable

from moonlander.app.bindings import THRUSTS, Action
from moonlander.app.fuel import is_engine_dry
from moonlander.flight.flight import Flight


def caption(flight: Flight, pilot: str, is_slowed: bool, label: Callable[[Action], str]) -> str:
    """Who is flying if it is not the player, or the way out of a long fall with no engine."""
    if flight.is_over:
        return ""
    if pilot:
        return f"{pilot} · {label(Action.AUTOPILOT)} takes over"
    words = ["ASSISTED"] if flight.assisted or is_slowed else []
    if is_engine_dry(flight.status, flight.mode.engine_cost):
        words.append(f"{label(Action.RETRY)} retries")
    return " · ".join(words)


def prompt(flight: Flight, label: Callable[[Action], str]) -> str:
    """What flight school has to say at this moment, if anything."""
    if flight.mode.prompt is None or flight.is_over:
        return ""
    bottom, left, right = map(label, THRUSTS)
    return flight.mode.prompt(flight.world).format(bottom=bottom, left=left, right=right)

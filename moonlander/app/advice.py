"""The words that are shown over a flight, naming the keys in use."""

from moonlander.app.bindings import THRUSTS, Action, Bindings
from moonlander.app.fuel import is_engine_dry
from moonlander.flight.flight import Flight


def caption(flight: Flight, pilot: str, is_slowed: bool, bindings: Bindings) -> str:
    """Who is flying if it is not the player, or the way out of a long fall with no engine."""
    if flight.is_over:
        return ""
    if pilot:
        return f"{pilot} · {bindings.label(Action.AUTOPILOT)} takes over"
    words = ["ASSISTED"] if flight.assisted or is_slowed else []
    if is_engine_dry(flight.status, flight.mode.engine_cost):
        words.append(f"{bindings.label(Action.RETRY)} retries")
    return " · ".join(words)


def prompt(flight: Flight, bindings: Bindings) -> str:
    """What flight school has to say at this moment, if anything."""
    if flight.mode.prompt is None or flight.is_over:
        return ""
    bottom, left, right = map(bindings.label, THRUSTS)
    return flight.mode.prompt(flight.world).format(bottom=bottom, left=left, right=right)

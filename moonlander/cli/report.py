"""Results, for people and for programs."""

from moonlander.flight.debrief import Debrief
from moonlander.flight.flight import Flight
from moonlander.flight.replay.text import Results


def flight_fields(flight: Flight, par: int | None) -> dict[str, object]:
    """What every flight has in `--json`."""
    return {
        "mode": flight.mode.name,
        "seed": flight.seed,
        "frames": len(flight.keys),
        **Results.of(flight.status).fields(),
        "reason": flight.world.reason(),
        "fuel_used": flight.fuel_used,
        "par": par,
    }


def flight_text(flight: Flight, debrief: Debrief | None) -> str:
    """A headline, and the debrief under it. A flight that never came down has no debrief."""
    end, mode = flight.status, flight.mode
    if mode.mission is None:
        name = f"Seed {flight.seed}, {mode.name}"
    else:
        name = f"Mission {mode.mission}, {mode.display_name}"
    outcome = end.outcome if flight.is_over else "still flying"
    remarks = debrief.lines() if debrief else ["Gave up, since it may never come down."]
    headline = f"{name}: {outcome} after {len(flight.keys) / mode.tick_rate:.1f} s."
    return "\n".join([headline, *remarks])


def percentage(part: int, whole: int) -> str:
    """Rounded down, so that only a perfect record reads as 100%."""
    return f"{1000 * part // whole / 10:.1f}%"

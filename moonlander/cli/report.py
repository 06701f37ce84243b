"""One finished flight, for people and for programs."""

from moonlander.flight.debrief import Debrief
from moonlander.flight.flight import Flight
from moonlander.flight.replay.results import Results


def flight_fields(flight: Flight) -> dict[str, object]:
    """What every flight has in `--json`."""
    return {
        "mode": flight.mode.name,
        "seed": flight.seed,
        "frames": len(flight.keys),
        **Results.of(flight.status).fields(),
        "reason": flight.world.reason(),
    }


def flight_text(flight: Flight, debrief: Debrief) -> str:
    """A headline, and the debrief under it."""
    end, frames = flight.status, len(flight.keys)
    lines = [
        f"Seed {flight.seed}, {flight.mode.name}: {end.outcome} "
        f"after {frames / flight.mode.tick_rate:.1f} s (frame {frames})."
    ]
    if end.level is not None:
        lines.append(f"Reached level {end.level}.")
    if end.score is not None:
        lines.append(f"Scored {end.score:,} points.")
    return "\n".join(lines + debrief.lines())

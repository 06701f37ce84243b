"""All that the games say about a flight, in ASCII so that any terminal can show it."""

from decimal import Decimal

from moonlander.model.rules import CRASHED_MESSAGE, LANDED_MESSAGE
from moonlander.terminal.descent import Descent
from moonlander.terminal.games import LANDING_SPEED, Rules

ESCAPED_MESSAGE = "The craft has escaped into space."


def plain(number: Decimal) -> str:
    """A number with no zeros to spare.

    >>> plain(Decimal("50.0")), plain(Decimal("12.50"))
    ('50', '12.5')
    """
    return f"{round(number, 9).normalize():f}"


def briefing(rules: Rules) -> str:
    """The goal, and the numbers that a player needs to reach it."""
    goal = f"Touch down at a falling speed of at most {LANDING_SPEED}"
    if rules.deepest_landing is not None:
        goal += f", no deeper than -{rules.deepest_landing}"
    sign = "positive" if rules.falling_sign > 0 else "negative"
    braking = plain(rules.braking) + ("" if rules.dry_mass is None else " or more")
    impact = "\nImpact is the seconds until you reach the ground, at this speed."
    return (
        f"{rules.title}. {goal}.\n"
        f"Each second, gravity adds {plain(rules.gravity)} "
        f"and each unit of fuel burnt brakes by {braking}.\n"
        f"Speed is {sign} when you fall."
    ) + (impact if "impact" in rules.extra_columns else "")


def heading(rules: Rules) -> str:
    """The names of the columns."""
    return _line("time", ("altitude", "speed", "fuel", *rules.extra_columns))


def row(descent: Descent) -> str:
    """The readings between two turns, to go under `heading`."""
    speed = descent.falling_speed
    is_falling = speed > 0 and not descent.is_down()
    extras = {
        "impact": descent.altitude / speed if is_falling else None,
        "last burn": descent.last_burn,
    }
    readings = [descent.altitude, speed * descent.rules.falling_sign, descent.fuel]
    shown = [*readings, *(extras[name] for name in descent.rules.extra_columns)]
    cells = tuple("-" if number is None else f"{number:z.3f}" for number in shown)
    return _line(str(descent.time), cells)


def clamp_notice(descent: Descent) -> str:
    """Why the latest burn was not the one that was asked for."""
    burnt = plain(descent.last_burn)
    if not descent.fuel:
        return f"Burn clamped to {burnt}, the fuel that was left."
    return f"Burn clamped to {burnt}: the range is 0 to {plain(descent.rules.max_burn)}."


def verdict(descent: Descent) -> str:
    """How a finished flight ended, and on a second line, by what margin."""
    rules = descent.rules
    if descent.is_too_high():
        return f"{ESCAPED_MESSAGE}\nIt rose above {rules.escape_factor} times its start height."
    if not descent.is_down():
        return f"{ESCAPED_MESSAGE}\nIt was still aloft after {descent.time} seconds."
    arrival = f"The falling speed was {descent.falling_speed:z.3f}"
    if descent.is_too_fast():
        return f"{CRASHED_MESSAGE}\n{arrival}; the limit is {LANDING_SPEED}."
    if descent.is_too_deep():
        depth = f"The last turn ended at altitude {descent.altitude:.3f}"
        return f"{CRASHED_MESSAGE}\n{depth}; the limit is -{rules.deepest_landing}."
    return f"{LANDED_MESSAGE}\n{arrival}, with {descent.fuel:.3f} fuel left."


def _line(time: str, cells: tuple[str, ...]) -> str:
    return f"{time:>4}" + "".join(f" {cell:>9}" for cell in cells)

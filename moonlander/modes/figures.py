"""Numbers as the player reads them: on the instruments, and in the reason for a crash."""

from math import ceil

from moonlander.modes.mode import Reading, Status

_MISSES = ((2, "a hair"), (15, "just"), (60, "well"))  # the greatest miss that each word is for


def rounded_up(amount: float, decimals: int) -> str:
    """An amount as text, rounded so that a narrow miss never reads as no miss.

    >>> rounded_up(0.501, 2)
    '0.51'
    """
    return f"{ceil(round(amount * 10**decimals, 7)) / 10**decimals:.{decimals}f}"


def speed_text(speed: float, decimals: int, backward: str, forward: str) -> str:
    """A speed as an arrow and a size, which is rounded up unless it is next to nothing.

    >>> speed_text(-2.51, 1, "↓", "↑"), speed_text(0.01, 1, "↓", "↑")
    ('↓2.6', ' 0.0')
    """
    if round(speed, decimals) == 0:
        return f" {0:.{decimals}f}"
    return (backward if speed < 0 else forward) + rounded_up(abs(speed), decimals)


def miss_text(miss: float, offset: float) -> str:
    """Where a craft came down that was `offset` right of a pad's centre, and `miss` too far out.

    >>> miss_text(0.5, -16), miss_text(182.5, 198)
    ('a hair left', 'far right')
    """
    distance = next((word for most, word in _MISSES if miss <= most), "far")
    return f"{distance} {'left' if offset < 0 else 'right'}"


def motion_readings(
    now: Status, decimals: int, too_fast_vertically: bool, too_fast_sideways: bool = False
) -> tuple[Reading, ...]:
    """The three instruments that every game has."""
    return (
        Reading("HEIGHT", f"{max(0.0, now.altitude):.0f}"),
        Reading("VERTICAL", speed_text(now.dy, decimals, "↓", "↑"), too_fast_vertically),
        Reading("SIDEWAYS", speed_text(now.dx, decimals, "←", "→"), too_fast_sideways),
    )


def par_text(ratio: float) -> str:
    """Fuel as a multiple of par.

    >>> par_text(86 / 43)
    '2.00x par'
    """
    return f"{ratio:.2f}x par"

"""Numbers as the player reads them."""

from math import ceil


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

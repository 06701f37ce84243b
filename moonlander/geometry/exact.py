"""Decimal arithmetic on floats.

Thirty additions of 0.1 give 3.0000000000000013 in binary, and that would crash a lander that the
rules let land. Rounding every sum to nine decimal places stops the error from ever building up.
"""

from math import floor

from moonlander.geometry.checks import require_number

_STEPS_PER_UNIT = 1e9


def exact_sum(total: float, amount: float, name: str = "amount") -> float:
    """Add `amount`, which errors call `name`, to `total`.

    >>> exact_sum(0.1, 0.2)
    0.3
    """
    if type(amount) is not float:
        amount = require_number(amount, name)
    try:
        # Not round(), which breaks ties another way: stored replays depend on every bit.
        return floor((total + amount) * _STEPS_PER_UNIT + 0.5) / _STEPS_PER_UNIT
    except (OverflowError, ValueError):
        raise ValueError(f"{name} is out of range: cannot add {amount} to {total}") from None

"""Argument checks. Each error names the argument."""

from math import isfinite
from numbers import Real


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    """The error for an argument that is not what was expected."""
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def require_type(value: object, kind: type, name: str) -> None:
    """Refuse anything but an instance of `kind`."""
    if not isinstance(value, kind):
        raise wrong_type(name, f"a {kind.__name__}", value)


def require_number(value: float, name: str) -> float:
    """Return a finite number as a float, and refuse anything else."""
    if type(value) is not float:
        if isinstance(value, bool) or not isinstance(value, int | Real):
            raise wrong_type(name, "a number", value)
        try:
            value = float(value)
        except OverflowError:
            raise ValueError(f"{name} is too large") from None
    if not isfinite(value):
        raise ValueError(f"{name} must be finite, not {value}")
    return value


def require_size(value: float, name: str) -> float:
    """Return a finite number that is 0 or more, and refuse anything else."""
    size = require_number(value, name)
    if size < 0:
        raise ValueError(f"{name} must be 0 or more, not {value}")
    return size


def require_count(value: int, name: str) -> int:
    """Return a whole number that is 0 or more, and refuse anything else."""
    if type(value) is not int:
        raise wrong_type(name, "a whole number", value)
    if value < 0:
        raise ValueError(f"{name} must be 0 or more, not {value}")
    return value

"""Turns what people type into numbers."""

from decimal import Decimal, InvalidOperation

from moonlander.errors import BadInputError
from moonlander.terminal.games import LONGEST_FLIGHT
from moonlander.terminal.options import Option


def read_number(text: str) -> Decimal | None:
    """The finite number that `text` spells, if it spells one.

    >>> read_number(" 12.5 "), read_number("12,5"), read_number("nan")
    (Decimal('12.5'), None, None)
    """
    try:
        number = Decimal(text)
    except InvalidOperation:
        return None
    # Decimal skips underscores, so it would take the slip 1_5 for 15.
    return number if number.is_finite() and "_" not in text else None


def read_option(option: Option, text: str) -> Decimal:
    """The value of an option, which must be in its range."""
    number = read_number(option.named.get(text.strip().lower(), text))
    if number is None or not Decimal(option.least) <= number <= Decimal(option.most):
        raise BadInputError(f"{option.flag} must be {option.accepts}; {text!r:.40} is not")
    return number


def read_burns(text: str, first_prompt: int) -> dict[int, Decimal]:
    """The burn for each time in `--burns`.

    >>> read_burns("4:15 8:2.5", first_prompt=1)
    {4: Decimal('15'), 8: Decimal('2.5')}
    """
    burns: dict[int, Decimal] = {}
    for pair in text.split():
        time, burn = _read_pair(pair, first_prompt)
        if time in burns:
            raise BadInputError(f"--burns: {pair!r:.40} is a second burn for time {time}")
        burns[time] = burn
    return burns


def _read_pair(pair: str, first_prompt: int) -> tuple[int, Decimal]:
    before, _, after = pair.partition(":")
    time, burn = read_number(before), read_number(after)
    if time is None or burn is None:
        raise BadInputError(f"--burns: {pair!r:.40} is not a time:burn pair, such as 4:15")
    if not first_prompt <= time < LONGEST_FLIGHT or time != int(time):
        raise BadInputError(
            f"--burns: the time in {pair!r:.40} must be a whole number "
            f"from {first_prompt} to {LONGEST_FLIGHT - 1}"
        )
    return int(time), burn

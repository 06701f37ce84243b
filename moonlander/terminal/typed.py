"""What players type: burns at the prompt or in `--burns`, and the values of options."""

import sys
from decimal import Decimal, InvalidOperation

from moonlander.errors import BadInputError
from moonlander.terminal.descent import NO_BURN, Descent
from moonlander.terminal.games import LONGEST_FLIGHT, Option
from moonlander.terminal.report import plain

HINT = "Type a number such as 10 or 12.5, just press Enter to coast, or type q to quit."


class Plan:
    """Burns that were chosen before the flight."""

    def __init__(self, burns: dict[int, Decimal]) -> None:
        self._burns = burns

    def choose(self, descent: Descent, row: str) -> Decimal:
        """Print the turn's row, with the burn that was planned for this second, if any."""
        burn = self._burns.get(descent.time, NO_BURN)
        print(f"{row}   Burn {burn}" if burn else row)
        return burn


class Keyboard:
    """Burns that are typed or piped in. Once the input ends, the craft coasts."""

    def __init__(self) -> None:
        self._has_ended = sys.stdin is None

    def choose(self, descent: Descent, row: str) -> Decimal | None:
        """Print the turn's row, and ask for a number unless nothing can burn. None means quit."""
        if self._has_ended or not descent.largest_burn():
            print(row)
            return NO_BURN
        prompt = f"{row}   Burn (0 to {plain(descent.largest_burn())})? "
        while (answer := self._ask(prompt)).lower() not in ("q", "quit"):
            if (burn := read_number(answer or "0")) is not None:
                return burn
            print(HINT)
        return None

    def _ask(self, prompt: str) -> str:
        try:
            print(prompt, end="", flush=True)
            line = sys.stdin.buffer.readline()
        except KeyboardInterrupt:
            print()  # so that the shell's prompt starts a line
            raise
        self._has_ended = not line
        answer = line.decode("utf-8-sig", errors="replace").strip()
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            print(ascii(answer[:40])[1:-1])  # as a terminal would have shown it
        elif not line.endswith(b"\n"):
            print()
        return answer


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
    number = read_number(dict(option.named).get(text.strip().lower(), text))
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

"""Where burns come from. Each source prints the turn's row, and adds the burn to its end."""

import sys
from decimal import Decimal

from moonlander.terminal.descent import NO_BURN, Descent
from moonlander.terminal.reading import read_number
from moonlander.terminal.report import plain

HINT = "Type a number such as 10 or 12.5, or just press Enter to coast. Ctrl-C quits."


class Plan:
    """Burns that were chosen before the flight."""

    def __init__(self, burns: dict[int, Decimal]) -> None:
        self._burns = burns

    def choose(self, descent: Descent, row: str) -> Decimal:
        """The burn that was planned for this second, if any."""
        burn = self._burns.get(descent.time, NO_BURN)
        print(f"{row}   Burn {burn}" if burn else row)
        return burn


class Keyboard:
    """Burns that are typed or piped in. Once the input ends, the craft coasts."""

    def __init__(self) -> None:
        self._has_ended = sys.stdin is None

    def choose(self, descent: Descent, row: str) -> Decimal:
        """Ask until the answer is a number, unless nothing can burn."""
        if self._has_ended or not descent.largest_burn():
            print(row)
            return NO_BURN
        prompt = f"{row}   Burn (0 to {plain(descent.largest_burn())})? "
        while (burn := read_number(self._ask(prompt) or "0")) is None:
            print(HINT)
        return burn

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

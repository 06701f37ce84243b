"""What many flights add up to."""

_CRASHES_LISTED = 10


class Tally:
    """Landing rate, and fuel against par."""

    def __init__(self) -> None:
        self._landings = 0
        self._crashes = 0
        self._crashed_seeds: list[int] = []
        self._fuel_used = 0
        self._par = 0

    def add_landing(self, fuel_used: int, par: int) -> None:
        """Count a landing."""
        self._landings += 1
        self._fuel_used += fuel_used
        self._par += par

    def add_crash(self, seed: int) -> None:
        """Count a crash. Its fuel is left out, since crashing early would look thrifty."""
        self._crashes += 1
        if self._crashes <= _CRASHES_LISTED:
            self._crashed_seeds.append(seed)

    def lines(self) -> list[str]:
        """Plain sentences."""
        landings, flights = self._landings, self._landings + self._crashes
        lines = [f"Landed {landings:,} of {flights:,} ({percentage(landings, flights)})."]
        if landings:
            lines.append(
                f"A landing used {self._fuel_used / landings:.1f} fuel on average; "
                f"par is {self._par / landings:.1f} ({self._fuel_used / self._par:.2f}x par)."
            )
        if self._crashes:
            unlisted = self._crashes - len(self._crashed_seeds)
            more = f" and {unlisted:,} more" if unlisted else ""
            lines.append(f"Seeds that crashed: {', '.join(map(str, self._crashed_seeds))}{more}.")
        return lines


def percentage(part: int, whole: int) -> str:
    """Rounded down, so that only a perfect record reads as 100%."""
    return f"{1000 * part // whole / 10:.1f}%"

"""Turns real time into ticks of the rules, whatever the display's rate."""

FRAME = 1 / 60  # seconds from one drawn frame to the next
LONGEST_STEP = 0.15  # seconds; a longer gap is a stall, and counts as one ordinary frame


class FixedTimestep:
    """A capped accumulator.

    >>> pace = FixedTimestep(tick_rate=30)
    >>> [pace.due(1 / 60) for _ in range(4)]
    [0, 1, 0, 1]
    """

    def __init__(self, tick_rate: int) -> None:
        self._tick_rate = tick_rate
        self._owed = 0.0

    @property
    def progress(self) -> float:
        """How far (0 to 1) the clock is from the latest tick to the next."""
        return max(self._owed, 0.0)

    def due(self, seconds: float) -> int:
        """The ticks to fly, now that `seconds` more have passed."""
        if seconds > LONGEST_STEP:
            seconds = FRAME
        self._owed += seconds * self._tick_rate
        ticks = int(self._owed + 1e-9)  # or two sixtieths could fall just short of a thirtieth
        self._owed -= ticks
        return ticks

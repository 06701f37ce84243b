"""Turns real time into ticks of the rules, whatever the display's rate."""

from collections import deque

FRAME = 1 / 60  # seconds from one drawn frame to the next
_ALWAYS_COUNTED = 0.15  # seconds; no gap this short is a stall
_NEVER_COUNTED = 0.5  # and every gap longer than this is one


class FixedTimestep:
    """Counts the ticks that are due. A slow machine gets them all, but a stall is not caught up.

    A stall is a gap over twice as long as any of the three before it. It counts as one frame.

    >>> timestep = FixedTimestep(rate=30)
    >>> [timestep.due(seconds) for seconds in (1 / 60, 1 / 60, 0.4, 1 / 60)]
    [0, 1, 0, 1]
    >>> timestep = FixedTimestep(rate=30)
    >>> [timestep.due(0.2) for _ in range(4)]
    [0, 6, 6, 6]
    """

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._owed = 0.0
        self._recent_gaps = deque([0.0], maxlen=3)

    @property
    def progress(self) -> float:
        """How far (0 to 1) the clock is from the latest tick to the next."""
        return max(self._owed, 0.0)

    def due(self, seconds: float) -> int:
        """The ticks to fly, now that `seconds` more have passed."""
        longest = min(max(_ALWAYS_COUNTED, 2 * max(self._recent_gaps)), _NEVER_COUNTED)
        if seconds <= _NEVER_COUNTED:
            self._recent_gaps.append(seconds)
        self._owed += (seconds if seconds <= longest else FRAME) * self._rate
        ticks = int(self._owed + 1e-9)  # or two sixtieths could fall just short of a thirtieth
        self._owed -= ticks
        return ticks

"""A passing line of text, such as "Guides on"."""

_SECONDS_FOR_NEWS = 2.0
_SECONDS_FOR_A_WARNING = 8.0


class Notice:
    """The latest thing that the player was told."""

    def __init__(self) -> None:
        self._text = ""
        self._is_warning = False
        self._seconds_left = 0.0

    @property
    def text(self) -> str:
        """What it says, or "" once it has had its time."""
        return self._text if self._seconds_left > 0 else ""

    @property
    def is_warning(self) -> bool:
        """Whether it is showing that something has gone wrong."""
        return self._is_warning and self._seconds_left > 0

    @property
    def seconds_left(self) -> float | None:
        """How much longer it shows, or None if it does not."""
        return self._seconds_left if self._seconds_left > 0 else None

    def show(self, text: str, seconds: float = _SECONDS_FOR_NEWS) -> None:
        """Say something in passing, unless a warning is still being shown."""
        if not self.is_warning:
            self._text, self._is_warning, self._seconds_left = text, False, seconds

    def warn(self, text: str) -> None:
        """Say that something has gone wrong."""
        self._text, self._is_warning, self._seconds_left = text, True, _SECONDS_FOR_A_WARNING

    def dismiss(self) -> None:
        """Drop what was said in passing, which was about a flight that is gone."""
        self.show("", 0)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._seconds_left -= seconds

"""A passing line of text, such as "Guides on"."""

_SECONDS_FOR_NEWS = 2.0
_SECONDS_FOR_A_WARNING = 8.0


class Notice:
    """The latest thing that the player was told. Its text is "" once it has had its time."""

    def __init__(self) -> None:
        self.text = ""
        self.is_warning = False
        self.seconds_left = 0.0

    def show(self, text: str) -> None:
        """Say something in passing, unless a warning is still being shown."""
        if not (self.text and self.is_warning):
            self.text, self.is_warning, self.seconds_left = text, False, _SECONDS_FOR_NEWS

    def warn(self, text: str) -> None:
        """Say that something has gone wrong."""
        self.text, self.is_warning, self.seconds_left = text, True, _SECONDS_FOR_A_WARNING

    def dismiss(self) -> None:
        """Drop what was said in passing, which was about a flight that is gone."""
        if not self.is_warning:
            self.text = ""

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self.seconds_left -= seconds
        if self.seconds_left <= 0:
            self.text = ""

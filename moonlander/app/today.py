"""The daily landing: the course game on today's date, and how the player is doing at it."""

from datetime import date

from moonlander.app.session import Session
from moonlander.flight.flight import Flight
from moonlander.flight.logbook.logbook import Daily
from moonlander.modes.daily import daily_seed
from moonlander.modes.figures import par_text
from moonlander.modes.registry import default_mode


def is_daily(flight: Flight) -> bool:
    """Whether a flight is today's landing, however the player came to it."""
    return (flight.mode, flight.seed) == (default_mode(), daily_seed(date.today()))


class Today:
    """Today's tries and best, and the run of days, once the logbook has told them."""

    def __init__(self, session: Session) -> None:
        self._daily: Daily | None = None
        session.logbook.ask(lambda logbook: logbook.daily(date.today()), self._note)

    def best(self) -> str:
        """Today's best, or "" if there is none."""
        ratio = self._daily.best_to_par if self._daily else None
        return "" if ratio is None else par_text(ratio)

    def line(self) -> str:
        """All three, in a line."""
        if self._daily is None:
            return ""
        tries, days = self._daily.tries, self._daily.days_in_a_row
        parts = (
            f"{tries or 'No'} {'try' if tries == 1 else 'tries'} today",
            self.best() and f"best {self.best()}",
            days and f"{days} {'day' if days == 1 else 'days'} in a row",
        )
        return " · ".join(part for part in parts if part)

    def _note(self, daily: Daily | None) -> None:
        self._daily = daily

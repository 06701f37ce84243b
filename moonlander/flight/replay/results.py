"""The results that a replay may record, and how they compare with those flown."""

from __future__ import annotations

from typing import NamedTuple

from moonlander.modes.mode import Status


class Results(NamedTuple):
    """How a flight ended. Whatever is not recorded, or is not part of the mode, is None."""

    outcome: str | None = None
    fuel: int | None = None
    level: int | None = None
    score: int | None = None

    @classmethod
    def of(cls, status: Status) -> Results:
        """The results of a finished flight."""
        return cls(status.outcome, status.fuel, status.level, status.score)

    def fields(self) -> dict[str, object]:
        """As JSON has them: always outcome and fuel, and the others where there are any."""
        extras = {"level": self.level, "score": self.score}
        present = {name: value for name, value in extras.items() if value is not None}
        return {"outcome": self.outcome, "fuel": self.fuel, **present}

    def differences(self, flown: Results) -> list[str]:
        """A phrase for each recorded result that is not as flown."""
        return [
            f"{name} is {'unlimited' if actual is None else actual}, recorded as {recorded}"
            for name, recorded, actual in zip(self._fields, self, flown, strict=True)
            if recorded not in (None, actual)
        ]

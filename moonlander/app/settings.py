"""The player's choices, which the logbook remembers from one launch to the next."""

from collections.abc import Mapping
from typing import Any, NamedTuple

VOLUMES = range(0, 101, 10)
PRACTICE_SPEEDS = (100, 75, 50)


class Settings(NamedTuple):
    """Volumes and the speed are percentages. A key of "" leaves the usual keys in place."""

    effects_volume: int = 100
    music_volume: int = 100
    muted: bool = False
    guides: bool = False
    direct_arrows: bool = False  # the arrows point the way you go
    engine_key: str = ""
    go_left_key: str = ""
    go_right_key: str = ""
    practice_speed: int = 100
    reduced_motion: bool = False
    full_screen: bool = False

    def updated(self, values: Mapping[str, Any]) -> "Settings":
        """These settings with new values. One that makes no sense is ignored.

        >>> Settings().updated({"guides": 1, "practice_speed": 3, "colour": "red"}).guides
        True
        """
        sensible = {
            name: type(self._field_defaults[name])(value)
            for name, value in values.items()
            if name in self._fields and _makes_sense(name, value)
        }
        return self._replace(**sensible)


def _makes_sense(name: str, value: object) -> bool:
    if name.endswith("_key"):
        return isinstance(value, str)
    if name.endswith("_volume"):
        return value in VOLUMES
    return value in (PRACTICE_SPEEDS if name == "practice_speed" else (False, True))

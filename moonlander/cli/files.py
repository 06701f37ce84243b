"""The files that `--pilot` and `--record` name, checked before anything flies."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from moonlander.errors import BadInputError
from moonlander.flight.replay_disk import require_writable

if TYPE_CHECKING:
    from moonlander.flight.pilots import Pilot


def chosen_pilot(arguments: Namespace) -> Pilot | None:
    """The user's own pilot, if there is one."""
    if arguments.pilot is None:
        return None
    from moonlander.flight.pilots import load_pilot

    return load_pilot(Path(arguments.pilot))


def chosen_record(arguments: Namespace) -> Path | None:
    """Where to save the flight, if anywhere."""
    if arguments.record is None:
        return None
    path = Path(arguments.record)
    if _is_same_file(path, arguments.pilot):
        raise BadInputError(f"--record would overwrite the pilot {path}; choose another name")
    require_writable(path)
    return path.absolute()  # a pilot may change the current folder


def _is_same_file(path: Path, other: str | None) -> bool:
    try:
        return other is not None and path.samefile(other)
    except OSError:
        return False

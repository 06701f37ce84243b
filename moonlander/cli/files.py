"""The files that `--pilot` and `--record` name, checked before anything flies."""

from argparse import Namespace
from pathlib import Path

from moonlander.errors import BadInputError
from moonlander.flight.pilots import Pilot, load_pilot
from moonlander.flight.user_files import require_writable


def chosen_pilot(arguments: Namespace) -> Pilot | None:
    """The user's own pilot, if there is one."""
    return None if arguments.pilot is None else load_pilot(Path(arguments.pilot))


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

"""Finding, reading and writing the user's files, with failures put into plain words."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from moonlander.errors import BadInputError


def data_folder() -> Path:
    """MOONLANDER_HOME, or the system's folder for this user's data. It may not exist yet."""
    if chosen := os.environ.get("MOONLANDER_HOME"):
        return Path(os.path.expanduser(chosen))  # Path's own method raises for an unknown user
    if sys.platform == "darwin" and "XDG_DATA_HOME" in os.environ:
        # platformdirs would follow that variable, away from the logbook that the player has.
        return Path.home() / "Library/Application Support/moonlander"
    return user_data_path("moonlander", appauthor=False, roaming=True)


def exists(path: Path) -> bool:
    """Whether anything is at `path`. If it is out of reach, the reason is raised as OSError."""
    try:
        path.stat()
    except FileNotFoundError:
        # Windows says the same when a file stands where one of the folders should be.
        if any(parent.is_file() for parent in path.parents):
            raise NotADirectoryError from None
        return False
    return True


def make_folder(path: Path) -> None:
    """Create a folder, unless it is there already."""
    with _explained("create", path):
        path.mkdir(parents=True, exist_ok=True)


def read_bounded(path: Path, limit: int) -> bytes:
    """The file's contents, unless it is longer than `limit` bytes."""
    with _explained("read", path), open(path, "rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise BadInputError(f"{path}: the file is over the limit of {limit:,} bytes")
    return data


def require_writable(path: Path) -> None:
    """Refuse a path that cannot be written, and leave whatever is there as it is."""
    with _explained("write", path), _draft_for(path):
        if not os.path.lexists(path):  # only a try shows whether Windows will take the name
            path.touch(exist_ok=False)
            path.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old contents whole."""
    with _explained("write", path), _draft_for(path) as draft:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(os.path.realpath(path))


@contextmanager
def _draft_for(path: Path) -> Iterator[Path]:
    """An empty file that can take the place of `path`. It is removed unless it has been moved."""
    permissions = _permissions_to_keep(path)
    draft = Path(os.path.realpath(path)).with_name(f".moonlander-{os.urandom(6).hex()}.tmp")
    draft.touch(exist_ok=False)
    try:
        if permissions is not None:
            with suppress(OSError):  # a memory stick has no permissions to set
                draft.chmod(permissions)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _permissions_to_keep(path: Path) -> int | None:
    """Those of the file that is to be replaced, which must be an ordinary, writable one."""
    if not exists(path):
        return None
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        raise OSError("it is not an ordinary file")
    os.close(os.open(path, os.O_WRONLY))
    return stat.S_IMODE(mode)


@contextmanager
def _explained(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if os.path.isdir(path):
            cause = "it is a folder"
        elif isinstance(error, NotADirectoryError | FileExistsError):
            cause = "a file is where a folder should be"
        elif isinstance(error, FileNotFoundError):
            cause = f"there is no such {'file' if verb == 'read' else 'folder'}"
        else:
            cause = (error.strerror or str(error)).lower()
        raise BadInputError(f"cannot {verb} {path}: {cause}") from None

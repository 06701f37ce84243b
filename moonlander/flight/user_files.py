"""Reading and writing the user's files, with failures put into plain words."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from moonlander.errors import BadInputError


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
        pass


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
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return None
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
        elif isinstance(error, FileNotFoundError):
            cause = f"there is no such {'file' if verb == 'read' else 'folder'}"
        else:
            cause = (error.strerror or str(error)).lower()
        raise BadInputError(f"cannot {verb} {path}: {cause}") from None

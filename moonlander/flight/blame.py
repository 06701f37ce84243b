"""Finding the line of the user's Python file that a fault comes from."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_tb
from types import FrameType

from moonlander.errors import BadInputError


@contextmanager
def blamed_on(path: Path, default_line: int | None = None, occasion: str = "") -> Iterator[None]:
    """Turn any error into a BadInputError that names the file's line nearest to it."""
    try:
        yield
    except KeyboardInterrupt:  # the user has stopped us: not the file's fault
        raise
    except BaseException as error:  # which includes sys.exit()
        line, detail = _last_line(error, path) or default_line, str(error)
        if isinstance(error, SyntaxError) and error.filename == str(path):
            line, detail = error.lineno, error.msg
        place = f"{path}, line {line}" if line else path
        cause = f"{type(error).__name__}: {' '.join(detail.split()):.200}".removesuffix(": ")
        raise BadInputError(f"{place}: {cause}{occasion}") from None


def traced(call: Callable[[], object], path: Path) -> tuple[object, int | None]:
    """The result of a call, and the line of the file that returned it."""
    if sys.getprofile():  # a profiler has the hook
        return call(), None
    entered: list[FrameType] = []

    def keep_first_frame(frame: FrameType, *event: object) -> None:
        if _is_in(frame, path):
            entered.append(frame)
            sys.setprofile(None)  # so that the rest of the call runs at full speed

    sys.setprofile(keep_first_frame)
    try:
        return call(), entered.pop().f_lineno if entered else None
    finally:
        sys.setprofile(None)


def first_line(function: Callable[..., object], path: Path) -> int | None:
    """Where the file defines a function, or the `__call__` of an object."""
    for candidate in (getattr(function, "__wrapped__", function), type(function).__call__):
        code = getattr(candidate, "__code__", None)
        if code and code.co_filename == str(path):
            return int(code.co_firstlineno)
    return None


def _last_line(error: BaseException, path: Path) -> int | None:
    lines = [line for frame, line in walk_tb(error.__traceback__) if _is_in(frame, path)]
    return lines[-1] if lines else None


def _is_in(frame: FrameType, path: Path) -> bool:
    return frame.f_code.co_filename == str(path)

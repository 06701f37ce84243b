"""The command line: arguments in, exit code out.

Start with `main`, below. arguments.py has the grammar, and each command is a module whose `run`
takes the parsed arguments and returns the exit code. Only the chosen one is loaded, so `--help`
does not wait for the whole game.
"""

import errno
import io
import os
import sys
from importlib import import_module

from moonlander.cli.arguments import parse_arguments
from moonlander.errors import BadInputError, MachineError

# What a shell reports for a program that SIGINT or SIGPIPE has ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: list[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except BadInputError as error:
        return _fail(error, 2)
    except MachineError as error:
        return _fail(error, 1)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:  # such as output to a full disk
        return _PIPE_CLOSED if _is_closed_pipe(error) else _fail(error, 1)


def _run(argv: list[str]) -> int:
    _prepare_output()
    try:
        arguments = parse_arguments(argv)
        command = import_module(f"moonlander.cli.{arguments.command or 'play'}")
        return int(command.run(arguments))
    finally:
        _flush_output()


def _prepare_output() -> None:
    """Make printing safe where there is no console, or only an ASCII one."""
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _flush_output() -> None:
    """Meet any failure of the output now. Met as Python exits, it would be printed raw."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _is_closed_pipe(error: OSError) -> bool:
    # Windows calls a write to one an invalid argument.
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def _fail(error: Exception, code: int) -> int:
    print(f"moonlander: {error}", file=sys.stderr)
    return code

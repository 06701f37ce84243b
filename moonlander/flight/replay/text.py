"""A replay's fields as JSON text, which people may have edited."""

import json

from moonlander.errors import BadInputError

_RUNS_PER_LINE = 7


def parse_object(data: bytes) -> tuple[tuple[str, object], ...]:
    """The (name, value) pairs of a JSON object. As pairs, a repeated name is not lost."""
    try:
        document = json.loads(data, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        raise BadInputError(_syntax_problem(error)) from None
    except UnicodeDecodeError:
        raise BadInputError("it is not UTF-8 text; save it as UTF-8") from None
    except RecursionError:
        raise BadInputError("its brackets are nested too deeply") from None
    except ValueError:
        raise BadInputError("it holds a number with too many digits") from None
    if not isinstance(document, tuple):
        raise BadInputError('a replay is a JSON object, as in {"format": 1, ...}')
    return document


def format_object(fields: dict[str, object]) -> str:
    """A JSON object in short lines, so that it is easy to edit."""
    lines = [f'  "{name}": {_format_value(value)}' for name, value in fields.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _format_value(value: object) -> str:
    if not (isinstance(value, list) and value):
        return json.dumps(value)
    starts = range(0, len(value), _RUNS_PER_LINE)
    lines = [json.dumps(value[start : start + _RUNS_PER_LINE])[1:-1] for start in starts]
    return "[\n    " + ",\n    ".join(lines) + "\n  ]"


def _syntax_problem(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].strip(), error.doc[error.pos :].strip()
    if not (before or after):
        return "the file is empty"
    if before.startswith("{") and not before.endswith("}") and "}" not in after:
        return "the file is cut short: its closing } is missing"
    # Python 3.13 points at a trailing comma, and earlier versions at the bracket after it.
    if before[-1:] + after[:1] in (",]", ",}") or "trailing comma" in error.msg:
        cause = "remove the comma before the closing bracket"
    else:
        found = repr(after[:12]) if after else "the end"
        cause = f"{error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at {found}"
    return f"not valid JSON at line {error.lineno}, column {error.colno}: {cause}"

"""The text of a replay file, which people may have edited: its JSON, and what each field holds."""

from __future__ import annotations

import json
from collections.abc import Iterable
from itertools import groupby, permutations
from typing import NamedTuple

from moonlander.errors import BadInputError
from moonlander.model.seeds import SEED_LIMIT
from moonlander.model.thrusters import Thrusters
from moonlander.modes.mode import Mode, Status
from moonlander.modes.registry import find_mode

FORMAT = 1
MAX_TICKS = 1_000_000

_RUNS_PER_LINE = 7
_REQUIRED = ("format", "mode", "seed", "keys")
_EXACT_FLOATS = 2**53  # from here on, a float may be a rounded copy of another whole number
_KEYS = {
    "".join(letters): Thrusters(left="L" in letters, right="R" in letters, bottom="D" in letters)
    for length in range(4)
    for letters in permutations("LRD", length)
}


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


def to_text(mode: Mode, seed: int, keys: Iterable[Thrusters], results: Results) -> str:
    """A replay's parts as a JSON object in short lines, so that it is easy to edit."""
    runs = [[len(list(ticks)), _letters(held)] for held, ticks in groupby(keys)]
    fields = {"format": FORMAT, "mode": mode.name, "seed": seed, "keys": runs}
    if results != Results():
        fields |= results.fields()
    lines = [f'  "{name}": {_format_value(value)}' for name, value in fields.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def is_replay(data: bytes) -> bool:
    """Whether it has the fields of a replay, whatever they hold."""
    try:
        return set(_known_fields(_parse_object(data))) >= set(_REQUIRED)
    except BadInputError:
        return False


def from_text(data: bytes) -> tuple[Mode, int, tuple[Thrusters, ...], Results]:
    """A file's contents as a replay's parts. Fields of any other name are the user's own notes."""
    fields = _known_fields(_parse_object(data))
    _require_format(fields.get("format", FORMAT))  # first: a newer one may have other fields
    for name in _REQUIRED:
        if name not in fields:
            raise BadInputError(f'the field "{name}" is missing')
    mode = _mode(fields["mode"])
    seed = _whole(fields["seed"], '"seed"')
    if seed >= SEED_LIMIT:
        raise _wrong('"seed"', f"at most {SEED_LIMIT - 1}", seed)
    return mode, seed, _keys(fields["keys"]), _results(fields, mode.start(seed).status())


def _format_value(value: object) -> str:
    if not (isinstance(value, list) and value):
        return json.dumps(value)
    starts = range(0, len(value), _RUNS_PER_LINE)
    lines = [json.dumps(value[start : start + _RUNS_PER_LINE])[1:-1] for start in starts]
    return "[\n    " + ",\n    ".join(lines) + "\n  ]"


def _letters(keys: Thrusters) -> str:
    return "L" * keys.isLeft() + "R" * keys.isRight() + "D" * keys.isBottom()


def _parse_object(data: bytes) -> tuple[tuple[str, object], ...]:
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


def _known_fields(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for spelling, value in pairs:
        name = spelling.strip().lower()
        if name in _REQUIRED or name in Results._fields:
            if name in fields:
                raise BadInputError(f'the field "{name}" appears twice; remove one')
            fields[name] = value
    return fields


def _require_format(value: object) -> None:
    number = _whole(value, '"format"')
    if number > FORMAT:
        raise BadInputError(f"format {_shown(number)} is newer than this version of Moon Lander")
    if number < FORMAT:
        raise _wrong('"format"', str(FORMAT), value)


def _mode(value: object) -> Mode:
    if not isinstance(value, str):
        raise _wrong('"mode"', 'a name such as "course"', value)
    return find_mode(value.strip())


def _keys(runs: object) -> tuple[Thrusters, ...]:
    if not isinstance(runs, list):
        raise _wrong('"keys"', 'a list of runs such as [[12, "L"], [41, ""]]', runs)
    keys: list[Thrusters] = []
    for number, run in enumerate(runs, start=1):
        try:
            ticks, held = _run(run)
        except BadInputError as error:
            raise BadInputError(f'run {number} of "keys": {error}') from None
        if len(keys) + ticks > MAX_TICKS:
            raise BadInputError(f'"keys" is over the limit of {MAX_TICKS:,} ticks')
        keys += [held] * ticks
    return tuple(keys)


def _run(run: object) -> tuple[int, Thrusters]:
    if not (isinstance(run, list) and len(run) == 2):
        raise _wrong("it", 'a pair such as [12, "L"]', run)
    ticks, letters = _whole(run[0], "the tick count"), run[1]
    held = _KEYS.get(letters.upper().replace(" ", "")) if isinstance(letters, str) else None
    if held is None:
        raise _wrong("the keys", 'text with L, R and D at most once each, or ""', letters)
    return ticks, held


def _results(fields: dict[str, object], start: Status) -> Results:
    def number(name: str) -> int | None:
        return None if fields.get(name) is None else _whole(fields[name], f'"{name}"')

    # In a mode with no level or score, a field of that name is just a note.
    level = None if start.level is None else number("level")
    score = None if start.score is None else number("score")
    return Results(_outcome(fields.get("outcome")), number("fuel"), level, score)


def _outcome(value: object) -> str | None:
    outcome = value.strip().lower() if isinstance(value, str) else None
    if value is not None and outcome not in ("landed", "crashed"):
        raise _wrong('"outcome"', '"landed" or "crashed"', value)
    return outcome


def _whole(value: object, name: str) -> int:
    if type(value) is float and value.is_integer() and abs(value) < _EXACT_FLOATS:
        value = int(value)
    if type(value) is not int:
        raise _wrong(name, "a whole number", value)
    if value < 0:
        raise _wrong(name, "0 or more", value)
    return value


def _wrong(name: str, expected: str, value: object) -> BadInputError:
    return BadInputError(f"{name} must be {expected}, not {_shown(value)}")


def _shown(value: object) -> str:
    """A JSON value in a few words, on one line."""
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, tuple):
        return "an object"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = f"the text {value!r}" if isinstance(value, str) else str(value)
    return text if len(text) <= 40 else text[:37] + "..."

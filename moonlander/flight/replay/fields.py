"""What each field of a replay file means, and what it may hold."""

from collections.abc import Iterable
from itertools import groupby, permutations

from moonlander.errors import BadInputError
from moonlander.flight.replay.results import Results
from moonlander.model.seeds import SEED_LIMIT
from moonlander.model.thrusters import Thrusters
from moonlander.modes.mode import Mode, Status
from moonlander.modes.registry import find_mode

FORMAT = 1
MAX_TICKS = 1_000_000

_REQUIRED = ("format", "mode", "seed", "keys")
_EXACT_FLOATS = 2**53  # from here on, a float may be a rounded copy of another whole number
_KEYS = {
    "".join(letters): Thrusters(left="L" in letters, right="R" in letters, bottom="D" in letters)
    for length in range(4)
    for letters in permutations("LRD", length)
}


def to_fields(
    mode: Mode, seed: int, keys: Iterable[Thrusters], results: Results
) -> dict[str, object]:
    """A replay's parts as fields."""
    runs = [[len(list(ticks)), _letters(held)] for held, ticks in groupby(keys)]
    fields = {"format": FORMAT, "mode": mode.name, "seed": seed, "keys": runs}
    return fields if results == Results() else fields | results.fields()


def from_fields(
    pairs: Iterable[tuple[str, object]],
) -> tuple[Mode, int, tuple[Thrusters, ...], Results]:
    """Fields as a replay's parts. Fields of any other name are the user's own notes."""
    fields = _known_fields(pairs)
    _require_format(fields.get("format", FORMAT))  # first: a newer one may have other fields
    for name in _REQUIRED:
        if name not in fields:
            raise BadInputError(f'the field "{name}" is missing')
    mode = _mode(fields["mode"])
    seed = _whole(fields["seed"], '"seed"')
    if seed >= SEED_LIMIT:
        raise _wrong('"seed"', f"at most {SEED_LIMIT - 1}", seed)
    return mode, seed, _keys(fields["keys"]), _results(fields, mode.start(seed).status())


def _letters(keys: Thrusters) -> str:
    return "L" * keys.isLeft() + "R" * keys.isRight() + "D" * keys.isBottom()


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
    def figure(name: str) -> int | None:
        return None if fields.get(name) is None else _whole(fields[name], f'"{name}"')

    # In a mode with no level or score, a field of that name is just a note.
    level = None if start.level is None else figure("level")
    score = None if start.score is None else figure("score")
    return Results(_outcome(fields.get("outcome")), figure("fuel"), level, score)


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

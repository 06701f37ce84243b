"""The logbook's tables and indexes, and how an older or a restored file becomes the present one.

A file is recognised by its columns, because a dump and restore loses `user_version`.
"""

from sqlite3 import Connection

from moonlander.errors import MachineError
from moonlander.modes.mode import Record

VERSION = 2

_FIRST_COLUMNS = {
    "id": "INTEGER PRIMARY KEY",
    "logged": "TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP",
    "mode": "TEXT NOT NULL",
    **dict.fromkeys(
        ("seed", "landings", "crashed", "assisted", "frames", "fuel", "score"), "INTEGER NOT NULL"
    ),
    "replay": "TEXT NOT NULL",
}
_ADDED_COLUMNS = {  # each with its type, and its value in a row of version 1
    "run": ("TEXT", "NULL"),
    "day": ("TEXT", "NULL"),
    "finished": ("INTEGER NOT NULL", "1"),
    "abandoned": ("INTEGER NOT NULL", "0"),
    "rated": ("INTEGER NOT NULL", "0"),
    "par": ("INTEGER", "NULL"),
    "to_par": ("REAL", "NULL"),
    "stars": ("INTEGER", "NULL"),
}

# People edit the file by hand. A row with an odd cell stays in it, but no question sees that row.
# The CASE makes this one condition, or SQLite would choose an index by one of its parts.
_IS_SOUND = """CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END"""

LOWER_IS_BETTER: dict[Record, str] = {"fuel": "-fuel", "frames": "frames", "score": "-score"}
IS_UNRATED = "landings AND NOT rated"  # from version 1, with its par and stars still to come


class LogbookError(MachineError):
    """The logbook cannot be used. The message fits a line of the window."""


def best_first(record: Record | None) -> str:
    """An ORDER BY: landings made alone come first, by fuel against par or else by the record."""
    merit = LOWER_IS_BETTER[record] if record else "0"
    return f"NOT landings, assisted, ifnull(to_par, 1e12 + {merit})"


_INDEXES = {
    "newest": "id",
    "newest_in_mode": "mode",
    "totals": "mode, assisted, id, landings, crashed, abandoned, finished, "
    "fuel, frames, score, to_par, stars, seed",
    "seeds": "mode, seed",
    "best": best_first(None),
    **{f"best_{record}": f"mode, {best_first(record)}" for record in LOWER_IS_BETTER},
    "unrated": "mode, assisted, fuel DESC",
    "trend": "assisted, id, mode, to_par",
}
_NARROWED = {"unrated": IS_UNRATED, "trend": "to_par NOT NULL"}


def upgrade(database: Connection) -> None:
    """Add whatever the file lacks. No flight is rewritten."""
    present = flight_columns(database)
    columns = ", ".join(f"{name} {kind}" for name, kind in _FIRST_COLUMNS.items())
    database.execute(f"CREATE TABLE IF NOT EXISTS flights ({columns})")
    for name, (kind, default) in _ADDED_COLUMNS.items():
        if name not in present:
            database.execute(f"ALTER TABLE flights ADD COLUMN {name} {kind} DEFAULT {default}")
    for name, keys in _INDEXES.items():
        rows = f"{_NARROWED[name]} AND {_IS_SOUND}" if name in _NARROWED else _IS_SOUND
        index = f"flights_index_{name}"  # a short name could clash with a view of the user's
        database.execute(f"CREATE INDEX IF NOT EXISTS {index} ON flights ({keys}) WHERE {rows}")
    database.execute("CREATE UNIQUE INDEX IF NOT EXISTS flights_index_runs ON flights (run)")
    if _columns(database, "settings").get("value") != "TEXT":
        settings = read_settings(database)
        database.execute("DROP TABLE IF EXISTS settings")
        database.execute("CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)")
        database.executemany("REPLACE INTO settings VALUES (?, ?)", settings.items())
    if _version(database) != VERSION:
        database.execute(f"PRAGMA user_version = {VERSION}")


def add_view(database: Connection) -> None:
    """Offer the sound rows, less their replays, as `sound_flights`. The file is not changed."""
    present = flight_columns(database)
    defaults = {name: "NULL" for name in _FIRST_COLUMNS if name != "replay"}
    defaults |= {name: default for name, (_, default) in _ADDED_COLUMNS.items()}
    columns = [name if name in present else f"{defaults[name]} AS {name}" for name in defaults]
    rows = f"SELECT {', '.join(columns)}" + (" FROM flights" if present else "")
    # An older file has no indexes, so one copy saves each query from wading through the replays.
    kind = "VIEW" if present >= set(defaults) else "TABLE"
    database.execute(
        f"CREATE TEMP {kind} sound_flights AS SELECT * FROM ({rows}) WHERE {_IS_SOUND}"
    )


def read_settings(database: Connection) -> dict[str, str]:
    """Each setting as JSON text. Version 1 held only switches, as 1 and 0."""
    if not _columns(database, "settings"):
        return {}
    rows = database.execute("SELECT name, value FROM settings").fetchall()
    return {name: {0: "false", 1: "true"}.get(value, str(value)) for name, value in rows}


def flight_columns(database: Connection) -> set[str]:
    """The columns that the file has so far. A file that is not ours to change is refused."""
    if _version(database) > VERSION:
        raise LogbookError("The logbook is from a newer Moon Lander.")
    flights, settings = set(_columns(database, "flights")), set(_columns(database, "settings"))
    if flights:
        is_ours = flights >= set(_FIRST_COLUMNS)
    else:
        is_ours = bool(settings) or not database.execute("SELECT 1 FROM sqlite_master").fetchall()
    if not is_ours or (settings and settings != {"name", "value"}):
        raise LogbookError("The logbook's file holds some other database.")
    return flights


def _columns(database: Connection, table: str) -> dict[str, str]:
    return dict(database.execute("SELECT name, type FROM pragma_table_info(?)", [table]))


def _version(database: Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])

"""The stored format of the records: its tables, and the check that a database has them."""

import sqlite3

FORMAT = 1
APPLICATION = int.from_bytes(b"k123")

# `decided` is when the teacher last changed a decision, so that a merge can keep the later one.
TABLES = {
    "children": """(
        place INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        given TEXT NOT NULL,
        number TEXT NOT NULL,
        picture INTEGER NOT NULL)""",
    "sittings": """(
        child TEXT NOT NULL REFERENCES children (id) ON DELETE CASCADE,
        sitting TEXT NOT NULL,
        game TEXT NOT NULL,
        kind TEXT NOT NULL CHECK (kind IN ('play', 'check', 'paper')),
        time TEXT NOT NULL,
        observations TEXT NOT NULL CHECK (json_valid(observations)),
        discarded INTEGER NOT NULL DEFAULT 0,
        decided INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (child, sitting))""",
    "overrules": """(
        child TEXT NOT NULL REFERENCES children (id) ON DELETE CASCADE,
        game TEXT NOT NULL,
        ready INTEGER,
        decided INTEGER NOT NULL,
        PRIMARY KEY (child, game))""",
    "settings": "(name TEXT PRIMARY KEY, value INTEGER NOT NULL)",
}


class Damaged(Exception):
    """The contents are not the kit's records, or not all of them."""


class Newer(Exception):
    """The contents are in a format that this version does not know."""


def create_tables(database: sqlite3.Connection) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION}")
    database.execute(f"PRAGMA user_version = {FORMAT}")
    for name, columns in TABLES.items():
        database.execute(f"CREATE TABLE {name} {columns}")


def check_format(database: sqlite3.Connection, *, whole: bool) -> None:
    """Raise `Newer` or `Damaged` unless these are records. With `whole`, check every row."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (application,) = database.execute("PRAGMA application_id").fetchone()
    if application == APPLICATION and version > FORMAT:
        raise Newer
    # SQLite adds tables of its own, at ANALYZE for one.
    parts = database.execute(
        "SELECT type, name FROM sqlite_master WHERE type != 'index' AND name NOT GLOB 'sqlite_*'"
    )
    if (application, version, set(parts)) != (APPLICATION, FORMAT, {("table", t) for t in TABLES}):
        raise Damaged
    if whole and (
        database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",)
        or database.execute("PRAGMA foreign_key_check").fetchone()
    ):
        raise Damaged

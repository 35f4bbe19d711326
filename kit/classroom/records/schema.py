"""The stored format of the records: its tables, and the check that a database has them.

classes    `first_name` goes into its children's ids; `used` is highest for the one in use
children   `place` is the order of arrival, `number` the school's, and `code` is for exports
sittings   one child's part in a game, a check or play on paper; `time` is ISO 8601
notes      `kit.progress.record.Note` lists them; `value` is null once one is taken away
summaries  what a child's sittings add up to; remade if `method`, a hash of the code, differs
erased     16 bits of a hash of each erased child's id
undo       the last list, move, join or merge: each changed row, before and after
"""

import sqlite3

FORMAT = 3
APPLICATION = int.from_bytes(b"k123")

# `decided` and `stamp` are stamps, as in `kit.progress.record`.
TABLES = {
    "classes": """(
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        first_name TEXT NOT NULL,
        archived INTEGER NOT NULL DEFAULT 0,
        used INTEGER NOT NULL DEFAULT 0)""",
    "children": """(
        place INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        given TEXT NOT NULL,
        number TEXT NOT NULL,
        picture INTEGER NOT NULL,
        class INTEGER NOT NULL REFERENCES classes (id),
        moved INTEGER NOT NULL DEFAULT 0,
        code TEXT NOT NULL DEFAULT ('c' || lower(hex(randomblob(5)))))""",
    "sittings": """(
        child TEXT NOT NULL REFERENCES children (id) ON DELETE CASCADE,
        sitting TEXT NOT NULL,
        game TEXT NOT NULL,
        kind TEXT NOT NULL,
        time TEXT NOT NULL,
        tries TEXT NOT NULL CHECK (json_valid(tries)),
        discarded INTEGER NOT NULL DEFAULT 0,
        decided INTEGER NOT NULL DEFAULT 0,
        stamp INTEGER NOT NULL DEFAULT 0,
        study TEXT NOT NULL DEFAULT '',
        changes TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (child, sitting))""",
    "notes": """(
        child TEXT NOT NULL REFERENCES children (id) ON DELETE CASCADE,
        name TEXT NOT NULL,
        value TEXT NOT NULL CHECK (json_valid(value)),
        decided INTEGER NOT NULL,
        PRIMARY KEY (child, name))""",
    "settings": """(
        class INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
        name TEXT NOT NULL,
        value TEXT NOT NULL CHECK (json_valid(value)),
        PRIMARY KEY (class, name))""",
    "summaries": """(
        child TEXT PRIMARY KEY REFERENCES children (id) ON DELETE CASCADE,
        method TEXT NOT NULL,
        revision INTEGER NOT NULL,
        games TEXT NOT NULL CHECK (json_valid(games)))""",
    "erased": "(mark TEXT PRIMARY KEY)",
    "undo": "(changes TEXT NOT NULL CHECK (json_valid(changes)))",
}
_TABLES_BY_FORMAT = {
    1: ("children", "sittings", "overrules", "settings"),
    2: ("classes", "children", "sittings", "overrules", "notes", "settings", "summaries"),
    FORMAT: tuple(TABLES),
}


class Damaged(Exception):
    """The contents are not the kit's records, or not all of them."""


class Newer(Exception):
    """The contents are in a format that this version does not know."""


def create_tables(database: sqlite3.Connection) -> None:
    """Add each table that is missing, and mark the database as being in this format."""
    database.execute(f"PRAGMA application_id = {APPLICATION}")
    database.execute(f"PRAGMA user_version = {FORMAT}")
    for name, columns in TABLES.items():
        database.execute(f"CREATE TABLE IF NOT EXISTS {name} {columns}")
    database.execute("CREATE INDEX children_by_class ON children (class)")


def format_of(database: sqlite3.Connection) -> int:
    """Return the format. Raises `Newer` or `Damaged` unless it has the tables of a known one."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (application,) = database.execute("PRAGMA application_id").fetchone()
    if application == APPLICATION and version > FORMAT:
        raise Newer
    # SQLite adds tables of its own, at ANALYZE for one.
    parts = database.execute(
        "SELECT type, name FROM sqlite_master WHERE type != 'index' AND name NOT GLOB 'sqlite_*'"
    )
    tables = {("table", name) for name in _TABLES_BY_FORMAT.get(version, ())}
    if application != APPLICATION or not tables or set(parts) != tables:
        raise Damaged
    return int(version)


def check_rows(database: sqlite3.Connection) -> None:
    """Read the whole database, and raise `Damaged` if any of it is unsound."""
    if (
        database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",)
        or database.execute("PRAGMA foreign_key_check").fetchone()
    ):
        raise Damaged

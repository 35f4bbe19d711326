"""Turns records of format 1 into format 2, and keeps a copy of the old file."""

import json
import os
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection, connect

from kit.classroom.records.schema import create_tables

_ORDER_OF_PLAY = """SELECT id FROM children
    ORDER BY (SELECT max(julianday(time)) FROM sittings WHERE child = id), place"""


def migrate(database: Connection) -> None:
    """Make the one class of format 1 the first class. Foreign keys must be off."""
    # So that the sittings go on referring to `children`, and not to the table that is set aside.
    database.execute("PRAGMA legacy_alter_table = ON")
    for table in ("children", "settings"):
        database.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    create_tables(database)
    database.execute("INSERT INTO classes (id, name, first_name) VALUES (1, '', '')")
    database.execute(
        """INSERT INTO children
        SELECT place, id, name, given, number, picture, 1, 0 FROM old_children"""
    )
    database.execute("INSERT INTO settings SELECT 1, name, value FROM old_settings")
    queue = {"waiting": [id for (id,) in database.execute(_ORDER_OF_PLAY)], "seats": {}}
    database.execute("INSERT INTO settings VALUES (1, 'queue', ?)", (json.dumps(queue),))
    for table in ("children", "settings"):
        database.execute(f"DROP TABLE old_{table}")


def keep_copy(database: Connection, path: Path) -> None:
    """Write `database`, which is locked, beside its file at `path`.

    The draft's name is fixed, so the next try replaces one that a kill has left. The copy is named
    by its contents, so it never replaces the copy of other records.
    """
    data = database.serialize()
    draft = path.with_name(f"{path.stem}-format-1.part")
    draft.touch(mode=0o600)
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path.with_stem(f"{path.stem}-format-1-{sha256(data).hexdigest()[:8]}"))


def copies(path: Path) -> list[Path]:
    """Return the copies that `keep_copy` has made of the file at `path`."""
    return sorted(path.parent.glob(f"{path.stem}-format-1-????????{path.suffix}"))


def erase_from_copy(copy: Path, children: list[str]) -> None:
    """Leave no trace of these children in a copy. One with nobody left in it is deleted."""
    with closing(connect(copy, isolation_level=None)) as database:
        database.execute("PRAGMA foreign_keys = ON")
        database.execute(
            "DELETE FROM children WHERE id IN (SELECT value FROM json_each(?))",
            (json.dumps(children),),
        )
        database.execute("VACUUM")
        is_empty = not database.execute("SELECT 1 FROM children").fetchone()
    if is_empty:
        copy.unlink()

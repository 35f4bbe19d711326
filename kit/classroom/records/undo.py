"""Keeps the rows that the last edit changed, and puts them back without touching later work."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import Any
from zlib import crc32

from kit.classroom.records import rows
from kit.classroom.records.edits import Asker, Edit
from kit.progress.evidence import RecordsError
from kit.words import say

_KEYS = {
    "classes": ("id",),
    "children": ("id",),
    "sittings": ("child", "sitting"),
    "notes": ("child", "name"),
    "settings": ("class", "name"),
}
Row = dict[str, Any]


@contextmanager
def undoable(database: Connection, edit: Edit) -> Iterator[None]:
    """Store how to undo what the block changes. If it changes nothing, the last undo stays."""
    tables = [table for table in _KEYS if edit.has_sittings or table != "sittings"]
    before = {table: _rows(database, table) for table in tables}
    yield
    changes = []
    for table, old in before.items():
        new = _rows(database, table)
        changed = (key for key in old | new if old.get(key) != new.get(key))
        changes += [(table, key, old.get(key), _digest(new.get(key))) for key in changed]
    if changes or edit.is_undo:
        forget(database)
    if changes and not edit.is_undo:
        database.execute("INSERT INTO undo VALUES (?)", (json.dumps(changes),))


def is_possible(database: Connection) -> bool:
    return bool(database.execute("SELECT 1 FROM undo").fetchone())


def forget(database: Connection) -> None:
    database.execute("DELETE FROM undo")


def _undo(database: Connection, _: Asker) -> None:
    if not (stored := database.execute("SELECT changes FROM undo").fetchone()):
        raise RecordsError(say("edit.undo.nothing"))
    changes = [(table, tuple(key), old, new) for table, key, old, new in json.loads(stored[0])]
    now = {table: _rows(database, table) for table in _KEYS}
    _check_nothing_is_lost(database, changes, now)
    database.execute("PRAGMA defer_foreign_keys = ON")
    # Classes go last, when it is known which of them are empty.
    for table, key, old, new in sorted(changes, key=lambda change: change[0] == "classes"):
        where = " AND ".join(f"{column} = ?" for column in _KEYS[table])
        row = now[table].get(key)
        found = _digest(row)
        if old and not row:
            marks = ", ".join("?" * len(old))
            database.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", [*old.values()])
        elif old and new and found:
            for column in (c for c in found if found[c] == new[c] != old[c]):
                database.execute(
                    f"UPDATE {table} SET {column} = ? WHERE {where}", (old[column], *key)
                )
        elif table == "classes":
            is_empty = "id NOT IN (SELECT class FROM children)"
            database.execute(f"DELETE FROM classes WHERE {where} AND {is_empty}", key)
        elif table == "children" or found == new:
            database.execute(f"DELETE FROM {table} WHERE {where}", key)
        if table == "sittings":
            database.execute("DELETE FROM summaries WHERE child = ?", key[:1])


UNDO = Edit(_undo, is_undo=True)


def _check_nothing_is_lost(
    database: Connection, changes: list[Any], now: dict[str, dict[tuple[Any, ...], Row]]
) -> None:
    added = {key[0] for table, key, old, _ in changes if table == "children" and not old}
    brought = {(table, key): new for table, key, _, new in changes}
    busy = {
        key[0]
        for table in ("sittings", "notes")
        for key, row in now[table].items()
        if key[0] in added
        and (table == "sittings" or key[1] == "comment")
        and brought.get((table, key)) != _digest(row)
    }
    if busy:
        names = ", ".join(entry.name for entry in rows.entries(database) if entry.id in busy)
        raise RecordsError(say("edit.undo.too_late", names=names))


def _rows(database: Connection, table: str) -> dict[tuple[Any, ...], Row]:
    cursor = database.execute(f"SELECT * FROM {table}")
    columns = [column for column, *_ in cursor.description]
    found = (dict(zip(columns, row, strict=True)) for row in cursor)
    return {tuple(row[column] for column in _KEYS[table]): row for row in found}


def _digest(row: Row | None) -> Row | None:
    """Return enough of a row to tell whether it has changed since."""
    return row and row | ({"tries": crc32(row["tries"].encode())} if "tries" in row else {})

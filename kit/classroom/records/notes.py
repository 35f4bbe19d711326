"""Reads and writes the notes on a child, and the settings of a class. Both are JSON.

A class has `most_wins`, `minutes`, `curriculum`, `site`, `plan` and `queue`. For its unit it has
`unit` (the age), `step` (the days done), `paper`, `tablets`, and `cap` (minutes a week, or 0).
A missing or unknown value means the default.
"""

import json
from collections.abc import Mapping
from dataclasses import astuple
from functools import lru_cache
from sqlite3 import Connection
from typing import Any

from kit.classroom.plan import Group, Plan
from kit.classroom.queue import Queue, Seat
from kit.classroom.records.schema import Damaged
from kit.progress import Note
from kit.progress.skills import GAMES
from kit.table.options import OPTIONS

#: These name children and belong to one computer's lesson, so a merge passes over them.
OF_THE_DAY = ("plan", "queue")


def of_class(database: Connection, class_id: int) -> dict[str, dict[str, Note]]:
    """Return the notes of each child who has any, by name."""
    return _read(database, "class", class_id)


def of_child(database: Connection, child: str) -> dict[str, Note]:
    return _read(database, "child", child).get(child, {})


def put_notes(database: Connection, child: str, notes: Mapping[str, Note]) -> None:
    database.executemany(
        "INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)",
        [(child, name, json.dumps(value), decided) for name, (value, decided) in notes.items()],
    )


def _read(database: Connection, column: str, key: object) -> dict[str, dict[str, Note]]:
    query = f"""SELECT child, notes.name, value, decided FROM notes
        JOIN children ON child = id WHERE {column} = ?"""
    found: dict[str, dict[str, Note]] = {}
    for child, name, *note in database.execute(query, (key,)):
        found.setdefault(child, {})[name] = _note(name, *note)
    return found


@lru_cache(maxsize=4096)
def _note(name: Any, text: Any, decided: Any) -> Note:
    value = _value(text)
    if not (isinstance(name, str) and isinstance(value, str | int | None) and type(decided) is int):
        raise Damaged
    return Note(value, decided)


def settings(database: Connection, class_id: int) -> dict[str, Any]:
    found = database.execute("SELECT name, value FROM settings WHERE class = ?", (class_id,))
    return {name: _value(value) for name, value in found}


def put_setting(database: Connection, class_id: int, name: str, value: object) -> None:
    database.execute(
        "INSERT OR REPLACE INTO settings SELECT id, ?, ? FROM classes WHERE id = ?",
        (name, json.dumps(value), class_id),
    )


def add_settings(database: Connection, class_id: int, others: Mapping[str, Any]) -> None:
    """Give a class those of another's lasting settings that it lacks."""
    database.executemany(
        "INSERT OR IGNORE INTO settings VALUES (?, ?, ?)",
        [(class_id, name, json.dumps(others[name])) for name in others if name not in OF_THE_DAY],
    )


def read_plan(stored: Any) -> Plan:
    if stored is None:
        return Plan()
    try:
        groups = tuple(Group(_ids(ids), game, help) for ids, game, help in stored["groups"])
        if any(g.game not in GAMES or g.help not in OPTIONS["help"].values for g in groups):
            raise Damaged
        return Plan(groups, str(stored["day"]), int(stored.get("number", 0)))
    except (KeyError, TypeError, ValueError) as error:
        raise Damaged from error


def put_plan(database: Connection, class_id: int, plan: Plan) -> None:
    put_setting(database, class_id, "plan", vars(plan))


def read_queue(stored: Any) -> Queue:
    if stored is None:
        return Queue()
    try:
        seats = {board: _seat(*seat) for board, seat in stored["seats"].items()}
        return Queue(_ids(stored["waiting"]), seats)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise Damaged from error


def put_queue(database: Connection, class_id: int, queue: Queue) -> None:
    seats = {board: astuple(seat) for board, seat in queue.seats.items()}
    put_setting(database, class_id, "queue", {"waiting": queue.waiting, "seats": seats})


def _seat(children: Any, is_playing: Any, since: Any, began: Any, winner: Any, wins: Any) -> Seat:
    began = None if began is None else float(began)
    return Seat(_ids(children), bool(is_playing), float(since), began, winner, int(wins))


def _ids(stored: Any) -> tuple[str, ...]:
    return tuple(map(str, stored))


def _value(text: Any) -> Any:
    try:
        return json.loads(text)
    except (TypeError, ValueError, RecursionError) as error:
        raise Damaged from error

"""Reads and writes the teacher's notes on a child, and the settings of a class. Both are JSON."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from sqlite3 import Connection
from time import time_ns
from typing import Any

from kit.classroom.plan import Group, Plan
from kit.classroom.queue import Queue, Seat
from kit.classroom.records.schema import Damaged
from kit.progress.skills import GAMES
from kit.table.options import OPTIONS

Note = tuple[str, str, Any, int]  # the child, the name, the value, and when it was decided
#: These name children and belong to one computer's lesson, so a merge passes over them.
OF_THE_DAY = ("plan", "queue")


def notes(database: Connection, class_id: int) -> Iterator[Note]:
    query = """SELECT child, notes.name, value, decided FROM notes
        JOIN children ON child = id WHERE class = ?"""
    for child, name, value, decided in database.execute(query, (class_id,)):
        if not (isinstance(name, str) and isinstance(decided, int)):
            raise Damaged
        yield child, name, _value(value), decided


def put_note(database: Connection, children: Iterable[str], name: str, value: object) -> None:
    """Store a note on each known child. None is stored too, or a merge would bring a note back."""
    database.executemany(
        """INSERT INTO notes SELECT id, ?, ?, ? FROM children WHERE id = ?
        ON CONFLICT (child, name) DO UPDATE
        SET value = excluded.value, decided = max(decided + 1, excluded.decided)""",
        [(name, json.dumps(value), time_ns(), child) for child in children],
    )


def settings(database: Connection, class_id: int) -> dict[str, Any]:
    found = database.execute("SELECT name, value FROM settings WHERE class = ?", (class_id,))
    return {name: _value(value) for name, value in found}


def put_setting(database: Connection, class_id: int, name: str, value: object) -> None:
    database.execute(
        "INSERT OR REPLACE INTO settings SELECT id, ?, ? FROM classes WHERE id = ?",
        (name, json.dumps(value), class_id),
    )


def read_plan(stored: Any) -> Plan:
    if stored is None:
        return Plan()
    try:
        groups = tuple(Group(_ids(ids), game, help) for ids, game, help in stored["groups"])
        if any(g.game not in GAMES or g.help not in OPTIONS["help"].values for g in groups):
            raise Damaged
        return Plan(groups, str(stored["day"]))
    except (KeyError, TypeError, ValueError) as error:
        raise Damaged from error


def put_plan(database: Connection, class_id: int, plan: Plan) -> None:
    put_setting(database, class_id, "plan", {"day": plan.day, "groups": plan.groups})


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

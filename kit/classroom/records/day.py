"""Reads a class's `Today` from the records, and stores its plan and its queue."""

from collections import defaultdict
from datetime import date
from sqlite3 import Connection
from typing import Any

from kit.classroom.alphabet import folded
from kit.classroom.plan import TURN_MINUTES, USUAL_MINUTES, Plan
from kit.classroom.records import notes, rows
from kit.classroom.records.schema import Damaged
from kit.classroom.today import PINS, Today

MAX_WINS = 10
PIN = "pin "  # before the name of what is pinned, in the name of a note


def read_today(database: Connection, class_id: int) -> Today:
    children = rows.children(database, class_id)
    ids, day = [child.id for child in children], date.today().isoformat()
    pins: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    absent = set()
    for child, name, value, _ in notes.notes(database, class_id):
        if name == "absent" and value == day:
            absent.add(child)
        elif name.startswith(PIN) and value in PINS.get(name.removeprefix(PIN), ()):
            pins[child][name.removeprefix(PIN)] = value
    settings = notes.settings(database, class_id)
    plan = notes.read_plan(settings.get("plan"))
    return Today(
        class_id,
        tuple(sorted(children, key=lambda child: folded(child.short_name))),
        frozenset(absent),
        dict(pins),
        plan.only(set(ids)) if plan.day in ("", day) else Plan(),
        notes.read_queue(settings.get("queue")).with_children(ids),
        *read_turns(settings),
    )


def read_turns(settings: dict[str, Any]) -> tuple[int, int]:
    """Return the most wins in a row, and the minutes of a turn."""
    most_wins, minutes = settings.get("most_wins", 1), settings.get("minutes", USUAL_MINUTES)
    if most_wins not in range(1, MAX_WINS + 1) or minutes not in TURN_MINUTES:
        raise Damaged
    return most_wins, minutes


def forget_leavers(database: Connection, class_id: int) -> None:
    """Store the plan and the queue again, without the children who are no longer in the class."""
    today = read_today(database, class_id)
    notes.put_plan(database, class_id, today.plan)
    notes.put_queue(database, class_id, today.queue)

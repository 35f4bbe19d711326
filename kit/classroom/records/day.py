"""Reads a class's `Today` from the records, and stores its plan and its queue."""

from datetime import date, datetime, time
from sqlite3 import Connection
from typing import Any

from kit.classroom.alphabet import folded
from kit.classroom.plan import TURN_MINUTES, USUAL_MINUTES, Plan
from kit.classroom.records import notes, rows
from kit.classroom.records.schema import Damaged
from kit.classroom.screen_time import cap_in, minutes_on_screen, monday_of
from kit.classroom.today import SetCheck, Today
from kit.progress import ChildRecord, standing
from kit.progress.skills import GAMES
from kit.rules.base import GameId

MAX_WINS = 10


def read_today(database: Connection, class_id: int) -> Today:
    children, day = rows.children(database, class_id), date.today().isoformat()
    ids, settings = [child.id for child in children], notes.settings(database, class_id)
    plan = notes.read_plan(settings.get("plan"))
    plan = plan.only(set(ids)) if plan.day in ("", day) else Plan()
    planned = {id for group in plan.groups for id in group.children}
    unplanned = (id for id in ids if id not in planned and plan != Plan())
    return Today(
        class_id,
        day,
        tuple(sorted(children, key=lambda child: folded(child.short_name))),
        notes.of_class(database, class_id),
        plan,
        {id: _game_this_morning(database, id) for id in unplanned},
        notes.read_queue(settings.get("queue")).with_children(ids),
        *read_turns(settings),
        _capped(database, class_id, cap_in(settings)),
        _read_check(settings.get("check")),
    )


def _read_check(stored: Any) -> SetCheck:
    match stored:
        case [str(name), game, str(positions)] if game in GAMES:
            return SetCheck(name, game, positions)
    return SetCheck()


def _capped(database: Connection, class_id: int, cap: int) -> frozenset[str]:
    since = monday_of(date.today())
    sittings = rows.evidence(database, class_id=class_id, since=since) if cap else ()
    return frozenset(child for child, n in minutes_on_screen(sittings).items() if n >= cap)


def _game_this_morning(database: Connection, child: str) -> GameId:
    """Return where the car stood before today's play, so that no group changes in mid-lesson."""
    midnight = datetime.combine(date.today(), time()).timestamp() * 1e6
    earlier = {
        name: note
        for name, note in notes.of_child(database, child).items()
        if note.decided < midnight or not name.startswith("passed")
    }
    return standing(ChildRecord(rows.evidence(database, child=child), earlier))


def read_turns(settings: dict[str, Any]) -> tuple[int, int]:
    """Return the most wins in a row, and the minutes of a turn."""
    most_wins, minutes = settings.get("most_wins", 1), settings.get("minutes", USUAL_MINUTES)
    if most_wins not in range(1, MAX_WINS + 1) or minutes not in TURN_MINUTES:
        raise Damaged
    return most_wins, minutes


def forget_leavers(database: Connection, class_id: int) -> None:
    """Store the plan and the queue again, without the children who are no longer in the class."""
    today = read_today(database, class_id)
    notes.put_plan(database, class_id, today.planned)
    notes.put_queue(database, class_id, today.queue)

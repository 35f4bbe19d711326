"""Reads the rows of the records into checked values, and writes them back."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, get_args

from kit.classroom.records.identity import Entry, short_names, with_ids, with_pictures
from kit.classroom.records.schema import Damaged
from kit.classroom.roster import MAX_CHILDREN
from kit.progress import skills
from kit.progress.evidence import Child, Evidence, Kind, RecordsError
from kit.progress.record import in_order
from kit.progress.stored import read_try
from kit.rules.base import GameId
from kit.words import say

GAMES: dict[str, GameId] = {str(game): game for game in skills.GAMES}
_SITTING = (*[str] * 6, *[int] * 3, str, str)


def entries(database: Connection, class_id: int | None = None) -> list[Entry]:
    """Return one class's children, or everyone's, in the order in which they were added."""
    where, values = _where({"class": class_id})
    query = f"SELECT id, name, given, number, picture FROM children {where} ORDER BY place"
    return [Entry(*typed(row, str, str, str, str, int)) for row in database.execute(query, values)]


def children(database: Connection, class_id: int) -> tuple[Child, ...]:
    found = entries(database, class_id)
    return tuple(
        Child(entry.id, entry.name, short_name, entry.picture or 0)
        for entry, short_name in zip(found, short_names(found), strict=True)
    )


def first_name(database: Connection, class_id: int) -> str:
    """Return the name with which a class was made. Its children's ids are made from it."""
    found = database.execute("SELECT first_name FROM classes WHERE id = ?", (class_id,))
    return str(typed(found.fetchone(), str)[0])


def evidence(
    database: Connection,
    *,
    class_id: int | None = None,
    child: str | None = None,
    game: GameId | None = None,
    since: date | None = None,
) -> tuple[Evidence, ...]:
    """Return the sittings, oldest first."""
    where, values = _where({"class": class_id, "child": child, "game": game and str(game)})
    if since:  # a time is stored with the classroom's own date first
        where, values = f"{where or 'WHERE 1'} AND time >= ?", [*values, since.isoformat()]
    query = f"""SELECT sitting, child, game, kind, time, tries, discarded, decided, stamp,
        study, changes FROM sittings JOIN children ON child = id {where} ORDER BY sittings.rowid"""
    return in_order(map(_sitting, database.execute(query, values)))


def codes(database: Connection) -> dict[str, str]:
    """Return each child's code, by id. An id is made from a name, but a code is random."""
    return dict(typed(row, str, str) for row in database.execute("SELECT id, code FROM children"))


def homes(database: Connection) -> dict[str, int]:
    """Return each child's class, by id."""
    return dict(database.execute("SELECT id, class FROM children").fetchall())


def sitting_counts(database: Connection) -> Counter[str]:
    query = "SELECT child, count(*) FROM sittings GROUP BY child"
    return Counter(dict(database.execute(query).fetchall()))


def add_children(database: Connection, class_id: int, newcomers: Sequence[Entry]) -> list[str]:
    """Add children to a class, and return their ids."""
    everyone = entries(database)
    check_room(len(everyone) + len(newcomers))
    added = list(with_ids(newcomers, everyone, first_name(database, class_id)))
    database.executemany(
        "INSERT INTO children (id, name, given, number, picture, class) VALUES (?, ?, ?, ?, ?, ?)",
        [(*entry, class_id) for entry in with_pictures(added, entries(database, class_id))],
    )
    return [entry.id for entry in added]


def check_room(children: int) -> None:
    if children > MAX_CHILDREN:
        raise RecordsError(say("records.full", n=children, most=MAX_CHILDREN))


def put_sitting(database: Connection, seen: Evidence) -> None:
    """Store a sitting, over any copy of it."""
    database.execute(
        """INSERT INTO sittings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (child, sitting) DO UPDATE SET tries = excluded.tries,
            discarded = excluded.discarded, decided = excluded.decided
        WHERE game = excluded.game""",
        (
            *(seen.child, seen.sitting, game_text(seen.game), seen.kind, seen.when.isoformat()),
            json.dumps(seen.tries, separators=(",", ":")),
            *(seen.discarded, seen.decided, seen.order, seen.study, seen.changes),
        ),
    )


def game_text(game: GameId) -> str:
    """A game's id as it is stored. Raises `RecordsError` for an unknown game."""
    if str(game) not in GAMES:
        raise RecordsError(say("records.game", game=game))
    return str(game)


def _where(columns: Mapping[str, object]) -> tuple[str, list[object]]:
    """Return a clause and its values, which ask for each of `columns` that is not None."""
    wanted = {name: value for name, value in columns.items() if value is not None}
    clause = " AND ".join(f"{name} = ?" for name in wanted)
    return clause and f"WHERE {clause}", list(wanted.values())


def typed(row: tuple[Any, ...], *types: Any) -> tuple[Any, ...]:
    """The row, once its types are checked: SQLite lets any column hold any type."""
    if not all(map(isinstance, row, types)):
        raise Damaged
    return row


@lru_cache(maxsize=10_000)  # a class's year, since a child's are read again after each try
def _sitting(row: tuple[Any, ...]) -> Evidence:
    id, child, game, kind, time, tries, discarded, *rest = typed(row, *_SITTING)
    try:
        when, seen = datetime.fromisoformat(time), tuple(map(read_try, json.loads(tries)))
        if kind not in get_args(Kind):
            raise Damaged
        return Evidence(id, child, GAMES[game], kind, when, seen, bool(discarded), *rest)
    except (ValueError, TypeError, KeyError) as error:
        raise Damaged from error

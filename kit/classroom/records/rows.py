"""Reads the rows of the records into checked values, and writes them back."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from sqlite3 import Connection
from typing import Any

from kit.classroom.records.identity import Entry, recognise, with_ids, with_pictures
from kit.classroom.records.schema import Damaged
from kit.classroom.records.short_names import short_names
from kit.classroom.roster import MAX_CHILDREN
from kit.progress.evidence import Child, Evidence, Observation, RecordsError
from kit.rules.base import GameId
from kit.words import say

GAMES: dict[str, GameId] = {str(game): game for game in (*range(1, 10), "checkers", "tic-tac-toe")}

Sitting = tuple[Evidence, int]  # with the time of the teacher's last decision about it
Overrule = tuple[str, GameId, bool | None, int]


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


def evidence(database: Connection, **which: Any) -> tuple[Evidence, ...]:
    """Return the `sittings`, oldest first."""
    found = (each for each, _ in sittings(database, **which))
    return tuple(sorted(found, key=lambda each: each.when.timestamp()))


def sittings(
    database: Connection,
    *,
    class_id: int | None = None,
    child: str | None = None,
    game: GameId | None = None,
    sitting: str | None = None,
) -> Iterator[Sitting]:
    which = {"class": class_id, "child": child, "game": game and str(game), "sitting": sitting}
    where, values = _where(which)
    query = f"""SELECT sitting, child, game, kind, time, observations, discarded, decided
        FROM sittings JOIN children ON child = id {where} ORDER BY sittings.rowid"""
    for row in database.execute(query, values):
        id, who, name, kind, time, seen, discarded, decided = typed(row, *[str] * 6, int, int)
        try:
            when = datetime.fromisoformat(time)
            observations = tuple(_observation(*each) for each in json.loads(seen))
            yield (
                Evidence(id, who, GAMES[name], kind, when, observations, bool(discarded)),
                decided,
            )
        except (ValueError, TypeError, KeyError) as error:
            raise Damaged from error


def overrules(database: Connection, class_id: int) -> Iterator[Overrule]:
    query = """SELECT child, game, ready, decided FROM overrules
        JOIN children ON child = id WHERE class = ?"""
    for row in database.execute(query, (class_id,)):
        child, game, ready, decided = typed(row, str, str, int | None, int)
        if game not in GAMES:
            raise Damaged
        yield child, GAMES[game], None if ready is None else bool(ready), decided


def enrol(
    database: Connection,
    class_id: int,
    arrivals: Sequence[Entry],
    passing_over: Collection[str] = (),
) -> tuple[list[str], int]:
    """Add those who are new. Return every arrival's id here, and how many were new.

    No arrival is taken for one of the children in `passing_over`.
    """
    everyone, known = entries(database), entries(database, class_id)
    origin = first_name(database, class_id)
    found = recognise(arrivals, [each for each in known if each.id not in passing_over], origin)
    places = [place for place in range(len(arrivals)) if place not in found]
    check_room(len(everyone) + len(places))
    newcomers = list(with_ids([arrivals[place] for place in places], everyone, origin))
    newcomers = with_pictures(newcomers, known)
    database.executemany(
        "INSERT INTO children VALUES (NULL, ?, ?, ?, ?, ?, ?, 0)",
        [(*entry, class_id) for entry in newcomers],
    )
    database.executemany(
        "UPDATE children SET number = ? WHERE id = ?",
        [
            (arrivals[place].number, entry.id)
            for place, entry in found.items()
            if arrivals[place].number and not entry.number
        ],
    )
    found.update(zip(places, newcomers, strict=True))
    return [found[place].id for place in range(len(arrivals))], len(newcomers)


def check_room(children: int) -> None:
    if children > MAX_CHILDREN:
        raise RecordsError(say("records.full", n=children, most=MAX_CHILDREN))


def put_sitting(database: Connection, evidence: Evidence) -> None:
    """Store a sitting, and leave the teacher's decision. Does nothing for an unknown child."""
    seen = [(each.skill, each.help, each.slip) for each in evidence.observations]
    database.execute(
        """INSERT INTO sittings SELECT id, ?, ?, ?, ?, ?, ?, 0 FROM children WHERE id = ?
        ON CONFLICT (child, sitting) DO UPDATE SET game = excluded.game, kind = excluded.kind,
            time = excluded.time, observations = excluded.observations""",
        (
            evidence.sitting,
            game_text(evidence.game),
            evidence.kind,
            evidence.when.isoformat(),
            json.dumps(seen, separators=(",", ":")),
            evidence.discarded,
            evidence.child,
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


@lru_cache(maxsize=4096)
def _observation(skill: str, help: str, slip: str | None) -> Observation:
    return Observation(*typed((skill, help, slip), str, str, str | None))

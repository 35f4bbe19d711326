"""Reads the rows of the records into checked values, and writes them back."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from sqlite3 import Connection
from typing import Any

from kit.classroom.records.identity import Entry, recognise, with_ids, with_pictures
from kit.classroom.records.schema import Damaged
from kit.classroom.roster import MAX_CHILDREN
from kit.progress.evidence import Evidence, Observation, RecordsError
from kit.rules.base import GameId
from kit.words import say

GAMES: dict[str, GameId] = {str(game): game for game in (*range(1, 10), "checkers", "tic-tac-toe")}
MAX_WINS = 10

Sitting = tuple[Evidence, int]  # with the time of the teacher's last decision about it
Overrule = tuple[str, GameId, bool | None, int]


def entries(database: Connection) -> list[Entry]:
    rows = database.execute("SELECT id, name, given, number, picture FROM children ORDER BY place")
    return [Entry(*_typed(row, str, str, str, str, int)) for row in rows]


def sittings(database: Connection, child: str | None = None) -> Iterator[Sitting]:
    query = (
        "SELECT sitting, child, game, kind, time, observations, discarded, decided FROM sittings"
    )
    where, values = ("", ()) if child is None else (" WHERE child = ?", (child,))
    for row in database.execute(f"{query}{where} ORDER BY rowid", values):
        sitting, who, game, kind, time, seen, discarded, decided = _typed(row, *[str] * 6, int, int)
        try:
            when = datetime.fromisoformat(time)
            observations = tuple(_observation(*each) for each in json.loads(seen))
            yield (
                Evidence(sitting, who, GAMES[game], kind, when, observations, bool(discarded)),
                decided,
            )
        except (ValueError, TypeError, KeyError) as error:
            raise Damaged from error


def overrules(database: Connection) -> Iterator[Overrule]:
    for row in database.execute("SELECT child, game, ready, decided FROM overrules"):
        child, game, ready, decided = _typed(row, str, str, int | None, int)
        if game not in GAMES:
            raise Damaged
        yield child, GAMES[game], None if ready is None else bool(ready), decided


def most_wins(database: Connection) -> int | None:
    row = database.execute("SELECT value FROM settings WHERE name = 'most_wins'").fetchone()
    if row and row[0] not in range(1, MAX_WINS + 1):
        raise Damaged
    return row[0] if row else None


def enrol(database: Connection, arrivals: Sequence[Entry]) -> tuple[list[str], int]:
    """Add those who are new. Return every arrival's id here, and how many were new."""
    known = entries(database)
    found = recognise(arrivals, known)
    places = [place for place in range(len(arrivals)) if place not in found]
    check_class_size(len(known) + len(places))
    newcomers = with_pictures(list(with_ids([arrivals[place] for place in places], known)), known)
    database.executemany("INSERT INTO children VALUES (NULL, ?, ?, ?, ?, ?)", newcomers)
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


def check_class_size(children: int) -> None:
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


def _typed(row: tuple[Any, ...], *types: Any) -> tuple[Any, ...]:
    """The row, once its types are checked: SQLite lets any column hold any type."""
    if not all(map(isinstance, row, types)):
        raise Damaged
    return row


@lru_cache(maxsize=4096)
def _observation(skill: str, help: str, slip: str | None) -> Observation:
    return Observation(*_typed((skill, help, slip), str, str, str | None))

"""Merges another machine's records into these, with nothing lost and nothing doubled."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from sqlite3 import Connection

from kit.classroom.records import rows
from kit.classroom.records.file import open_backup
from kit.classroom.records.identity import Entry, with_pictures


@dataclass(frozen=True)
class Merged:
    """How many children and sittings a merge added."""

    children: int
    sittings: int
    #: Whose picture is no longer what it was here, or for a newcomer what it was in the backup.
    new_pictures: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Backup:
    entries: list[Entry]
    sittings: list[rows.Sitting]
    overrules: list[rows.Overrule]
    most_wins: int | None


def read_backup(data: bytes) -> Backup:
    """Read a whole backup, so that a bad one is refused before the records are opened."""
    with open_backup(data) as database:
        entries = rows.entries(database)
        rows.check_class_size(len(entries))
        return Backup(
            entries,
            list(rows.sittings(database)),
            list(rows.overrules(database)),
            rows.most_wins(database),
        )


def merge(database: Connection, backup: Backup) -> Merged:
    """Add a backup's children and sittings. Of two decisions, the later is kept.

    Pictures are on printed cards, so they are those of the records that were played with first.
    """
    before = {entry.id: entry.picture for entry in rows.entries(database)}
    ids, new_children = rows.enrol(database, backup.entries)
    here = {entry.id: child for entry, child in zip(backup.entries, ids, strict=True)}
    ours = list(rows.sittings(database))
    pictures = {here[entry.id]: entry.picture for entry in backup.entries}
    is_most_of_the_class = len(before.keys() - pictures.keys()) < len(pictures)
    if is_most_of_the_class and (not ours or _first_played(backup.sittings) < _first_played(ours)):
        _take_pictures(database, pictures)
    expected = pictures | before
    changed = tuple(e.name for e in rows.entries(database) if e.picture != expected[e.id])
    lengths = {(e.sitting, e.child): len(e.observations) for e, _ in ours}
    new_sittings = 0
    for theirs, decided in backup.sittings:
        evidence = replace(theirs, child=here[theirs.child])
        key = (evidence.sitting, evidence.child)
        new_sittings += key not in lengths
        # A backup may have been made in mid-game, and a sitting only grows.
        if len(evidence.observations) > lengths.get(key, -1):
            rows.put_sitting(database, evidence)
        database.execute(
            """UPDATE sittings SET discarded = ?, decided = ?
            WHERE sitting = ? AND child = ? AND decided < ?""",
            (evidence.discarded, decided, *key, decided),
        )
    database.executemany(
        """INSERT INTO overrules VALUES (?, ?, ?, ?) ON CONFLICT (child, game) DO UPDATE
        SET ready = excluded.ready, decided = excluded.decided WHERE excluded.decided > decided""",
        [(here[child], str(game), *decision) for child, game, *decision in backup.overrules],
    )
    if backup.most_wins:
        database.execute(
            "INSERT OR IGNORE INTO settings VALUES ('most_wins', ?)", (backup.most_wins,)
        )
    return Merged(new_children, new_sittings, changed)


def _first_played(sittings: Iterable[rows.Sitting]) -> float:
    return min((evidence.when.timestamp() for evidence, _ in sittings), default=math.inf)


def _take_pictures(database: Connection, pictures: dict[str, int | None]) -> None:
    """Give these children these pictures, and a free one to anyone else who had one of them."""
    everyone = rows.entries(database)
    theirs = [each._replace(picture=pictures[each.id]) for each in everyone if each.id in pictures]
    theirs = with_pictures(theirs, [])
    others = with_pictures([each for each in everyone if each.id not in pictures], theirs)
    database.executemany(
        "UPDATE children SET picture = :picture WHERE id = :id AND picture != :picture",
        [each._asdict() for each in (*theirs, *others)],
    )

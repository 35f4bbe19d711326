"""Merges another machine's records into these, with nothing lost and nothing doubled."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from kit.classroom.records import rows
from kit.classroom.records.file import open_backup
from kit.classroom.records.identity import Entry


@dataclass(frozen=True)
class Merged:
    """How many children and sittings a merge added."""

    children: int
    sittings: int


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
    """Add a backup's children and sittings. Of two decisions, the later is kept."""
    ids, new_children = rows.enrol(database, backup.entries)
    here = {entry.id: child for entry, child in zip(backup.entries, ids, strict=True)}
    lengths = {(e.sitting, e.child): len(e.observations) for e, _ in rows.sittings(database)}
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
    return Merged(new_children, new_sittings)

"""Adds sittings and notes to a child's stored record."""

from collections.abc import Callable
from sqlite3 import Connection

from kit.classroom.records import notes, rows, summaries
from kit.classroom.records.matching import FORMER
from kit.progress import ChildRecord, Note


def merge_record(database: Connection, child: str, change: ChildRecord) -> None:
    """Merge `change` into a child's record, if there is one."""
    revise_record(database, child, lambda old: old.merged(change), bool(change.all_sittings))


def revise_record(
    database: Connection,
    child: str,
    revised: Callable[[ChildRecord], ChildRecord],
    with_sittings: bool = True,
) -> None:
    """Store what `revised` makes of a child's record, if there is one."""
    if not database.execute("SELECT 1 FROM children WHERE id = ?", (child,)).fetchone():
        return
    played = rows.evidence(database, child=child) if with_sittings else ()
    old = ChildRecord(played, notes.of_child(database, child))
    new, known = revised(old), {seen.sitting: seen for seen in old.all_sittings}
    notes.put_notes(database, child, dict(new.notes.items() - old.notes.items()))
    changed = [seen for seen in new.all_sittings if seen is not known.get(seen.sitting)]
    gone = known.keys() - {seen.sitting for seen in new.all_sittings}
    for seen in changed:
        rows.put_sitting(database, seen)
    for id in gone:
        database.execute("DELETE FROM sittings WHERE child = ? AND sitting = ?", (child, id))
    if changed or gone:
        summaries.renew(database, child, new)


def note_former(database: Connection, child: str, *names: str) -> None:
    """Note the codes or ids under which other copies of the records know a child."""
    merge_record(database, child, ChildRecord(notes={FORMER + name: Note(1, 1) for name in names}))

"""Adds sittings and notes to a child's stored record."""

from sqlite3 import Connection

from kit.classroom.records import notes, rows, summaries
from kit.classroom.records.matching import FORMER
from kit.progress import ChildRecord, Note


def merge_record(database: Connection, child: str, change: ChildRecord) -> None:
    """Merge `change` into a child's record, if there is one."""
    if not database.execute("SELECT 1 FROM children WHERE id = ?", (child,)).fetchone():
        return
    played = rows.evidence(database, child=child) if change.evidence else ()
    old = ChildRecord(played, notes.of_child(database, child))
    new, known = old.merged(change), {seen.sitting: seen for seen in old.evidence}
    notes.put_notes(database, child, dict(new.notes.items() - old.notes.items()))
    if changed := [seen for seen in new.evidence if seen is not known.get(seen.sitting)]:
        for seen in changed:
            rows.put_sitting(database, seen)
        summaries.renew(database, child, new)


def note_former(database: Connection, child: str, *names: str) -> None:
    """Note the codes or ids under which other copies of the records know a child."""
    merge_record(database, child, ChildRecord(notes={FORMER + name: Note(1, 1) for name in names}))

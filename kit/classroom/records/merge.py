"""Merges a change or another machine's records into these, with nothing lost or doubled."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from sqlite3 import Connection
from typing import Any

from kit.classroom.records import classes, day, notes, rows, summaries
from kit.classroom.records.classes import SchoolClass
from kit.classroom.records.file import open_backup
from kit.classroom.records.identity import Entry, plain, plain_number, recognise, with_pictures
from kit.progress import ChildRecord, Evidence, Note


@dataclass(frozen=True)
class Merged:
    """How many children and sittings a merge added."""

    children: int
    sittings: int
    #: Whose picture is no longer what it was here, or for a newcomer what it was in the backup.
    new_pictures: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class ClassBackup:
    about: SchoolClass
    first_name: str
    entries: list[Entry]
    moved: dict[str, int]  # when each child came from another class, if they did
    codes: dict[str, str]
    sittings: tuple[Evidence, ...]
    notes: dict[str, dict[str, Note]]
    settings: dict[str, Any]


def merge_record(database: Connection, child: str, change: ChildRecord) -> int:
    """Merge `change` into a child's record, if there is one. Return how many sittings are new."""
    if not database.execute("SELECT 1 FROM children WHERE id = ?", (child,)).fetchone():
        return 0
    played = rows.evidence(database, child=child) if change.evidence else ()
    old = ChildRecord(played, notes.of_child(database, child))
    new, known = old.merged(change), {seen.sitting: seen for seen in old.evidence}
    notes.put_notes(database, child, dict(new.notes.items() - old.notes.items()))
    if changed := [seen for seen in new.evidence if seen is not known.get(seen.sitting)]:
        for seen in changed:
            rows.put_sitting(database, seen)
        summaries.renew(database, child, new)
    return len(new.evidence) - len(old.evidence)


def read_backup(data: bytes) -> list[ClassBackup]:
    """Read a whole backup, so that a bad one is refused before the records are opened."""
    with open_backup(data) as database:
        found = classes.read_classes(database)
        rows.check_room(sum(each.size for each in found))
        return [_read_class(database, each) for each in found]


def _read_class(database: Connection, about: SchoolClass) -> ClassBackup:
    settings = notes.settings(database, about.id)
    day.read_turns(settings)
    return ClassBackup(
        about,
        rows.first_name(database, about.id),
        rows.entries(database, about.id),
        _moved(database),
        rows.codes(database),
        rows.evidence(database, class_id=about.id),
        notes.of_class(database, about.id),
        {name: value for name, value in settings.items() if name not in notes.OF_THE_DAY},
    )


def merge(database: Connection, backup: Sequence[ClassBackup]) -> Merged:
    """Add a backup's classes, children and sittings. Of two decisions, the later is kept."""
    ids = _find_moved(database, backup)  # the id here of each child, by the id in the backup
    unmatched, parts = classes.read_classes(database), []
    is_only_class = len(backup) == len(unmatched) == 1
    for theirs in backup:
        rest = [entry for entry in theirs.entries if entry.id not in ids]
        ours = _same_class(database, theirs.about, rest, unmatched)
        if is_only_class and not theirs.about.name:
            ours = unmatched[0]
        if ours:
            unmatched.remove(ours)
        elif theirs.entries and not rest:  # all are here, in the classes that they were moved to
            parts.append(Merged(0, _add_history(database, theirs, ids)))
            continue
        class_id = ours.id if ours else _add_class(database, theirs)
        joined = _add_children(database, class_id, theirs, rest, ids)
        parts.append(replace(joined, sittings=_add_history(database, theirs, ids)))
        database.executemany(
            "INSERT OR IGNORE INTO settings VALUES (?, ?, ?)",
            [(class_id, name, json.dumps(value)) for name, value in theirs.settings.items()],
        )
    return Merged(
        sum(part.children for part in parts),
        sum(part.sittings for part in parts),
        tuple(name for part in parts for name in part.new_pictures),
    )


def _moved(database: Connection) -> dict[str, int]:
    found = database.execute("SELECT id, moved FROM children WHERE moved")
    return dict(rows.typed(row, str, int) for row in found)


def _find_moved(database: Connection, backup: Sequence[ClassBackup]) -> dict[str, str]:
    """Match the children who were moved on either machine, since their classes may now differ."""

    def clues(entry: Entry) -> list[object]:
        numbered = [(plain(entry.name), plain_number(entry.number))] if entry.number else []
        return [entry.id, *numbered]

    moved = _moved(database)
    here = {clue: entry.id for entry in rows.entries(database) for clue in clues(entry)}
    found = {}
    for theirs in backup:
        for entry in theirs.entries:
            ours = next((here[clue] for clue in clues(entry) if clue in here), None)
            if ours and (ours in moved or entry.id in theirs.moved):
                found[entry.id] = ours
    return found


def _same_class(
    database: Connection, theirs: SchoolClass, entries: list[Entry], ours: list[SchoolClass]
) -> SchoolClass | None:
    """Return the class that has most of their children, or else the one with their name."""

    def shared(candidate: SchoolClass) -> int:
        known = rows.entries(database, candidate.id)
        if theirs.name and candidate.name:  # two named classes may well both have a Sam
            return len({entry.id for entry in entries} & {entry.id for entry in known})
        return len(recognise(entries, known))

    closest = max(ours, key=shared, default=None)
    if closest and 2 * shared(closest) > len(entries):
        return closest
    namesakes = (each for each in ours if plain(each.name) == plain(theirs.name))
    return next(namesakes, None) if theirs.name or not entries else None


def _add_class(database: Connection, theirs: ClassBackup) -> int:
    """Add the class. If another has its name by now, it has none."""
    is_taken = classes.find(classes.read_classes(database), theirs.about.name)
    class_id = classes.insert(database, "" if is_taken else theirs.about.name)
    database.execute(
        "UPDATE classes SET archived = ?, first_name = ? WHERE id = ?",
        (theirs.about.is_archived, theirs.first_name, class_id),
    )
    return class_id


def _add_children(
    database: Connection, class_id: int, theirs: ClassBackup, rest: list[Entry], ids: dict[str, str]
) -> Merged:
    """Add those of `rest` who are new, and note the id here of each in `ids`.

    Pictures are on printed cards, so they are those of the records that were played with first.
    """
    before = {entry.id: entry.picture for entry in rows.entries(database, class_id)}
    found, new = rows.enrol(database, class_id, rest, passing_over=set(ids.values()))
    ids.update(zip((entry.id for entry in rest), found, strict=True))
    database.executemany(
        "UPDATE children SET moved = ? WHERE id = ? AND NOT moved",
        [(theirs.moved[entry.id], ids[entry.id]) for entry in rest if entry.id in theirs.moved],
    )
    ours = rows.evidence(database, class_id=class_id)
    pictures = {ids[entry.id]: entry.picture for entry in rest}
    is_most_of_the_class = len(before.keys() - pictures.keys()) < len(pictures)
    if is_most_of_the_class and (not ours or _first_played(theirs.sittings) < _first_played(ours)):
        _take_pictures(database, class_id, pictures)
    expected = pictures | before
    after = rows.entries(database, class_id)
    return Merged(new, 0, tuple(e.name for e in after if e.picture != expected[e.id]))


def _add_history(database: Connection, theirs: ClassBackup, ids: dict[str, str]) -> int:
    """Add each child's sittings and notes. Return how many sittings were new."""
    played = defaultdict(list)
    for seen in theirs.sittings:
        played[seen.child].append(replace(seen, child=ids[seen.child]))
    # A child with no tries here is in no export from here, so they keep the code that they had.
    database.executemany(
        "UPDATE children SET code = ? WHERE id = ? AND id NOT IN (SELECT child FROM sittings)",
        [(theirs.codes[child], ids[child]) for child in played],
    )
    return sum(
        merge_record(database, ids[id], ChildRecord(tuple(played[id]), theirs.notes.get(id, {})))
        for id, *_ in theirs.entries
    )


def _first_played(sittings: Iterable[Evidence]) -> float:
    return min((evidence.when.timestamp() for evidence in sittings), default=math.inf)


def _take_pictures(database: Connection, class_id: int, pictures: dict[str, int | None]) -> None:
    """Give these children these pictures, and a free one to anyone else who had one of them."""
    everyone = rows.entries(database, class_id)
    theirs = [each._replace(picture=pictures[each.id]) for each in everyone if each.id in pictures]
    theirs = with_pictures(theirs, [])
    others = with_pictures([each for each in everyone if each.id not in pictures], theirs)
    database.executemany(
        "UPDATE children SET picture = :picture WHERE id = :id AND picture != :picture",
        [each._asdict() for each in (*theirs, *others)],
    )

"""The edit that merges another copy of the records into these, with nobody doubled or fused."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection
from typing import Any

from kit.classroom.records import classes, day, notes, rows
from kit.classroom.records.classes import SchoolClass
from kit.classroom.records.edits import BRING_BACK, Asker, Edit, Question
from kit.classroom.records.enrolling import enrol
from kit.classroom.records.file import open_backup
from kit.classroom.records.history import merge_record, note_former
from kit.classroom.records.identity import Entry, erasure_mark, plain, with_pictures
from kit.classroom.records.matching import FEWEST_SHARED, Arrival, marks, match, name_key
from kit.progress import ChildRecord, Evidence, Note


@dataclass(frozen=True)
class ClassBackup:
    about: SchoolClass
    first_name: str
    entries: list[Entry]
    sittings: tuple[Evidence, ...]
    notes: dict[str, dict[str, Note]]
    settings: dict[str, Any]


@dataclass(frozen=True)
class Backup:
    classes: list[ClassBackup]
    in_use: int
    codes: dict[str, str]
    marks: dict[str, set[str]]


def merging(data: bytes) -> Edit:
    """Add a backup's classes, children and sittings. Of two decisions, the later is kept."""
    with open_backup(data) as database:  # all of it, so that a bad one is refused at once
        found = classes.read_classes(database)
        rows.check_room(size := sum(each.size for each in found))
        own = [_read_class(database, each) for each in found]
        backup = Backup(own, classes.class_in_use(database), rows.codes(database), marks(database))
    return Edit(partial(_merge, backup), creates=size > 0, has_sittings=True)


def _read_class(database: Connection, about: SchoolClass) -> ClassBackup:
    settings = notes.settings(database, about.id)
    day.read_turns(settings)
    return ClassBackup(
        about,
        rows.first_name(database, about.id),
        rows.entries(database, about.id),
        rows.evidence(database, class_id=about.id),
        notes.of_class(database, about.id),
        settings,
    )


def _merge(backup: Backup, database: Connection, asker: Asker) -> None:
    here = {mark: id for id, own in marks(database).items() for mark in own}
    shared = {id: sorted(own & here.keys()) for id, own in backup.marks.items()}
    proven = {id: here[own[0]] for id, own in shared.items() if own}
    was_empty, bound = not here, _destinations(database, backup, proven)
    played = Counter(seen.child for theirs in backup.classes for seen in theirs.sittings)
    arrivals = [
        Arrival(entry, bound[theirs.about.id], played[entry.id])
        for theirs in backup.classes
        for entry in theirs.entries
    ]
    sure = {n: proven[each.entry.id] for n, each in enumerate(arrivals) if each.entry.id in proven}
    found = match(database, arrivals, asker, sure)
    erased = {mark for (mark,) in database.execute("SELECT mark FROM erased")}
    kept = [
        place
        for place, (entry, _, sittings) in enumerate(arrivals)
        if place in found
        or erasure_mark(entry.id) not in erased
        or asker.ask(Question(-1 - place, entry, sittings, (BRING_BACK,)))
    ]
    found = {n: found[place] for n, place in enumerate(kept) if place in found}
    added = enrol(database, [arrivals[place] for place in kept], found, asker)
    ids = {arrivals[kept[n]].entry.id: id for n, id in added.items()}
    _share_codes(database, backup, ids, {entry.id for entry in found.values()}, proven, played)
    for theirs in backup.classes:
        _keep_printed_pictures(database, bound[theirs.about.id], theirs, ids)
        _add_history(database, theirs, ids)
        notes.add_settings(database, bound[theirs.about.id], theirs.settings)
    if was_empty and backup.in_use:
        classes.put_in_use(database, bound[backup.in_use])


def _destinations(
    database: Connection, backup: Backup, proven: Mapping[str, str]
) -> dict[int, int]:
    """Return the class here for each of the backup's, by id. Any that is missing is added."""
    unmatched, homes, bound = classes.read_classes(database), rows.homes(database), {}
    for theirs in backup.classes:
        known = Counter(homes[proven[each.id]] for each in theirs.entries if each.id in proven)
        ours = _same_class(database, theirs, known, unmatched)
        if ours:
            unmatched.remove(ours)
            bound[theirs.about.id] = ours.id
        elif known and known.total() == len(theirs.entries):  # all have moved on from it
            bound[theirs.about.id] = known.most_common(1)[0][0]
        else:
            bound[theirs.about.id] = _add_class(database, theirs)
    return bound


def _same_class(
    database: Connection, theirs: ClassBackup, known: Counter[int], ours: list[SchoolClass]
) -> SchoolClass | None:
    """Return the class that was once theirs, that has most of their names, or has their name."""
    about, names = theirs.about, Counter(map(name_key, theirs.entries))

    def has_most(each: SchoolClass) -> bool:
        if 2 * known[each.id] > about.size:  # unless they have moved up to it
            return rows.first_name(database, each.id) == theirs.first_name or not each.name
        shared = (names & Counter(map(name_key, rows.entries(database, each.id)))).total()
        is_enough = shared >= FEWEST_SHARED or 2 * shared > each.size
        # Two named classes may well have the same few names.
        return not (about.name and each.name) and 2 * shared > about.size and is_enough

    def has_name(each: SchoolClass) -> bool:
        is_same_year = each.is_archived == about.is_archived
        return (
            plain(each.name) == plain(about.name) and is_same_year and bool(about.name or not names)
        )

    return next(filter(has_most, ours), None) or next(filter(has_name, ours), None)


def _add_class(database: Connection, theirs: ClassBackup) -> int:
    name = theirs.about.name
    if name and theirs.about.is_archived:
        name = classes.free_name(database, name)
    elif classes.find([c for c in classes.read_classes(database) if not c.is_archived], name):
        name = ""
    class_id = classes.insert(database, name)
    database.execute(
        "UPDATE classes SET archived = ?, first_name = ? WHERE id = ?",
        (theirs.about.is_archived, theirs.first_name, class_id),
    )
    return class_id


def _share_codes(
    database: Connection,
    backup: Backup,
    ids: Mapping[str, str],
    old: set[str],
    proven: Mapping[str, str],
    played: Counter[str],
) -> None:
    """Leave each child with both copies' codes, so that a later merge has nothing to ask."""
    codes, played_here = rows.codes(database), rows.sitting_counts(database)
    for theirs, ours in ids.items():
        code, former = codes[ours], backup.codes[theirs]
        # A child with no tries here is in no export from here, so they keep the code that they had.
        if ours not in old or (played[theirs] and not played_here[ours]):
            code, former = former, code
            database.execute("UPDATE children SET code = ? WHERE id = ?", (code, ours))
        if ours in old and code != former and theirs not in proven:
            note_former(database, ours, former)


def _keep_printed_pictures(
    database: Connection, class_id: int, theirs: ClassBackup, ids: Mapping[str, str]
) -> None:
    """Pictures are on printed cards, so they are those of the records that were first played."""
    everyone = {entry.id for entry in rows.entries(database, class_id)}
    pictures = {ids[e.id]: e.picture for e in theirs.entries if ids.get(e.id) in everyone}
    ours = rows.evidence(database, class_id=class_id)
    is_most_of_the_class = len(everyone) < 2 * len(pictures)
    if is_most_of_the_class and (not ours or _first_played(theirs.sittings) < _first_played(ours)):
        _take_pictures(database, class_id, pictures)


def _add_history(database: Connection, theirs: ClassBackup, ids: Mapping[str, str]) -> None:
    played = defaultdict(list)
    for seen in (seen for seen in theirs.sittings if seen.child in ids):
        played[seen.child].append(replace(seen, child=ids[seen.child]))
    for id in (entry.id for entry in theirs.entries if entry.id in ids):
        merge_record(database, ids[id], ChildRecord(tuple(played[id]), theirs.notes.get(id, {})))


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

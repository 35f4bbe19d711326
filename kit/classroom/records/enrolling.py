"""The edits that load class lists, move children, and join two entries for one child."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from sqlite3 import Connection
from time import time_ns

from kit.classroom.records import classes, day, notes, rows
from kit.classroom.records.edits import Asker, Edit
from kit.classroom.records.history import merge_record, note_former
from kit.classroom.records.identity import Entry, with_pictures
from kit.classroom.records.matching import Arrival, match, name_key
from kit.classroom.roster import Pupil
from kit.progress import ChildRecord
from kit.progress.evidence import RecordsError
from kit.words import say


def listing(lists: Mapping[str, Iterable[Pupil]], class_id: int = 0) -> Edit:
    """Put each list's children in the class of its name. "" is `class_id`, or the class in use."""
    entries = {
        name and classes.checked_name(name): [
            Entry("", p.name, p.given, p.number, None) for p in own
        ]
        for name, own in lists.items()
    }
    rows.check_room(sum(map(len, entries.values())))

    def make(database: Connection, asker: Asker) -> None:
        arrivals = []
        for name, own in ((name, own) for name, own in entries.items() if own):
            bound = _class_for(database, name, own, class_id or classes.class_in_use(database))
            arrivals += [Arrival(entry, bound) for entry in own]
        found, bound_for = match(database, arrivals, asker, {}), defaultdict(list)
        for place, entry in found.items():
            bound_for[arrivals[place].class_id].append(entry.id)
        _move(database, bound_for)
        enrol(database, arrivals, found, asker)

    return Edit(make, creates=any(entries.values()))


def moving(children: Collection[str], where: int | str) -> Edit:
    """Move children, with their history, to a class or to a new one of that name."""

    def make(database: Connection, _: Asker) -> None:
        is_new = isinstance(where, str)
        bound = classes.insert(database, classes.checked_name(str(where))) if is_new else int(where)
        _move(database, {classes.existing(database, bound).id: children})

    return Edit(make)


def joining(kept: str, other: str) -> Edit:
    """Give `kept` all that was recorded of `other`, whose entry then goes."""

    def make(database: Connection, asker: Asker) -> None:
        entries, codes = {e.id: e for e in rows.entries(database)}, rows.codes(database)
        if kept == other or not {kept, other} <= entries.keys():
            raise RecordsError(say("teacher.child.gone"))
        played = tuple(replace(seen, child=kept) for seen in rows.evidence(database, child=other))
        code, former = codes[kept], codes[other]
        if played and not rows.sitting_counts(database)[kept]:  # only that code is in any export
            code, former = former, code
            database.execute("UPDATE children SET code = ? WHERE id = ?", (code, kept))
        merge_record(database, kept, ChildRecord(played, notes.of_child(database, other)))
        note_former(database, kept, other, former)
        _give_number(database, entries[kept], entries[other].number)
        asker.met[kept], left = entries[other], rows.homes(database)[other]
        database.execute("DELETE FROM children WHERE id = ?", (other,))
        day.forget_leavers(database, left)

    return Edit(make, has_sittings=True)


def enrol(
    database: Connection, arrivals: Sequence[Arrival], found: Mapping[int, Entry], asker: Asker
) -> dict[int, str]:
    """Add the arrivals who were not `found`. Return each one's id here, by place."""
    ids, places = {place: entry.id for place, entry in found.items()}, defaultdict(list)
    for place, arrival in enumerate(arrivals):
        if place in found:
            _give_number(database, found[place], arrival.entry.number)
        else:
            places[arrival.class_id].append(place)
    for class_id, own in places.items():
        added = rows.add_children(database, class_id, [arrivals[place].entry for place in own])
        ids.update(zip(own, added, strict=True))
    asker.met |= {id: arrivals[place].entry for place, id in ids.items()}
    return ids


def _give_number(database: Connection, entry: Entry, number: str) -> None:
    if number and not entry.number:
        database.execute("UPDATE children SET number = ? WHERE id = ?", (number, entry.id))


def _class_for(database: Connection, name: str, entries: list[Entry], own_id: int) -> int:
    """Return the class of that name. One with no name takes it, if it is the same children."""
    stored = classes.read_classes(database)
    active = [each for each in stored if not each.is_archived]
    if not name:
        return own_id if own_id in (each.id for each in stored) else classes.insert(database, "")
    if found := classes.find(active, name):
        return found.id
    for each in (each for each in active if not each.name):
        shared = Counter(map(name_key, entries)) & Counter(
            map(name_key, rows.entries(database, each.id))
        )
        if 2 * shared.total() > max(each.size, len(entries)):
            classes.set_name(database, each.id, name)
            return each.id
    return classes.insert(database, name)


def _move(database: Connection, bound_for: Mapping[int, Collection[str]]) -> None:
    homes, left = rows.homes(database), set()
    moves = {id: to for to, own in bound_for.items() for id in own if homes.get(id, to) != to}
    entries = rows.entries(database)
    for class_id in dict.fromkeys(moves.values()):
        movers = [entry for entry in entries if moves.get(entry.id) == class_id]
        staying = [e for e in entries if homes[e.id] == class_id and e.id not in moves]
        database.executemany(
            "UPDATE children SET class = ?, picture = ?, moved = ? WHERE id = ?",
            [
                (class_id, each.picture, time_ns(), each.id)
                for each in with_pictures(movers, staying)
            ],
        )
        if not staying:
            old = notes.settings(database, homes[movers[0].id])
            # A new year's class picks its own unit.
            notes.add_settings(
                database, class_id, {n: old[n] for n in old.keys() - {"unit", "step", "check"}}
            )
        # One child who changes class keeps the comment. Otherwise it was last year's.
        for entry in movers if movers[1:] or not staying else ():
            if (noted := ChildRecord(notes=notes.of_child(database, entry.id))).note("comment"):
                merge_record(database, entry.id, noted.noting({"comment": None}))
        left |= {homes[entry.id] for entry in movers}
    for class_id in left:
        day.forget_leavers(database, class_id)

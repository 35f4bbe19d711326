"""Finds the classes in a class list, and which stored class each of them is."""

from collections.abc import Iterable, Mapping, Sequence

from kit.classroom.records import Added, Records, classes
from kit.classroom.records.identity import plain
from kit.classroom.roster import Pupil, Row
from kit.classroom.roster.names import tidy
from kit.words import say

#: Fewer names than this may be in two classes by chance.
FEWEST_SHARED = 3


def classes_in(rows: Iterable[Row]) -> dict[str, list[Pupil]]:
    """Return the children of each class that the rows name, by a column or by their sheet."""
    spelt: dict[str, str] = {}
    lists: dict[str, list[Pupil]] = {}
    for row in rows:
        if row.pupil:
            name = spelt.setdefault(plain(class_of(row)), class_of(row))
            lists.setdefault(name, []).append(row.pupil)
    return lists


def class_of(row: Row) -> str:
    return tidy(tidy(row.group)[: classes.MAX_CLASS_NAME]).rstrip(".") or say("classes.none_given")


def destinations(records: Records, lists: Mapping[str, Sequence[Pupil]]) -> dict[str, str]:
    """Return the class that each list goes to: its namesake, or one that has most of its children.

    So a class that was loaded under another name, or under none, is not doubled.
    """
    stored = records.classes.all() if records.file.has_bytes() else []
    listed = [classes.find(stored, name) for name in lists]
    others = {
        each: {plain(child.name) for child in records.of(each.id).children()}
        for each in stored
        if each not in listed and not each.is_archived
    }

    def destination(name: str) -> str:
        if classes.find(stored, name):
            return name
        names = {plain(pupil.name) for pupil in lists[name]}
        for each, known in others.items():
            shared = len(names & known)
            if 2 * shared > len(names) and (shared >= FEWEST_SHARED or not each.name):
                return each.title
        return name

    return {name: destination(name) for name in lists}


def by_destination(
    records: Records, lists: Mapping[str, Sequence[Pupil]]
) -> dict[str, list[Pupil]]:
    """Return the children, by the name of the class that they go to."""
    joined: dict[str, list[Pupil]] = {}
    for name, destination in destinations(records, lists).items():
        joined.setdefault(destination, []).extend(lists[name])
    return joined


def what_was_added(class_name: str, added: Added) -> str:
    sentences = [say("roster.added", n=added.new)]
    if added.known:
        sentences.append(say("roster.known", n=added.known))
    if added.names:
        sentences.append(say("roster.newcomers", names=", ".join(added.names)))
    text = " ".join(sentences)
    return say("classes.about", name=class_name, text=text) if class_name else text

"""Finds the classes in a class list."""

from collections.abc import Iterable

from kit.classroom.records import classes
from kit.classroom.records.identity import plain
from kit.classroom.roster import Pupil, Row
from kit.classroom.roster.names import tidy
from kit.words import say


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

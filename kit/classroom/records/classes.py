"""The list of classes: adds, renames and archives them."""

from collections.abc import Sequence
from itertools import chain, count
from sqlite3 import Connection
from typing import NamedTuple

from kit.classroom.alphabet import folded
from kit.classroom.records import rows
from kit.classroom.records.file import RecordsFile
from kit.classroom.records.identity import plain
from kit.classroom.roster.names import tidy
from kit.progress.evidence import RecordsError
from kit.words import say

MAX_CLASSES = 200
MAX_CLASS_NAME = 60


class SchoolClass(NamedTuple):
    id: int
    name: str  # empty for a class that was never named
    is_archived: bool
    size: int

    @property
    def title(self) -> str:
        return self.name or say("classes.unnamed", number=self.id)


class Classes:
    """Each call is one transaction. Any may raise `RecordsError`, and has then changed nothing."""

    def __init__(self, file: RecordsFile) -> None:
        self._file = file

    def all(self) -> list[SchoolClass]:
        """Return the classes in alphabetical order, with the archived ones last."""
        with self._file.open() as database:
            found = read_classes(database)
        return sorted(found, key=lambda each: (each.is_archived, folded(each.title)))

    def active(self) -> list[SchoolClass]:
        return [each for each in self.all() if not each.is_archived]

    def named(self, name: str) -> SchoolClass:
        """Return the class of that name, whatever its case and spacing."""
        everyone = self.all()
        if found := find(everyone, name):
            return found
        if not everyone:
            raise RecordsError(say("records.empty"))
        raise RecordsError(say("classes.unknown", name=name, names=titles(everyone)))

    def in_use(self) -> int:
        """Return the id of the class that boards show, or 0 if there is none."""
        with self._file.open() as database:
            return class_in_use(database)

    def use(self, class_id: int) -> None:
        """Have boards show this class."""
        with self._file.open(write=True) as database:
            if (chosen := existing(database, class_id)).is_archived:
                raise RecordsError(say("classes.is_archived", name=chosen.title))
            put_in_use(database, class_id)

    def add(self, name: str) -> int:
        """Add an empty class, and return its id."""
        name = checked_name(name)
        with self._file.open(create=True) as database:
            return insert(database, name)

    def rename(self, class_id: int, name: str) -> None:
        name = checked_name(name)
        with self._file.open(write=True) as database:
            existing(database, class_id)
            set_name(database, class_id, name)

    def archive(self, class_id: int, archived: bool = True) -> None:
        """Put a class away with all its records, or bring it back."""
        with self._file.open(write=True) as database:
            database.execute(
                "UPDATE classes SET archived = ?, used = 0 WHERE id = ?", (archived, class_id)
            )


def read_classes(database: Connection) -> list[SchoolClass]:
    found = database.execute(
        """SELECT id, name, archived, (SELECT count(*) FROM children WHERE class = classes.id)
        FROM classes ORDER BY id"""
    )
    checked = (rows.typed(row, int, str, int, int) for row in found)
    return [SchoolClass(id, name, bool(archived), size) for id, name, archived, size in checked]


def class_in_use(database: Connection) -> int:
    query = "SELECT id FROM classes WHERE NOT archived ORDER BY used DESC, id LIMIT 1"
    return int(row[0]) if (row := database.execute(query).fetchone()) else 0


def put_in_use(database: Connection, class_id: int) -> None:
    query = "UPDATE classes SET used = (SELECT max(used) + 1 FROM classes) WHERE id = ?"
    database.execute(query, (class_id,))


def existing(database: Connection, class_id: int) -> SchoolClass:
    if found := next((each for each in read_classes(database) if each.id == class_id), None):
        return found
    raise RecordsError(say("classes.gone"))


def insert(database: Connection, name: str) -> int:
    if len(read_classes(database)) >= MAX_CLASSES:
        raise RecordsError(say("classes.full", most=MAX_CLASSES))
    _make_free(database, name)
    added = database.execute(
        "INSERT INTO classes (name, first_name) VALUES (?, ?)", (name, plain(name))
    )
    return added.lastrowid or 0


def set_name(database: Connection, class_id: int, name: str) -> None:
    _make_free(database, name, but_for=class_id)
    database.execute("UPDATE classes SET name = ? WHERE id = ?", (name, class_id))


def free_name(database: Connection, name: str) -> str:
    """Return the name for an archived class: `name`, or if that is taken, one like it."""
    stored, former = read_classes(database), say("classes.former", name=name)
    names = chain((name, former), (f"{former} {n}" for n in count(2)))
    return next(each for each in names if not find(stored, each))


def find(classes: Sequence[SchoolClass], name: str) -> SchoolClass | None:
    """Return the class with this name, or else the unnamed one that is shown under it."""
    alike = (each for each in classes if plain(each.title) == plain(tidy(name)))
    return min(alike, key=lambda each: not each.name, default=None)


def titles(classes: Sequence[SchoolClass]) -> str:
    return ", ".join(each.title for each in classes)


def checked_name(name: str) -> str:
    if not 0 < len(name := tidy(name)) <= MAX_CLASS_NAME:
        raise RecordsError(say("classes.bad_name", most=MAX_CLASS_NAME))
    return name


def _make_free(database: Connection, name: str, but_for: int = 0) -> None:
    """An archived class gives its name up, since each year has a class of that name."""
    if other := find([each for each in read_classes(database) if each.id != but_for], name):
        if not other.is_archived:
            raise RecordsError(say("classes.taken", name=name))
        query = "UPDATE classes SET name = ? WHERE id = ?"
        database.execute(query, (free_name(database, other.title), other.id))

"""Stores the class: its children, their sittings and the teacher's decisions.

`Records` is the way in. It opens the `file`, whose tables are in `schema`, and reads and writes
`rows`. `identity` matches a child with one already stored, `short_names` tells children apart,
and `merge` adds a backup.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from time import time_ns

from kit.classroom.home import FILE_NAME, default_home
from kit.classroom.records import rows
from kit.classroom.records.file import RecordsFile
from kit.classroom.records.identity import Entry, renamed, under_other_numbers
from kit.classroom.records.merge import Merged, merge, read_backup
from kit.classroom.records.short_names import short_names
from kit.classroom.roster import Pupil
from kit.classroom.roster.names import is_blank, tidy
from kit.classroom.roster.pupil import MAX_NAME
from kit.progress.evidence import Child, Evidence, RecordsError
from kit.rules.base import GameId
from kit.words import say

__all__ = ["Added", "Merged", "Records", "RecordsError"]

FEW = 8


@dataclass(frozen=True)
class Added:
    """How many children of a roster were new, and how many were already in the class."""

    new: int
    known: int
    #: Who was added, if only a few joined a class: one of them may be a misspelling.
    names: tuple[str, ...] = field(default=(), compare=False)


class Records:
    """Reads and changes the records. Until a child is added there is no file.

    Each call is one transaction. Any may raise `RecordsError`, and has then changed nothing.
    """

    def __init__(self, home: Path | None = None) -> None:
        self.path = (home or default_home()) / FILE_NAME
        self._file = RecordsFile(self.path)

    def children(self) -> tuple[Child, ...]:
        """The children, in the order in which they were added."""
        with self._file.open() as database:
            entries = rows.entries(database)
        return tuple(
            Child(entry.id, entry.name, short_name, entry.picture or 0)
            for entry, short_name in zip(entries, short_names(entries), strict=True)
        )

    def would_double(self, pupils: Iterable[Pupil]) -> int:
        """How many of `pupils` are here under other numbers, if that is most of them, or else 0."""
        if not self._file.has_bytes():
            return 0
        arrivals = _arrivals(pupils)
        with self._file.open() as database:
            count = len(under_other_numbers(arrivals, rows.entries(database)))
        return count if 2 * count > len(arrivals) else 0

    def add(self, pupils: Iterable[Pupil], *, by_name: bool = False) -> Added:
        """Add those of `pupils` who are not in the class yet.

        With `by_name`, a child who is here under another number is the same child, and keeps it.
        """
        arrivals = _arrivals(pupils)
        with self._file.open(create=bool(arrivals)) as database:
            if by_name:
                for place, entry in under_other_numbers(arrivals, rows.entries(database)).items():
                    arrivals[place] = entry
            _, new = rows.enrol(database, arrivals)
            everyone = rows.entries(database)
        few = everyone[-new:] if 0 < new <= FEW and new < len(everyone) else []
        return Added(new, len(arrivals) - new, tuple(entry.name for entry in few))

    def rename(self, child: str, name: str) -> None:
        """Change a child's name, and keep their sittings. Does nothing for an unknown child."""
        name = tidy(name)
        if len(name) > MAX_NAME or is_blank(name):
            raise RecordsError(say("records.name", most=MAX_NAME))
        with self._file.open(write=True) as database:
            changed = [
                renamed(entry, name) for entry in rows.entries(database) if entry.id == child
            ]
            database.executemany(
                "UPDATE children SET name = ?, given = ? WHERE id = ?",
                [(entry.name, entry.given, child) for entry in changed],
            )

    def save(self, evidence: Evidence) -> None:
        """Store a child's part in a sitting, over any earlier copy. A discarded one stays so."""
        with self._file.open(write=True) as database:
            rows.put_sitting(database, evidence)

    def evidence(self, child: str | None = None) -> tuple[Evidence, ...]:
        """One child's sittings, or everyone's, oldest first and with the discarded ones."""
        with self._file.open() as database:
            found = [evidence for evidence, _ in rows.sittings(database, child)]
        return tuple(sorted(found, key=lambda evidence: evidence.when.timestamp()))

    def discard(self, sitting: str, child: str, discarded: bool = True) -> None:
        """Leave a child's sitting out of the advice, or put it back."""
        with self._file.open(write=True) as database:
            database.execute(
                """UPDATE sittings SET discarded = ?, decided = max(decided + 1, ?)
                WHERE sitting = ? AND child = ?""",
                (discarded, time_ns(), sitting, child),
            )

    def overrule(self, child: str, game: GameId, ready: bool | None) -> None:
        """Store the teacher's decision on whether a child is ready.

        None goes back to the advice. That is stored too, or a merge would undo it.
        """
        with self._file.open(write=True) as database:
            database.execute(
                """INSERT INTO overrules SELECT id, ?, ?, ? FROM children WHERE id = ?
                ON CONFLICT (child, game) DO UPDATE
                SET ready = excluded.ready, decided = max(decided + 1, excluded.decided)""",
                (rows.game_text(game), ready, time_ns(), child),
            )

    def overrules(self) -> dict[tuple[str, GameId], bool]:
        """The teacher's decisions on who is ready, by child and game."""
        with self._file.open() as database:
            return {
                (child, game): ready
                for child, game, ready, _ in rows.overrules(database)
                if ready is not None
            }

    def erase(self, child: str) -> None:
        """Delete a child, and leave no trace of them in the file."""
        self._erase("DELETE FROM children WHERE id = ?", child)

    def erase_all(self) -> None:
        self._erase("DELETE FROM children")

    def backup(self) -> bytes:
        """A copy of the file, taken between writes."""
        with self._file.open() as database:
            if not rows.entries(database):
                raise RecordsError(say("records.empty"))
            return database.serialize()

    def merge(self, data: bytes) -> Merged:
        """Add what a `backup` holds and these records lack."""
        backup = read_backup(data)
        with self._file.open(create=bool(backup.entries), write=True) as database:
            return merge(database, backup)

    def most_wins(self) -> int:
        """How many games running a winner may play. With 1, everyone rotates."""
        with self._file.open() as database:
            return rows.most_wins(database) or 1

    def set_most_wins(self, n: int) -> None:
        if n not in range(1, rows.MAX_WINS + 1):
            raise RecordsError(say("records.wins", most=rows.MAX_WINS))
        with self._file.open(write=True) as database:
            if not rows.entries(database):
                raise RecordsError(say("records.empty"))
            database.execute("INSERT OR REPLACE INTO settings VALUES ('most_wins', ?)", (n,))

    def _erase(self, statement: str, *values: str) -> None:
        with self._file.open(write=True) as database:
            erased = database.execute(statement, values).rowcount
            left = rows.entries(database)
        if left:
            self._file.vacuum()
        elif erased:
            self._file.remove()


def _arrivals(pupils: Iterable[Pupil]) -> list[Entry]:
    arrivals = [Entry("", pupil.name, pupil.given, pupil.number, None) for pupil in pupils]
    rows.check_class_size(len(arrivals))
    return arrivals

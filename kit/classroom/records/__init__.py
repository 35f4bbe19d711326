"""Stores the classes: their children, the children's sittings and the teacher's decisions.

`Records` is the way in. It opens the `file`, whose tables are in `schema` and whose older formats
go through `migration`. `rows`, `notes`, `summaries`, `day` and `classes` read and write its
parts. `enrolling` and `merge` make the `edits` to who is where, by `matching`, and `undo` takes
one back.
"""

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Self

from kit.classroom.folder import FILE_NAME, default_home
from kit.classroom.plan import Plan
from kit.classroom.records import classes, day, edits, notes, rows, summaries, undo
from kit.classroom.records.classes import Classes
from kit.classroom.records.edits import Answers, Edit, InDoubt, Outcome
from kit.classroom.records.enrolling import listing
from kit.classroom.records.file import RecordsFile
from kit.classroom.records.history import merge_record, revise_record
from kit.classroom.records.identity import erasure_mark
from kit.classroom.records.matching import marks
from kit.classroom.roster import Pupil
from kit.classroom.roster.names import is_blank, respelt, tidy
from kit.classroom.roster.pupil import MAX_NAME
from kit.classroom.store import Change, QueueChange
from kit.classroom.summary import Summary
from kit.classroom.today import Today
from kit.progress import ChildRecord
from kit.progress.evidence import Child, Evidence, RecordsError
from kit.progress.record import stamp_after
from kit.rules.base import GameId
from kit.words import say

__all__ = ["Records", "RecordsError"]


class Records:
    """Reads and changes one class: the one that is in use, unless `of` has chosen another.

    Until a child or a class is added there is no file. Each call is one transaction. Any may raise
    `RecordsError`, and has then changed nothing.
    """

    def __init__(self, home: Path | None = None) -> None:
        self.path = (home or default_home()) / FILE_NAME
        self.file = RecordsFile(self.path)
        self.classes = Classes(self.file)
        self._class_id = 0

    def of(self, class_id: int) -> Self:
        other = copy.copy(self)
        other._class_id = class_id
        return other

    def children(self) -> tuple[Child, ...]:
        """The children, in the order in which they were added."""
        with self._open() as (database, class_id):
            return rows.children(database, class_id)

    def rehearse(self, edit: Edit, answers: Answers = None) -> Outcome:
        """Return what `edit` would do, and what it needs to ask."""
        with self.file.copy() as database:
            return edits.run(database, edit, answers)

    def apply(self, edit: Edit, answers: Answers = None) -> Outcome:
        """Make `edit`, which is then the one to undo. Raises `InDoubt` if a question is open."""
        with self.file.open(write=True, create=edit.creates) as database:
            with undo.undoable(database, edit):
                outcome = edits.run(database, edit, answers)
            if outcome.open_questions:
                raise InDoubt(outcome)
        if edit.is_undo and not outcome.after.classes:
            self.file.remove()
        return outcome

    def can_undo(self) -> bool:
        with self.file.open() as database:
            return undo.is_possible(database)

    def add(self, pupils: Iterable[Pupil], answers: Answers = None) -> Outcome:
        """Put `pupils` in this class."""
        return self.apply(listing({"": pupils}, self._class_id), answers)

    def rename(self, child: str, name: str) -> None:
        """Change a child's name, and keep their sittings. Does nothing for an unknown child."""
        name = tidy(name)
        if len(name) > MAX_NAME or is_blank(name):
            raise RecordsError(say("records.name", most=MAX_NAME))
        with self.file.open(write=True) as database:
            for entry in (entry for entry in rows.entries(database) if entry.id == child):
                given = respelt(Pupil(entry.name, entry.given), name).given
                query = "UPDATE children SET name = ?, given = ? WHERE id = ?"
                database.execute(query, (name, given, child))

    def update(self, changes: Sequence[Change], queue: QueueChange | None = None) -> Today:
        """Merge each change into its child's record, and store what `queue` makes of the class.

        A child who is unknown is passed over. Return the class as it then is.
        """
        has_tries = any(each.all_sittings for _, each in changes)  # no game waits for the check
        with self._open(write=True, check=None if has_tries else False) as (database, class_id):
            for child, change in changes:
                merge_record(database, child, change)
            today = day.read_today(database, class_id)
            new = queue(today).with_children(today.queue.waiting) if queue else today.queue
            if new != today.queue:
                notes.put_queue(database, class_id, new)
        return replace(today, queue=new)

    def save(self, evidence: Evidence) -> None:
        """Store a child's part in a sitting, or add to it. A discarded one stays so."""
        with self.file.open(write=True) as database:
            merge_record(database, evidence.child, ChildRecord((evidence,)))

    def revise(
        self, children: Iterable[str], revised: Callable[[str, ChildRecord], ChildRecord]
    ) -> None:
        """Store what `revised` makes of each record as it is now. It may take a try away."""
        with self.file.open(write=True) as database:
            for child in children:
                revise_record(database, child, partial(revised, child))

    def record(self, child: str) -> ChildRecord:
        with self.file.open() as database:
            evidence = rows.evidence(database, child=child)
            return ChildRecord(evidence, notes.of_child(database, child))

    def evidence(
        self, child: str | None = None, since: date | None = None, *, with_aside: bool = False
    ) -> tuple[Evidence, ...]:
        """One child's sittings, or the class's, oldest first and with the discarded ones."""
        with self._open() as (database, class_id):
            whose = class_id if child is None else None
            found = rows.evidence(database, class_id=whose, child=child, since=since)
        return tuple(seen for seen in found if with_aside or not seen.is_aside)

    def codes(self) -> dict[str, str]:
        """The code that stands for each child outside the records, by id."""
        with self.file.open() as database:
            return rows.codes(database)

    def name_for(self, code: str) -> str:
        """Return the name and class of the child who has a code, or had it before a join."""
        with self.file.open() as database:
            owners = {mark: id for id, own in marks(database).items() for mark in own}
            if not (child := owners.get(code.strip().lower())):
                raise RecordsError(say("study.unknown", code=code[:40]))
            home = classes.existing(database, rows.homes(database)[child])
            name = next(c.numbered_name for c in rows.children(database, home.id) if c.id == child)
        return f"{name} ({home.title})" if home.name else name

    def summaries(self, children: Sequence[str]) -> dict[str, Summary]:
        """What each child's sittings add up to. Any that is missing is worked out and stored."""
        with self.file.open() as database:
            found = summaries.stored(database, children)
        if missing := [child for child in children if child not in found]:
            may_write = self.file.is_writable()
            sum_up = summaries.renew if may_write else summaries.work_out
            with self.file.open(write=may_write) as database:
                found |= {child: sum_up(database, child) for child in missing}
        return found

    def discard(self, sitting: str, child: str, discarded: bool = True) -> None:
        """Leave a child's sitting out of the advice, or put it back."""
        if seen := self.record(child).sitting(sitting):
            self.save(replace(seen, discarded=discarded, decided=stamp_after(seen.decided)))

    def overrule(self, child: str, game: GameId, ready: bool | None) -> None:
        """Store the teacher's decision on whether a child is ready. None follows the advice."""
        self.set_note([child], f"ready {rows.game_text(game)}", ready)

    def place(self, child: str, game: GameId) -> None:
        """Put a child's car at a stop."""
        self.update([(child, self.record(child).placing(game))])

    def notes(self, name: str) -> dict[str, Any]:
        """The note of this name on each child who has one."""
        with self._open() as (database, class_id):
            found = notes.of_class(database, class_id)
        values = {child: own[name].value for child, own in found.items() if name in own}
        return {child: value for child, value in values.items() if value}

    def set_note(self, children: Iterable[str], name: str, value: object) -> None:
        """Store a note on each of `children`, or with None take it away."""
        with self.file.open(write=True) as database:
            for child in children:
                noted = ChildRecord(notes=notes.of_child(database, child))
                merge_record(database, child, noted.noting({name: value}))

    def settings(self) -> dict[str, Any]:
        with self._open() as (database, class_id):
            return notes.settings(database, class_id)

    def set_setting(self, name: str, value: object) -> None:
        with self._open(write=True) as (database, class_id):
            if not class_id:
                raise RecordsError(say("records.empty"))
            notes.put_setting(database, class_id, name, value)

    def set_most_wins(self, n: int) -> None:
        """Let a winner play `n` games running. With 1, everyone rotates."""
        if n not in range(1, day.MAX_WINS + 1):
            raise RecordsError(say("records.wins", most=day.MAX_WINS))
        self.set_setting("most_wins", n)

    def today(self) -> Today:
        with self._open() as (database, class_id):
            return day.read_today(database, class_id)

    def change_plan(self, change: Callable[[Today], Plan]) -> None:
        """Store what `change` makes of the class as it is now, so that no other change is lost."""
        with self._open(write=True) as (database, class_id):
            today = day.read_today(database, class_id)
            notes.put_plan(database, class_id, today.planning(change(today)))

    def erase(self, child: str) -> None:
        """Delete a child, and leave no trace of them in the file or in a migration's copy."""
        with self.file.open(write=True) as database:
            self.file.erase_from_copies([child])
            homes = database.execute("SELECT class FROM children WHERE id = ?", (child,)).fetchall()
            database.execute("DELETE FROM children WHERE id = ?", (child,))
            for (class_id,) in homes:
                database.execute("REPLACE INTO erased VALUES (?)", (erasure_mark(child),))
                undo.forget(database)  # which may have their name
                day.forget_leavers(database, class_id)
            left = classes.read_classes(database)
        if len(left) > 1 or any(each.size for each in left):
            self.file.vacuum()
        elif homes:
            self.file.remove()

    def erase_all(self) -> None:
        """Delete every class."""
        with self.file.open(write=True) as database:
            self.file.erase_from_copies(None)
            for table in ("children", "classes", "erased", "undo"):
                database.execute(f"DELETE FROM {table}")
        self.file.remove()

    def backup(self) -> bytes:
        """A copy of the file, with every class, taken between writes."""
        with self.file.open(check=True) as database:
            if not rows.entries(database):
                raise RecordsError(say("records.empty"))
            return database.serialize()

    @contextmanager
    def _open(self, **how: Any) -> Iterator[tuple[Connection, int]]:
        with self.file.open(**how) as database:
            yield database, self._class_id or classes.class_in_use(database)

"""What a board needs of a store of children: a class's file, or a device at home."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Protocol

from kit.classroom.queue import Queue
from kit.classroom.today import Today
from kit.progress import ChildRecord

#: The id of a child, and what to merge into their record.
Change = tuple[str, ChildRecord]
QueueChange = Callable[[Today], Queue]


class Store(Protocol):
    """It never raises. What it cannot write it keeps, and writes when it can."""

    def today(self) -> Today: ...

    def record(self, child: str) -> ChildRecord: ...

    def update(self, changes: Sequence[Change], queue: QueueChange | None = None) -> None: ...


class ClassStore(Store, Protocol):
    @property
    def problem(self) -> str:
        """Why the file cannot be read or written at present, or nothing."""

    @property
    def gone(self) -> str:
        """What to tell a board that has had a class, if there is no file now."""


def with_changes(record: ChildRecord, child: str, changes: Iterable[Change]) -> ChildRecord:
    return reduce(ChildRecord.merged, (each for id, each in changes if id == child), record)

"""The class's file as the store of a notebook's board, which reads and writes it directly."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date

from kit.classroom.queue import Queue
from kit.classroom.records import Records, RecordsError
from kit.classroom.store import Change, with_changes
from kit.classroom.today import Today
from kit.progress import ChildRecord
from kit.words import say


class FileStore:
    """A `ClassStore` that reads the file again only when it has changed."""

    def __init__(self) -> None:
        self._file = Records()
        self._version: object = None  # of the file and the day, when `_today` was read
        self._today = Today()
        self._records: dict[str, ChildRecord] = {}
        self._unsaved: list[Change] = []
        self._read_fault = self._write_fault = ""

    @property
    def problem(self) -> str:
        return self._read_fault or self._write_fault

    @property
    def gone(self) -> str:
        return "" if self._file.path.exists() else say("records.gone", path=self._file.path)

    def today(self) -> Today:
        if (version := (self._file.file.version(), date.today())) != self._version:
            self._version, self._records, self._read_fault = version, {}, ""
            try:
                self._today = self._file.today() if version[0] else Today()
            except RecordsError as error:
                self._read_fault = str(error)
        return self._today

    def record(self, child: str) -> ChildRecord:
        if child not in self._records:
            stored = ChildRecord()
            with suppress(RecordsError):  # `today` says why
                stored = self._file.record(child)
            self._records[child] = with_changes(stored, child, self._unsaved)
        return self._records[child]

    def update(self, changes: Sequence[Change]) -> None:
        self._unsaved += changes
        self._version = None
        try:
            self._file.update(self._unsaved)
            self._unsaved, self._write_fault = [], ""
        except RecordsError as error:
            self._write_fault = str(error)
        self.today()  # now, so that the next tap need not wait for it

    def change_queue(self, change: Callable[[Today], Queue]) -> None:
        if change(today := self.today()) != today.queue:
            self._version = None
            with suppress(RecordsError):  # which loses no try
                self._file.change_queue(change)
        if self._unsaved:
            self.update([])

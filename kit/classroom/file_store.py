"""The class's file as the store of a notebook's board, which reads and writes it directly."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from kit.classroom.records import Records, RecordsError
from kit.classroom.store import Change, QueueChange, with_changes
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
        if (version := self._read_version()) != self._version:
            self._version, self._records, self._read_fault = version, {}, ""
            self._write_fault = self._write_fault if self._unsaved else ""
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

    def update(self, changes: Sequence[Change], queue: QueueChange | None = None) -> None:
        today = self.today()
        self._unsaved += changes
        self._records = {id: with_changes(own, id, changes) for id, own in self._records.items()}
        if self._unsaved or (queue and queue(today) != today.queue):
            try:
                self._today = self._file.update(self._unsaved, queue)
            except RecordsError as error:
                self._write_fault = str(error)
            else:  # so that the next tap need not read the file
                self._unsaved, self._write_fault, self._version = [], "", self._read_version()

    def _read_version(self) -> tuple[object, date]:
        return self._file.file.version(), date.today()

"""Moving the records to another machine, and erasing them."""

from typing import Any

from kit.classroom.records.file import MAX_BACKUP_BYTES
from kit.views.teacher.browser import Sheet, megabytes
from kit.views.teacher.desk import Desk, Eraser, box
from kit.views.teacher.markup import explained
from kit.words import say


class RecordsPart:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._where = Sheet()
        self._eraser = Eraser(desk, self._erase)
        self.file = desk.upload("teacher.merge.choose", self._merge, limit=MAX_BACKUP_BYTES)
        backup = desk.text(lambda: explained("teacher.backup"))
        merge = desk.text(lambda: explained("teacher.merge", megabytes=megabytes(MAX_BACKUP_BYTES)))
        download = desk.button("teacher.backup.download", desk.download_backup, "kit-main")
        self.box = box(
            "kit-halves",
            box("kit-card kit-stack", backup, download),
            box("kit-card kit-stack", merge, self.file),
            box("kit-card kit-stack", self._where, self._eraser.sheet),
        )

    def open(self, *_: Any) -> None:
        self._where.html = explained("teacher.where", path=self._desk.records.path)
        self._eraser.offer(say("teacher.erase.all"), say("teacher.erase.all.ask"))

    def _merge(self, data: bytes, _: str) -> None:
        merged = self._desk.records.merge(data)
        self._desk.go("class")
        children = say("teacher.children", n=merged.children)
        self._desk.tell(say("teacher.merge.done", children=children, n=merged.sittings))

    def _erase(self) -> None:
        self._desk.records.erase_all()
        self._desk.go("class")
        self._desk.tell(say("teacher.erase.all.done"))

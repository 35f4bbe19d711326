"""The "Records" tab: lists the classes, and backs up, merges and erases the records."""

from typing import Any

from kit.classroom.records.file import MAX_BACKUP_BYTES
from kit.views.parts.files import megabytes
from kit.views.parts.html_view import HtmlView
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.erase_button import EraseButton
from kit.views.teacher.markup import explained
from kit.views.teacher.sections.classes import ClassesCard
from kit.words import say

NAMED = 8


class RecordsSection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._classes = ClassesCard(context)
        self._where = HtmlView()
        self._erase_button = EraseButton(context, self._erase)
        self.file = context.upload("teacher.merge.choose", self._merge, limit=MAX_BACKUP_BYTES)
        backup = context.text(lambda: explained("teacher.backup"))
        merge = context.text(
            lambda: explained("teacher.merge", megabytes=megabytes(MAX_BACKUP_BYTES))
        )
        download = context.button("teacher.backup.download", context.download_backup, "kit-main")
        self.box = box(
            "kit-halves",
            box(
                "kit-stack",
                self._classes.view,
                box("kit-card kit-stack", self._where, self._erase_button.view),
            ),
            box(
                "kit-stack",
                box("kit-card kit-stack", backup, download),
                box("kit-card kit-stack", merge, self.file),
            ),
        )

    def open(self, *_: Any) -> None:
        self._where.html = explained("teacher.where", path=self._context.records.path)
        self._erase_button.reset(say("teacher.erase.all"), say("teacher.erase.all.ask"))
        self._classes.open()

    def _merge(self, data: bytes, _: str) -> None:
        merged = self._context.records.merge(data)
        self._context.go("class")
        children = say("teacher.children", n=merged.children)
        done = say("teacher.merge.done", children=children, n=merged.sittings)
        if changed := merged.new_pictures:
            names = ", ".join(changed[:NAMED]) + ("…" if len(changed) > NAMED else "")
            done += f" {say('teacher.merge.pictures', names=names)}"
        self._context.notice.inform(done)

    def _erase(self) -> None:
        self._context.records.erase_all()
        self._context.go("class")
        self._context.notice.inform(say("teacher.erase.all.done"))

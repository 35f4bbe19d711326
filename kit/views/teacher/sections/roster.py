"""The "Add children" tab: adds the children of a pasted or uploaded roster."""

from typing import Any

from kit.classroom import roster
from kit.views.parts.files import megabytes
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.markup import explained, heading, paragraph
from kit.words import say


class RosterSection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.paste = context.upload("teacher.roster.add", self._pasted, limit=roster.MAX_BYTES)
        context.translated(self.paste, prompt=lambda: say("teacher.roster.prompt"))
        self.file = context.upload(
            "teacher.roster.choose",
            lambda data, name: self._add(roster.read(data, name)),
            accept=".csv,.tsv,.txt,.xlsx",
            limit=roster.MAX_BYTES,
        )
        pasting = context.text(lambda: heading("teacher.roster.paste"))
        self.box = box(
            "kit-halves",
            box("kit-card kit-stack", pasting, self.paste),
            box(
                "kit-stack",
                box("kit-card kit-stack", context.text(_about_files), self.file),
                box("kit-card", context.text(lambda: explained("teacher.roster.again"))),
            ),
        )

    def open(self, *_: Any) -> None:
        """Do nothing, since this section shows nothing from the records."""

    def _pasted(self, data: bytes, _: str) -> None:
        self._add(roster.read_text(data.decode("utf-8")))
        self.paste.clear()

    def _add(self, pupils: tuple[roster.Pupil, ...]) -> None:
        added = self._context.records.add(pupils)
        self._context.go("class")
        known = f" {say('teacher.roster.known', n=added.known)}" if added.known else ""
        who = f" {say('roster.newcomers', names=', '.join(added.names))}" if added.names else ""
        self._context.notice.inform(say("teacher.roster.added", n=added.new) + known + who)


def _about_files() -> str:
    return explained("teacher.roster.file") + paragraph(
        "teacher.roster.limits", children=roster.MAX_CHILDREN, megabytes=megabytes(roster.MAX_BYTES)
    )

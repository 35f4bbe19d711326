"""The "Add children" tab: previews, and then adds, the children of a pasted or uploaded roster."""

from typing import Any

from kit.classroom import roster
from kit.classroom.importing import by_destination, what_was_added
from kit.classroom.records.classes import checked_name
from kit.views.parts.files import megabytes
from kit.views.teacher.boxes import box, set_visible
from kit.views.teacher.context import Context
from kit.views.teacher.markup import explained, heading, paragraph
from kit.views.teacher.sections.preview import Preview, question_of_name, question_of_numbers
from kit.words import say


class RosterSection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.paste = context.upload("teacher.roster.check", self._pasted, limit=roster.MAX_BYTES)
        context.translated(self.paste, prompt=lambda: say("teacher.roster.prompt"))
        self.file = context.upload(
            "teacher.roster.choose",
            lambda data, name: self._start(roster.read(data, name), is_pasted=False),
            accept=".csv,.tsv,.txt,.xlsx",
            limit=roster.MAX_BYTES,
        )
        pasting = context.text(lambda: heading("teacher.roster.paste"))
        self._sources = box(
            "kit-halves",
            box("kit-card kit-stack", pasting, self.paste),
            box(
                "kit-stack",
                box("kit-card kit-stack", context.text(_about_files), self.file),
                box("kit-card", context.text(lambda: explained("teacher.roster.again"))),
            ),
        )
        self._preview: Preview | None = None
        self._is_pasted = False
        self._view = context.view(self._press)
        self._view.add_class("kit-preview")
        self.box = box("kit-stack", self._sources, self._view)

    def open(self, *_: Any) -> None:
        """Show the list that is being checked, or else the ways to load one."""
        self._view.html = self._preview.html() if self._preview else ""
        set_visible(self._sources, not self._preview)

    def _pasted(self, data: bytes, _: str) -> None:
        self._start(roster.read_text(data.decode("utf-8")), is_pasted=True)

    def _start(self, class_list: roster.ClassList, is_pasted: bool) -> None:
        self._preview, self._is_pasted = Preview(class_list, self._context.records), is_pasted
        self._context.go("roster")

    def _press(self, *press: Any) -> None:
        if not (preview := self._preview):  # a second click, after the first has closed it
            return
        match press:
            case "tick", index:
                preview.tick(index)
            case "choose", sheet, column, use:
                preview.choose(sheet, column, use)
            case ("columns",):
                preview.show_columns()
            case ("more",):
                preview.show_more()
            case ("cancel",):
                self._preview = None
                self._context.go("roster")
            case "class", name:
                preview.tick_class(name)
            case "split", is_split:
                preview.split(is_split)
            case ("ask_name",):
                self._view.html = preview.html(question_of_name())
                return
            case "new_class", name:
                self._add({checked_name(name): preview.pupils()}, by_name=False)
            case "add", *same_children:
                records = self._context.records
                lists = by_destination(records, preview.classes()) or {"": preview.pupils()}
                count = sum(records.would_double(pupils, name) for name, pupils in lists.items())
                if count and not same_children:
                    self._view.html = preview.html(question_of_numbers(count))
                    return
                self._add(lists, by_name=any(same_children))
        self.open()

    def _add(self, lists: dict[str, list[roster.Pupil]], by_name: bool) -> None:
        context = self._context
        added = context.records.add_to_classes(lists, by_name=by_name)
        self._preview = None
        if self._is_pasted:
            self.paste.clear()
        if first := next(iter(added)):
            context.choose_class(context.records.classes.named(first).id)
        context.go("class")
        context.notice.inform(" ".join(what_was_added(name, each) for name, each in added.items()))


def _about_files() -> str:
    return explained("teacher.roster.file") + paragraph(
        "teacher.roster.limits", children=roster.MAX_CHILDREN, megabytes=megabytes(roster.MAX_BYTES)
    )

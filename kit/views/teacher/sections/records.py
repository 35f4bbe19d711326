"""The "Records" tab: lists the classes, and backs up, merges and erases the records."""

from html import escape
from typing import Any

from kit.classroom.records.classes import SchoolClass
from kit.classroom.records.file import MAX_BACKUP_BYTES
from kit.views.parts.files import megabytes
from kit.views.parts.html_view import HtmlView
from kit.views.parts.markup import button, words
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.erase_button import EraseButton
from kit.views.teacher.markup import choices, explained, listed, text_form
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


class ClassesCard:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._asking: int | None = None  # for the name of this class, or with 0 of a new one
        self.view = context.view(self._press).add_class("kit-card")

    def open(self) -> None:
        self._asking = None
        self._show()

    def _show(self) -> None:
        everyone = self._context.records.classes.all()
        lines = [self._line(each) for each in everyone]
        add = choices(button(words("classes.add"), "ask", 0))
        last = _name_form("") if self._asking == 0 else add
        self.view.html = (
            explained("teacher.classes") + listed(lines, "kit-lines kit-classes") + last
        )

    def _line(self, each: SchoolClass) -> str:
        if each.id == self._asking:
            return _name_form(each.name)
        about = words("teacher.children", n=each.size)
        about += f" · {words('classes.archived')}" if each.is_archived else ""
        actions = ["open"] * each.is_archived + ["ask"] + ["move"] * bool(each.size)
        actions.append("restore" if each.is_archived else "archive")
        buttons = "".join(
            button(
                escape(text),
                action,
                each.id,
                label=say("classes.about", name=each.title, text=text),
            )
            for action in actions
            for text in [say(f"classes.button.{action}")]
        )
        return (
            f"<div><b><bdi>{escape(each.title)}</bdi></b><div>{about}</div></div>{choices(buttons)}"
        )

    def _press(self, *press: Any) -> None:
        context, classes = self._context, self._context.records.classes
        match press:
            case "ask", class_id:
                self._asking = class_id
                self._show()
            case "name", name if self._asking:
                classes.rename(self._asking, name)
                context.go("records")
            case "name", name:
                context.choose_class(classes.add(name))
                context.go("roster")
                context.notice.inform(say("classes.added"))
            case "archive", class_id if context.records.of(class_id).today().has_lesson:
                context.notice.alert(say("classes.in_lesson"))
            case "archive" | "restore" as action, class_id:
                classes.archive(class_id, action == "archive")
                if action == "archive" and class_id == context.class_id:
                    context.choose_class(classes.in_use())
                context.go("records")
            case "open" | "move" as action, class_id:
                context.choose_class(class_id)
                context.go("class" if action == "open" else "move")
            case _:
                self.open()


def _name_form(name: str) -> str:
    return text_form("name", say("classes.name"), name, say("classes.save"), "cancel")

"""The "Records" tab: lists the classes, and backs up, merges and erases the records."""

from typing import Any

from kit.classroom.records.file import MAX_BACKUP_BYTES
from kit.classroom.records.merge import merging
from kit.classroom.records.undo import UNDO
from kit.pages.page import megabytes
from kit.pages.teacher.section import Proposal, Section
from kit.words import say


class RecordsSection(Section):
    def open(self, *_: Any) -> None:
        self.renaming, self.is_adding, self.erasing = 0, False, 0

    def press(self, *press: Any) -> None:
        context, classes = self.context, self.records.classes
        match press:
            case "renaming", int(class_id):
                self.renaming = class_id
            case "rename", int(class_id), str(name), _:
                classes.rename(class_id, name)
                self.renaming = 0
            case "adding", is_adding:
                self.is_adding = bool(is_adding)
            case "add", {"name": name} if self.is_adding:
                context.choose_class(classes.add(name))
                self.go("roster")
                self.page.inform(say("classes.added"))
            case "archive", class_id if self.records.of(class_id).today().has_lesson:
                self.page.alert(say("classes.in_lesson"))
            case "archive" | "restore" as action, class_id:
                classes.archive(class_id, action == "archive")
                if action == "archive" and class_id == context.class_id:
                    context.choose_class(classes.in_use())
            case "open" | "move" as action, class_id:
                context.choose_class(class_id)
                self.go("class" if action == "open" else "move")
            case "merge", data, _:
                self._merge(data)
            case ("undo",):
                context.propose(Proposal(UNDO, ("records",)))
            case "erase", 3 if self.erasing == 2:
                self.records.erase_all()
                self.go("class")
                self.page.inform(say("teacher.erase.all.done"))
            case "erase", 0 | 1 | 2 as step:
                self.erasing = step

    def values(self) -> dict[str, Any]:
        values = {
            "classes": (),
            "can_undo": False,
            "most": MAX_BACKUP_BYTES,
            "megabytes": megabytes,
        }
        with self.page.guard():  # damaged records still show where they are
            values |= {"classes": self.context.now.classes, "can_undo": self.records.can_undo()}
        return values

    def _merge(self, data: bytes) -> None:
        def then() -> None:
            if is_empty:  # so all that is here is in that file
                self.page.send({"type": "opened"})

        is_empty = not self.records.file.has_bytes()
        self.context.propose(Proposal(merging(data), ("records",), lambda _: is_empty, then))

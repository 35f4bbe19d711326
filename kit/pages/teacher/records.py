"""The "Records" tab: lists the classes, and backs up, merges and erases the records."""

from typing import Any

from kit.classroom.records.file import MAX_BACKUP_BYTES
from kit.pages.page import megabytes
from kit.pages.teacher.section import Section
from kit.words import say

NAMED = 8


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
            case "erase", 3 if self.erasing == 2:
                self.records.erase_all()
                self.go("class")
                self.page.inform(say("teacher.erase.all.done"))
            case "erase", 0 | 1 | 2 as step:
                self.erasing = step

    def values(self) -> dict[str, Any]:
        classes: Any = ()
        with self.page.guard():  # damaged records still show where they are
            classes = self.context.now.classes
        return {"classes": classes, "most": MAX_BACKUP_BYTES, "megabytes": megabytes}

    def _merge(self, data: bytes) -> None:
        was_empty = not self.records.file.has_bytes()
        merged = self.records.merge(data)
        self.go("class")
        children = say("teacher.children", n=merged.children)
        done = say("teacher.merge.done", children=children, n=merged.sittings)
        if changed := merged.new_pictures:
            names = ", ".join(changed[:NAMED]) + ("…" if len(changed) > NAMED else "")
            done += f" {say('teacher.merge.pictures', names=names)}"
        self.page.inform(done)
        if was_empty:  # so all that is here is in that file
            self.page.send({"type": "saved"})

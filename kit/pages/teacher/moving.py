"""Moves children, with their history, to another class or to next year's."""

from typing import Any

from kit.pages.teacher.section import Section
from kit.words import say


class MoveSection(Section):
    under = "records"

    def open(self, *children: Any) -> None:
        self.chosen = set(children)

    def press(self, *press: Any) -> None:
        match press:
            case "child", child:
                self.chosen ^= {child}
            case ("all",):
                self.chosen = {child.id for child in self.records.children()}
            case "to", int(class_id) if self.chosen:
                self._move(class_id)
            case "new", {"name": name} if self.chosen:
                self._move(self.records.classes.add(name))

    def _move(self, class_id: int) -> None:
        changed = self.records.classes.move(list(self.chosen), class_id)
        self.context.choose_class(class_id)
        self.go("class")
        pictures = f" {say('teacher.merge.pictures', names=', '.join(changed))}" if changed else ""
        self.page.inform(say("move.done", n=len(self.chosen)) + pictures)

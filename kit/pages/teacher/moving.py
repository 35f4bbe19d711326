"""Moves children, with their history, to another class, and joins two entries for one child."""

from typing import Any

from kit.classroom.records.enrolling import joining, moving
from kit.pages.teacher.section import Proposal, Section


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
            case ("to", int(where)) | ("new", {"name": str(where)}) if self.chosen:
                self.context.propose(Proposal(moving(self.chosen, where), ("move", *self.chosen)))


class JoinSection(Section):
    under = "class"

    def open(self, *values: Any) -> None:
        self.child = values[0]

    def press(self, *press: Any) -> None:
        match press:
            case "with", str(other):
                self.context.propose(Proposal(joining(self.child, other), ("join", self.child)))

    def values(self) -> dict[str, Any]:
        now = self.context.now
        child = next((each for each in now.today.children if each.id == self.child), None)
        if not child:
            self.go("class")
        own_first = sorted(now.classes, key=lambda each: each.id != self.context.class_id)
        others = ((each.title, self.records.of(each.id).children()) for each in own_first)
        return {
            "child": child,
            "classes": [(t, [c for c in own if c != child]) for t, own in others],
        }

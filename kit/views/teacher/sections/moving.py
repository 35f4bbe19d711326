"""Moves children, with their history, to another class or to next year's."""

from typing import Any

from kit.views.parts.markup import button, words
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.markup import choices, explained, heading, listed, named, text_form
from kit.words import say


class MoveSection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._chosen: set[str] = set()
        self._who, self._where = views = [
            context.view(self._press).add_class("kit-card") for _ in range(2)
        ]
        self.box = box("kit-halves", *views)

    def open(self, *children: Any) -> None:
        self._chosen = set(children)
        self._show()

    def _show(self) -> None:
        context = self._context
        chips = [
            button(named(child), "child", child.id, on=child.id in self._chosen)
            for child in context.records.today().children
        ]
        everyone = choices(
            button(words("move.all"), "all") + button(words("today.cancel"), "cancel")
        )
        self._who.html = explained("move.who") + listed(chips, "kit-toggles") + everyone
        others = (each for each in context.records.classes.active() if each.id != context.class_id)
        buttons = "".join(
            button(words("move.to", name=each.title), "to", each.id, kind="kit-main")
            for each in others
        )
        form = text_form("new", say("move.new"), "", say("move.new.save"), is_main=not buttons)
        where = heading("move.where") + choices(buttons) + form
        self._where.html = where if self._chosen else ""

    def _press(self, *press: Any) -> None:
        records = self._context.records
        match press:
            case "child", child:
                self._chosen ^= {child}
            case ("all",):
                self._chosen = {child.id for child in records.children()}
            case "to", class_id:
                self._move(class_id)
            case "new", name if self._chosen:
                self._move(records.classes.add(name))
            case _:
                self._context.go("class")
        self._show()

    def _move(self, class_id: int) -> None:
        context, moved, self._chosen = self._context, list(self._chosen), set()
        changed = context.records.classes.move(moved, class_id)
        context.choose_class(class_id)
        context.go("class")
        pictures = f" {say('teacher.merge.pictures', names=', '.join(changed))}" if changed else ""
        context.notice.inform(say("move.done", n=len(moved)) + pictures)

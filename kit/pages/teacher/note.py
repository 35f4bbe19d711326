"""Noting tries as they are seen, on a phone: the child, the card, and how it went."""

from datetime import date
from typing import Any, NamedTuple
from uuid import uuid4

from kit.classroom.overview.small_groups import teaching_groups
from kit.pages.teacher.marks import marks_of, saved_marks
from kit.pages.teacher.seen import SeenSection, padded
from kit.progress import ChildRecord, Try
from kit.progress.noted import noted_on, with_noted, without_try
from kit.words import say

MOST_TO_UNDO = 30


class Noted(NamedTuple):
    child: str
    sitting: str
    place: int
    made: Try


class NoteSection(SeenSection):
    """A group is kept as it was chosen, so that no child leaves it because of a try."""

    def open(self, *values: Any) -> None:
        game, group, members, noted = padded(values, "", "", [], [])
        self._game, self.group, self._members = game, str(group), list(members)
        self.noted = [Noted(each[0], each[1], each[2], Try(*each[3])) for each in noted]
        self.child, self.column = "", -1
        self.key = uuid4().hex  # of the next try, which a double tap must not note twice
        self._used: set[str] = set()

    def press(self, *press: Any) -> None:
        match press:
            case "game", str(game):
                self._game, self.column = game, -1
            case "group", str(name):
                children = teaching_groups(self.context.now.rows).get(name, ())
                self._members, self.child = [child.id for child in children], ""
                self.group = name if children else ""
            case "child", str(child):
                self.child = child
            case "card", int(column):
                self.column = column
            case "saw", str(key), str(child), game, int(column), str(mark) if key not in self._used:
                self._note(child, game, column, mark)
                self._used.add(key)
            case "undo", str(key) if key not in self._used and self.noted:
                child, sitting, place, made = self.noted[-1]
                self.records.revise([child], lambda _, own: without_try(own, sitting, place, made))
                self.noted.pop()
                self._used.add(key)
            case _:
                return
        if self.key in self._used:
            self.key = uuid4().hex
        self.keep("note", self._game, self.group, self._members, self.noted)

    def values(self) -> dict[str, Any]:
        now, game = self.context.now, self.game_named(self._game)
        self._game = game
        members = self._members or now.today.present
        rows = [row for row in now.rows if row.child.id in members]
        children = {row.child.id: row.child for row in now.rows}
        self.noted = [each for each in self.noted if each.child in children]
        return {
            "game": game,
            "groups": dict.fromkeys(filter(None, [*teaching_groups(now.rows), self.group])),
            "rows": [(r.child, saved_marks(self.record_of(r), game, date.today())) for r in rows],
            "columns": marks_of(game),
            "children": children,
        }

    def _note(self, child: str, name: object, column: int, mark: str) -> None:
        game, today = self.game_named(name), date.today()
        if not (made := dict(enumerate(marks_of(game).values())).get(column, {}).get(mark)):
            return
        found = []

        def add(child: str, record: ChildRecord) -> ChildRecord:
            record = with_noted(record, child, game, today, (made,))
            sitting = noted_on(record, game, today)[-1]
            found.append(Noted(child, sitting.sitting, len(sitting.tries) - 1, sitting.tries[-1]))
            return record

        self.records.revise([child], add)
        self.noted, self.child = [*self.noted, *found][-MOST_TO_UNDO:], ""
        if not found:
            self.page.alert(say("teacher.child.gone"))

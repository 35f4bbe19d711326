"""A class's observation sheet, copied mark by mark and saved at once.

Until then a child's marks are a note on them, so a reload or another tab finds the same sheet.
"""

from collections.abc import Callable
from typing import Any

from kit.pages.teacher.marks import marks_of, saved_marks
from kit.pages.teacher.seen import SeenSection, padded
from kit.progress import ChildRecord, Evidence, Try
from kit.progress.away import letters_of
from kit.progress.noted import noted_on, with_noted, without_try
from kit.rules.base import GameId
from kit.words import say

ROWS = 30  # as on paper
MOST_IN_A_BOX = 20


class GridSection(SeenSection):
    def open(self, *values: Any) -> None:
        self._game, day, self.first = padded(values, "", "", 0)
        #: What the last save added for each child: the sitting, and the marks in each box.
        self.last_saved: dict[str, tuple[Evidence, list[str]]] = {}
        self.choose_day(day)

    def press(self, *press: Any) -> None:
        match press:
            case "game", str(game):
                self._game, self.last_saved = game, {}
            case "day", str(text), _:
                self.choose_day(text)
            case "first", int(first):
                self.first = first
            case "mark", game, str(child), int(column), str(mark):
                self._change(self.game_named(game), child, column, lambda box: box + mark)
            case "rub", game, str(child), int(column), str(was):
                self._change(
                    self.game_named(game), child, column, lambda b: b[:-1] if b == was else b
                )
            case "save", game:
                self._save(self.game_named(game))
            case ("unsave",):
                self.records.revise(self.last_saved, self._unsaved)
                self.last_saved = {}
            case "clear", game:
                name = _draft(self.game_named(game))
                self.records.set_note(self.records.notes(name), name, None)
        self.keep("grid", self._game, self.earlier, self.first)

    def values(self) -> dict[str, Any]:
        self._game = game = self.game_named(self._game)
        rows, drafts = self.as_listed, self.records.notes(_draft(game))
        self.first = self.first if self.first in range(len(rows)) else 0
        boxes = {row.child.id: _boxes(game, drafts.get(row.child.id)) for row in rows}
        return {
            "game": game,
            "columns": marks_of(game),
            "letters": letters_of(game),
            "rows": [
                (row.child, boxes[row.child.id], saved_marks(self.record_of(row), game, self.day))
                for row in rows[self.first : self.first + ROWS]
            ],
            "pages": range(0, len(rows), ROWS),
            "unsaved": sum(len(box) for own in boxes.values() for box in own),
        }

    def _change(self, game: GameId, child: str, column: int, change: Callable[[str], str]) -> None:
        def revised(_: str, record: ChildRecord) -> ChildRecord:
            old = enumerate(_boxes(game, record.note(_draft(game))))
            boxes = [change(box) if n == column else box for n, box in old]
            if any(len(box) > MOST_IN_A_BOX for box in boxes[column : column + 1]):
                self.page.alert(say("grid.full", most=MOST_IN_A_BOX))
                return record
            return _with_boxes(record, game, boxes)

        self.records.revise([child], revised)

    def _save(self, game: GameId) -> None:
        saved = {}

        def revised(child: str, record: ChildRecord) -> ChildRecord:
            boxes = _boxes(game, record.note(_draft(game)))
            if any(boxes):
                record = with_noted(record, child, game, self.day, _tries(game, boxes))
                saved[child] = noted_on(record, game, self.day)[-1], boxes
            return _with_boxes(record, game, [])

        self.records.revise(self.records.notes(_draft(game)), revised)
        self.last_saved = saved or self.last_saved
        n = sum(len(box) for _, boxes in saved.values() for box in boxes)
        self.page.inform(say("grid.saved", n=n) if n else say("grid.nothing"))

    def _unsaved(self, child: str, record: ChildRecord) -> ChildRecord:
        """Turn the last save's tries back into marks."""
        sitting, boxes = self.last_saved[child]
        game, added = sitting.game, sum(map(len, boxes))
        for place, made in [*enumerate(sitting.tries)][-added:][::-1]:
            record = without_try(record, sitting.sitting, place, made)
        both = zip(boxes, _boxes(game, record.note(_draft(game))), strict=True)
        return _with_boxes(record, game, [old + new for old, new in both])


def _tries(game: GameId, boxes: list[str]) -> tuple[Try, ...]:
    columns = zip(marks_of(game).values(), boxes, strict=True)
    return tuple(marks[mark] for marks, box in columns for mark in box)


def _with_boxes(record: ChildRecord, game: GameId, boxes: list[str]) -> ChildRecord:
    return record.merged(record.noting({_draft(game): " ".join(boxes) if any(boxes) else None}))


def _draft(game: GameId) -> str:
    return f"sheet {game}"


def _boxes(game: GameId, note: object) -> list[str]:
    """Return the marks in each column. Whatever is no mark of its column is dropped."""
    written = dict(enumerate(str(note or "").split(" ")))
    columns = enumerate(marks_of(game).values())
    return ["".join(filter(marks.__contains__, written.get(n, ""))) for n, marks in columns]

"""A class list as the kit has read it, with the teacher's corrections, before anything is saved."""

from dataclasses import replace
from typing import Any

from kit.classroom.importing import class_of, classes_in
from kit.classroom.records.identity import plain
from kit.classroom.roster import ClassList, Pupil, RosterError, Row, names
from kit.classroom.roster.pupil import MAX_NAME
from kit.classroom.roster.questions import CHOICES, Question
from kit.words import say

ROWS_AT_A_TIME = 200


class Preview:
    uses = CHOICES["column"]

    def __init__(self, class_list: ClassList) -> None:
        self.class_list = class_list
        self.is_split = True  # into the list's own classes, if it has several
        # By sheet and place, so that her corrections outlast an answer.
        self._ticks: dict[object, bool] = {}
        self._edits: dict[object, Pupil] = {}
        self._asked = dict(class_list.questions)
        self.shown, self.is_editing = ROWS_AT_A_TIME, False
        self.shows_columns = bool(class_list.doubt()) or not self._ticked()

    def press(self, *press: Any) -> None:
        found = self.class_list
        match press:
            case "tick", int(index) if index < len(found.rows):
                row = found.rows[index]
                self._ticks[row.sheet, row.place] = not self.is_ticked(row)
            case "class", name:  # untick its children, or if none is ticked, tick them
                kept = self.rows(are_left_out=False)
                own = [row for _, row in kept if plain(class_of(row)) == plain(name)]
                tick = not any(map(self.is_ticked, own))
                self._ticks |= {(row.sheet, row.place): tick for row in own}
            case "name", int(index), str(name), _ if index < len(found.rows):
                self._edit(found.rows[index], names.tidy(name))
            case "choose", sheet, column, use if use in self.uses:
                # A column that was asked about has one answer, wherever she gives it.
                own, shared, _ = found.sheets[sheet].keys(column)
                is_asked = shared in self._asked and own not in found.answers
                found.answer({shared if is_asked and found.sheets[sheet].is_wanted else own: use})
            case "answer_all", kind, choice:
                asks = found.questions.items()
                found.answer({k: choice for k, q in asks if q.kind == kind and choice in q.choices})
            case "answer", kind, subject, choice if choice in CHOICES[kind]:
                found.answer({(kind, subject): choice})
            case "split", is_split:
                self.is_split = is_split
            case ("columns",):
                self.shows_columns = not self.shows_columns
            case ("edit",):
                self.is_editing = not self.is_editing
            case ("more",):
                self.shown += ROWS_AT_A_TIME
        self._asked |= found.questions

    def questions(self) -> list[tuple[Question, str]]:
        """Return each open question, and each that she has answered with its answer."""
        found = self.class_list
        asked = (each for each in self._asked if each in found.questions or each in found.answers)
        return [(self._asked[key], found.answers.get(key, "")) for key in asked]

    def rows(self, *, are_left_out: bool) -> list[tuple[int, Row]]:
        rows = enumerate(map(self._edited, self.class_list.rows))
        return [(index, row) for index, row in rows if bool(row.reason) == are_left_out]

    def is_ticked(self, row: Row) -> bool:
        return bool(row.pupil) and self._ticks.get((row.sheet, row.place), not row.reason)

    def pupils(self) -> list[Pupil]:
        """Return the children who are ticked, or nobody while a question is open."""
        if self.class_list.doubt() or self.class_list.questions:
            return []
        return [row.pupil for row in self._ticked() if row.pupil]

    def named_class(self) -> str:
        """Return the one class that the list names, as it would be stored, or else nothing."""
        return next(iter(self._offered())) if self.class_list.named_class() else ""

    def classes(self) -> dict[str, list[Pupil]]:
        """Return the ticked children by class, or nothing if they all go in one."""
        is_split = self.is_split and len(self._offered()) > 1
        return classes_in(self._ticked()) if is_split and self.pupils() else {}

    def class_choices(self) -> list[tuple[str, int, bool]]:
        """Return each class of the list: its name, its size and its tick."""
        offered, ticked = self._offered(), {plain(name) for name in classes_in(self._ticked())}
        return [(n, len(offered[n]), plain(n) in ticked) for n in offered]

    def _edit(self, row: Row, name: str) -> None:
        if len(name) > MAX_NAME or names.is_blank(name):
            raise RosterError(say("roster.edit.refused", most=MAX_NAME))
        if row.pupil:
            self._edits[row.sheet, row.place] = names.respelt(row.pupil, name)

    def _edited(self, row: Row) -> Row:
        if row.pupil and (edit := self._edits.get((row.sheet, row.place))):
            return replace(row, pupil=replace(edit, number=row.pupil.number))
        return row

    def _ticked(self) -> list[Row]:
        return [self._edited(row) for row in self.class_list.rows if self.is_ticked(row)]

    def _offered(self) -> dict[str, list[Pupil]]:
        return classes_in(row for row in self.class_list.rows if not row.reason)

"""A class list as it was read: its sheets, and each row as a child or as left out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from kit.classroom.roster.columns import Column, account
from kit.classroom.roster.garbled import refuse_garbled
from kit.classroom.roster.headings import is_not_about_children
from kit.classroom.roster.pupil import MAX_CHILDREN, Line, Pupil, RosterError, Row, too_many
from kit.classroom.roster.questions import Answers, Key
from kit.classroom.roster.sheet import sheet_of
from kit.classroom.roster.table import Table
from kit.words import say


class ClassList:
    """Holds the `sheets`, the `columns` of each, their `rows` and the open `questions`."""

    def __init__(self, lines_by_sheet: Mapping[str, Sequence[Line]]) -> None:
        found = [sheet_of(title, lines) for title, lines in lines_by_sheet.items() if lines]
        if not found:
            raise RosterError(say("roster.empty"))
        wanted = [sheet for sheet in found if not is_not_about_children(sheet.title)] or found
        wanted = [sheet for sheet in wanted if sheet.heading is not None] or wanted
        self._found = [replace(sheet, is_wanted=sheet in wanted) for sheet in found]
        self.answers: dict[Key, str] = {}
        self.answer({})

    def __iter__(self) -> Iterator[Pupil]:
        """The children. Raises `RosterError` if there are none, or while anything is in doubt."""
        asks = self.questions.values()
        if asked := self.doubt() or "\n".join(f"{each.text} {each.examples}" for each in asks):
            raise RosterError(asked)
        if all(row.reason for row in self.rows):
            raise RosterError(say("roster.empty"))
        return iter(_children(self.rows))

    def answer(self, given: Mapping[Key, str]) -> None:
        """Take the teacher's answers, and read the list again."""
        answers = Answers(self.answers | dict(given))
        sheets = [sheet.answered(answers.given) for sheet in self._found]
        rows: list[Row] = []
        columns: list[list[Column]] = []
        for sheet in sheets:
            table = Table(sheet, answers)
            refuse_garbled(sheet, table.children)
            rows += _without_repeats(table.rows, _children(rows))
            if len(_children(rows)) > MAX_CHILDREN:
                raise too_many()
            columns.append(list(account(sheet, table.children, answers)))
        self.sheets, self.columns, self.rows = sheets, columns, _numbered_once(rows)
        self.answers, self.questions, self.asked = dict(answers.given), answers.open, answers.asked

    def doubt(self) -> str:
        """Why the names' columns must be chosen by the teacher, or nothing if they need not."""
        for sheet in self.sheets:
            if sheet.is_wanted and sheet.doubt:
                problem = say(f"roster.doubt.{sheet.doubt.why}", line=sheet.doubt.line)
                in_sheet = say("roster.in_sheet", sheet=sheet.title, problem=problem)
                return in_sheet if len(self.sheets) > 1 else problem
        return ""

    def named_class(self) -> str:
        """The class that a column gives for every child, or else nothing."""
        groups = [row.group for row in self.rows if not row.reason]
        titles = {sheet.title for sheet in self.sheets if not sheet.columns("group")}
        is_one = len({group.casefold().rstrip(".") for group in groups}) == 1
        return groups[0] if is_one and groups[0] not in titles else ""


def _children(rows: Sequence[Row]) -> list[Pupil]:
    return [row.pupil for row in rows if row.pupil and not row.reason]


def _without_repeats(rows: Sequence[Row], earlier: Sequence[Pupil]) -> Iterator[Row]:
    """A sheet's rows. One that mostly repeats the earlier sheets adds only its new names."""
    own = _children(rows)
    repeated = Counter(pupil.name for pupil in earlier) & Counter(pupil.name for pupil in own)
    if 2 * repeated.total() <= min(len(own), len(earlier)):
        repeated.clear()
    numbered = {pupil.name for pupil in earlier if pupil.number}
    for row in rows:
        pupil = None if row.reason else row.pupil
        if pupil and repeated[pupil.name] and not (pupil.number and pupil.name in numbered):
            repeated[pupil.name] -= 1
            row = replace(row, reason="repeat")
        yield row


def _numbered_once(rows: Sequence[Row]) -> list[Row]:
    """The rows, leaving out each that has the name and the number of an earlier one."""
    seen: set[Pupil] = set()
    once = []
    for row in rows:
        if row.pupil and row.pupil.number and not row.reason:
            once.append(replace(row, reason="repeat") if row.pupil in seen else row)
            seen.add(row.pupil)
        else:
            once.append(row)
    return once

"""Makes a row of each line of a sheet: a child, or what was left out and why."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from kit.classroom.roster import headings, names, shapes
from kit.classroom.roster.name_cells import NameCells, joined
from kit.classroom.roster.pupil import MAX_NAME, Line, Pupil, Reason, Row
from kit.classroom.roster.questions import CHOICES, Answers
from kit.classroom.roster.sheet import Sheet

SHOWN = 60
MOST_TITLES = 9


class Table:
    """Holds a sheet's `rows`, and the lines of its `children` that no question hangs over."""

    def __init__(self, sheet: Sheet, answers: Answers) -> None:
        self._sheet, self._answers = sheet, answers
        self._labels: dict[int, str] = {}  # by the index of a line, as are the next two
        self._statuses: dict[int, str] = {}
        self._reasons = [self._not_data(index) for index in range(len(sheet.lines))]
        in_doubt = set() if sheet.doubt or not self._kept() else self._read_odd_lines()
        self._read_statuses()
        self.children = [sheet.lines[index] for index in self._kept() if index not in in_doubt]
        self.rows: list[Row] = []
        rows = self._rows(NameCells(sheet, self.children, answers))
        for has_no_name, run in groupby(rows, lambda row: row.reason == "no_name"):
            first, *rest = run
            if has_no_name and rest:
                self.rows.append(replace(first, pupil=None, last_line=rest[-1].line))
            else:
                self.rows += [first, *rest]
        self.rows = _without_false_numbers(self.rows)

    def _kept(self) -> list[int]:
        return [index for index, reason in enumerate(self._reasons) if not reason]

    def _not_data(self, index: int) -> Reason | None:
        sheet, line = self._sheet, self._sheet.lines[index]
        if not sheet.is_wanted:
            return "sheet"
        if line.filled == sheet.headings.filled:  # a report has a copy on each page
            return "heading"
        titles = sheet.lines[: min(sheet.first, MOST_TITLES)]
        if index < sheet.first or any(line.cells == title.cells for title in titles):
            return "title"
        if names.is_remark(line.filled) or headings.is_label(line.filled[0]):
            return "remark"
        return None if joined(line, sheet.named) else "no_name"

    def _read_odd_lines(self) -> set[int]:
        """Ask about each odd line, and each label between children. Return those unanswered."""
        sheet, kept, reasons = self._sheet, self._kept(), self._reasons
        odd = set() if sheet.is_export else shapes.odd_lines(sheet, kept)
        in_doubt, part, label = set(), "", ""
        for index in range(kept[0], kept[-1] + 1):
            line = sheet.lines[index]
            key = "line", sheet.line_subject(index)
            can_head = len(line.filled) == 1 and index < kept[-1]
            is_odd = index in odd and (can_head or part != "skip_below")
            is_label = can_head and shapes.is_label(sheet, index, reasons[index])
            if is_odd or is_label or key in self._answers.given:
                choices = CHOICES["line"][bool(reasons[index]) : None if can_head else 2]
                answer = self._answers.to(key, "line", [_start_of(line)], choices)
                if not answer:
                    in_doubt.add(index)
                else:
                    reasons[index] = None if answer == "child" else "told"
                if answer == "class" and not self._labels:  # so those above are a class too
                    self._labels = dict.fromkeys(range(index), shapes.title(sheet, kept[0]))
                if answer in ("class", "skip_below"):
                    part, label = answer, line.filled[0].rstrip(" :")
            if part == "class":
                self._labels[index] = label
            elif part == "skip_below":
                reasons[index] = reasons[index] or "told"
        return in_doubt

    def _read_statuses(self) -> None:
        """Leave out adults and leavers, and ask about each role or status that is not known."""
        sheet = self._sheet
        for at in sheet.columns("status", "filled", "group"):
            reason: Reason = "told" if sheet.uses[at] == "filled" else "status"
            kept, having = self._kept(), dict[str, list[int]]()
            for index in kept:
                having.setdefault(sheet.lines[index].at(at)[:MAX_NAME], []).append(index)
            for value, own in having.items():
                if not self._stays(at, value, own, is_everyones=own == kept):
                    for index in own:
                        self._reasons[index], self._statuses[index] = reason, value

    def _stays(self, column: int, value: str, own: list[int], is_everyones: bool) -> bool:
        sheet = self._sheet
        if sheet.uses[column] == "filled":
            return not value
        if sheet.uses[column] == "group":
            return is_everyones or not headings.is_not_about_children(value)
        key = "value", f"{sheet.subject(column)}: {value}".strip()
        # "Yes" under "Left" is not "Yes" under "Active".
        is_plain = headings.about(sheet.headings.at(column)) == "status" or sheet.heading is None
        known = headings.is_a_pupils(value) if is_plain else None
        if key not in self._answers.given and (known is not None or is_everyones):
            return known is not False
        called = (names.without_note(joined(sheet.lines[index], sheet.named)) for index in own)
        return self._answers.to(key, "value", called) != "skip"

    def _rows(self, cells: NameCells) -> Iterator[Row]:
        sheet = self._sheet
        for index, (line, reason) in enumerate(zip(sheet.lines, self._reasons, strict=True)):
            row = Row(sheet.title, line.number, (index, 0), _start_of(line), reason=reason)
            row = replace(row, group=self._group(index), status=self._statuses.get(index, ""))
            if not (pupils := list(cells.pupils(line))):
                row, pupils = replace(row, reason=reason or "no_name"), _any_name(line)
            if not pupils:
                yield row
            for nth, pupil in enumerate(pupils[:1] if reason in ("heading", "title") else pupils):
                if len(pupil.name) > MAX_NAME:
                    yield replace(row, place=(index, nth), reason=row.reason or "long")
                else:
                    yield replace(row, place=(index, nth), pupil=pupil)

    def _group(self, index: int) -> str:
        sheet = self._sheet
        own = sheet.group(sheet.lines[index]) or self._labels.get(index, "")
        if len(own) == 1 and own.isalpha() and re.search(r"\D \d", sheet.title):
            return f"{sheet.title} {own}"  # each of "Year 1" and "Year 2" has a class A
        return own or sheet.title


def _start_of(line: Line) -> str:
    """Enough of a line to know it by. The rest may be an address, a password or a note."""
    start = names.without_note(", ".join(line.filled[:2])[:SHOWN])
    return start if start == ", ".join(line.filled).rstrip(" :") else f"{start}…"


def _any_name(line: Line) -> list[Pupil]:
    """The name that a line would have, if the teacher put it back."""
    cells = (names.without_note(cell[:300]) for cell in line.filled)
    return [names.from_whole(cell) for cell in cells if not names.is_blank(cell)][:1]


def _without_false_numbers(rows: list[Row]) -> list[Row]:
    """The rows, less any numbers that only count them or that two children share."""
    pupils = [row.pupil for row in rows if row.pupil and not row.reason]
    numbers = [pupil.number for pupil in pupils if pupil.number]
    shared = len({pupil for pupil in pupils if pupil.number}) > len(set(numbers))
    if shared or numbers == [str(count + 1) for count in range(len(pupils))]:
        return [replace(row, pupil=row.pupil and replace(row.pupil, number="")) for row in rows]
    return rows

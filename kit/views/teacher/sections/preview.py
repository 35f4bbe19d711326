"""A class list as the kit has read it, for the teacher to correct before anything is saved."""

import json
from collections.abc import Sequence
from html import escape

from kit.classroom.roster import ClassList, Pupil
from kit.classroom.roster.pupil import Use
from kit.classroom.roster.table import Sheet
from kit.views.parts.markup import button, words
from kit.views.teacher.markup import explained, heading, listed

USES: tuple[Use, ...] = (
    "whole",
    "family_first",
    "families_first",
    "given",
    "family",
    "number",
    "status",
)
ROWS_AT_A_TIME = 200
SAMPLES = 3


class Preview:
    """Holds the teacher's corrections, and makes the HTML. Its methods are its buttons' presses."""

    def __init__(self, class_list: ClassList) -> None:
        self._list = class_list
        self._flipped: set[int] = set()  # the rows that she has unticked, or put back
        self._shown = ROWS_AT_A_TIME
        self._is_choosing = not self.pupils()

    def pupils(self) -> list[Pupil]:
        """The children who are ticked."""
        rows = enumerate(self._list.rows)
        return [row.pupil for index, row in rows if row.pupil and self._is_ticked(index)]

    def tick(self, index: int) -> None:
        self._flipped ^= {index}

    def show_more(self) -> None:
        self._shown += ROWS_AT_A_TIME

    def show_columns(self) -> None:
        self._is_choosing = not self._is_choosing

    def choose(self, sheet: int, column: int, use: str) -> None:
        """Say what a column holds. The rows are then other rows, so the ticks start afresh."""
        self._list.choose(sheet, column, next((each for each in USES if each == use), None))
        self._flipped.clear()

    def html(self, question: str = "") -> str:
        """The preview. A `question` takes the place of the button that adds the children."""
        doubt, rows = self._list.doubt(), self._list.rows
        top = explained("teacher.preview")
        if doubt:
            top += f'<p class="kit-warning">{escape(doubt)} {words("teacher.preview.doubt")}</p>'
        cards = [top + (question or self._buttons())]
        if self._is_choosing or doubt:
            cards.append(explained("teacher.preview.columns") + self._columns())
        if kept := [index for index, row in enumerate(rows) if not row.reason]:
            cards.append(heading("teacher.preview.names") + self._rows(kept, "kit-names"))
        left_out = [index for index, row in enumerate(rows) if row.reason]
        if left_out and (kept or not doubt):
            cards.append(explained("teacher.preview.left_out") + self._rows(left_out, ""))
        return "".join(f'<div class="kit-card">{card}</div>' for card in cards)

    def _is_ticked(self, index: int) -> bool:
        return (self._list.rows[index].reason is None) != (index in self._flipped)

    def _buttons(self) -> str:
        count = len(self.pupils())
        add = button(words("teacher.preview.add", n=count), "add", kind="kit-main")
        columns = button(words("teacher.preview.columns"), "columns", on=self._is_choosing)
        cancel = button(words("teacher.preview.cancel"), "cancel")
        buttons = cancel if self._list.doubt() else (add if count else "") + columns + cancel
        return f'<div class="kit-choices">{buttons}</div>'

    def _rows(self, indexes: Sequence[int], kind: str) -> str:
        html = listed([self._row(index) for index in indexes[: self._shown]], f"kit-ticks {kind}")
        if (more := len(indexes) - self._shown) > 0:
            html += button(words("teacher.preview.more", n=more), "more")
        return html

    def _row(self, index: int) -> str:
        row, is_ticked = self._list.rows[index], self._is_ticked(index)
        name = row.pupil.name if row.pupil and is_ticked else row.label
        note = row.why() if row.reason else row.pupil.number if row.pupil else ""
        state = " checked" if is_ticked else "" if row.pupil else " disabled"
        box = f'<input type="checkbox" data-press="{_press("tick", index)}"{state}>'
        text = f"<bdi>{escape(name)}</bdi> <small>{escape(note)}</small>"
        return f"<label>{box}<span>{text}</span></label>"

    def _columns(self) -> str:
        html = ""
        for index, sheet in enumerate(self._list.sheets):
            if len(self._list.sheets) > 1:
                html += f"<h3>{escape(sheet.title)}</h3>"
            width = max(len(line.cells) for line in sheet.lines)
            html += listed(
                [item for at in range(width) if (item := _column(sheet, index, at))], "kit-columns"
            )
        return html


def question_of_numbers(count: int) -> str:
    """Asks whether the children who are in the class under other numbers are the same ones."""
    same = button(words("teacher.preview.same"), "add", True, kind="kit-main")
    other = button(words("teacher.preview.other"), "add", False)
    cancel = button(words("teacher.preview.cancel"), "cancel")
    question = f'<p class="kit-warning" role="alert">{words("roster.double", n=count)}</p>'
    return f'{question}<div class="kit-choices">{same}{other}{cancel}</div>'


def _column(sheet: Sheet, index: int, column: int) -> str:
    """A column's first cells and the choice of its use, or nothing if it is empty."""
    lines = sheet.lines[sheet.first if sheet.heading is None else sheet.heading :][:ROWS_AT_A_TIME]
    cells = [cell[:40] for line in lines if (cell := line.at(column))][:SAMPLES]
    if not cells:
        return ""
    chosen = sheet.uses.get(column)
    options = "".join(
        f'<option value="{use}"{" selected" if use == chosen else ""}>'
        f"{words(f'teacher.preview.use.{use}')}</option>"
        for use in ("none", *USES)
    )
    name = words("teacher.preview.column", number=column + 1)
    select = f'<select data-press="{_press("choose", index, column)}">{options}</select>'
    samples = "".join(f"<bdi>{escape(cell)}</bdi>" for cell in cells)
    return f"<label><b>{name}</b>{select}</label>{samples}"


def _press(*values: object) -> str:
    return escape(json.dumps(values))

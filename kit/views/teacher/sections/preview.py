"""A class list as the kit has read it, for the teacher to correct before anything is saved."""

import json
from collections.abc import Sequence
from html import escape

from kit.classroom.importing import class_of, classes_in, destinations
from kit.classroom.records import Records
from kit.classroom.records.identity import plain
from kit.classroom.roster import ClassList, Pupil, Row
from kit.classroom.roster.pupil import Use
from kit.classroom.roster.table import Sheet
from kit.views.parts.markup import button, select, words
from kit.views.teacher.markup import choices, explained, heading, listed, text_form
from kit.words import say

USES: tuple[Use, ...] = (
    "whole",
    "family_first",
    "families_first",
    "given",
    "family",
    "number",
    "status",
    "group",
)
ROWS_AT_A_TIME = 200
SAMPLES = 3


class Preview:
    """Holds the teacher's corrections, and makes the HTML. Its methods are its buttons' presses."""

    def __init__(self, class_list: ClassList, records: Records) -> None:
        self._list, self._records = class_list, records
        self._is_split = True  # into the list's own classes, if it has several
        self._flipped: set[int] = set()  # the rows that she has unticked, or put back
        self._shown = ROWS_AT_A_TIME
        self._is_choosing = not self.pupils()

    def pupils(self) -> list[Pupil]:
        """The children who are ticked."""
        return [row.pupil for row in self._ticked() if row.pupil]

    def classes(self) -> dict[str, list[Pupil]]:
        """The ticked children by class, or nothing if they all go in one."""
        return classes_in(self._ticked()) if self._is_split and len(self._offered()) > 1 else {}

    def split(self, is_split: bool) -> None:
        self._is_split = is_split

    def tick_class(self, name: str) -> None:
        """Untick the children of one class, or if none is ticked, tick them."""
        rows = enumerate(self._list.rows)
        own = {n for n, row in rows if not row.reason and plain(class_of(row)) == plain(name)}
        self._flipped = self._flipped - own if own <= self._flipped else self._flipped | own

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
        if not doubt and len(self._offered()) > 1:
            cards.append(self._class_choices())
        if self._is_choosing or doubt:
            cards.append(explained("teacher.preview.columns") + self._columns())
        if kept := [index for index, row in enumerate(rows) if not row.reason]:
            cards.append(heading("teacher.preview.names") + self._rows(kept, "kit-names"))
        left_out = [index for index, row in enumerate(rows) if row.reason]
        if left_out and (kept or not doubt):
            cards.append(explained("teacher.preview.left_out") + self._rows(left_out, ""))
        return "".join(f'<div class="kit-card">{card}</div>' for card in cards)

    def _ticked(self) -> list[Row]:
        return [row for index, row in enumerate(self._list.rows) if self._is_ticked(index)]

    def _offered(self) -> dict[str, list[Pupil]]:
        return classes_in(row for row in self._list.rows if not row.reason)

    def _class_choices(self) -> str:
        offered, ticked = self._offered(), {plain(name) for name in classes_in(self._ticked())}
        goes_to = destinations(self._records, offered) if self._is_split else {}
        lines = []
        for name, pupils in list(offered.items())[: self._shown]:
            note = say("teacher.children", n=len(pupils))
            if goes_to.get(name, name) != name:
                note += f", {say('teacher.preview.classes.known', name=goes_to[name])}"
            state = " checked" * (plain(name) in ticked)
            lines.append(_tick_box(("class", name), state, name, note))
        apart = button(words("teacher.preview.classes.apart"), "split", True, on=self._is_split)
        one = button(words("teacher.preview.classes.one"), "split", False, on=not self._is_split)
        title = heading("teacher.preview.classes", n=len(offered))
        return title + listed(lines, "kit-ticks kit-names") + choices(apart + one)

    def _is_ticked(self, index: int) -> bool:
        return (self._list.rows[index].reason is None) != (index in self._flipped)

    def _buttons(self) -> str:
        count = len(self.pupils())
        add = button(words("teacher.preview.add", n=count), "add", kind="kit-main")
        if not self.classes() and self._records.file.has_bytes():
            add += button(words("teacher.preview.new_class"), "ask_name")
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
        return _tick_box(("tick", index), state, name, note)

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


def question_of_name() -> str:
    """Asks what the new class is called."""
    return text_form("new_class", say("classes.name"), "", say("teacher.preview.new_class"), "back")


def _tick_box(press: tuple[object, ...], state: str, name: str, note: str) -> str:
    box = f'<input type="checkbox" data-press="{escape(json.dumps(press))}"{state}>'
    return (
        f"<label>{box}<span><bdi>{escape(name)}</bdi> <small>{escape(note)}</small></span></label>"
    )


def _column(sheet: Sheet, index: int, column: int) -> str:
    """A column's first cells and the choice of its use, or nothing if it is empty."""
    lines = sheet.lines[sheet.first if sheet.heading is None else sheet.heading :][:ROWS_AT_A_TIME]
    cells = [cell[:40] for line in lines if (cell := line.at(column))][:SAMPLES]
    if not cells:
        return ""
    uses = {use: say(f"teacher.preview.use.{use}") for use in ("none", *USES)}
    chosen = select(uses, sheet.uses.get(column), "choose", index, column)
    name = words("teacher.preview.column", number=column + 1)
    samples = "".join(f"<bdi>{escape(cell)}</bdi>" for cell in cells)
    return f"<label><b>{name}</b>{chosen}</label>{samples}"

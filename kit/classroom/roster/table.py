"""Makes a row of each line of a sheet: a child, or what was left out and why."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from kit.classroom.roster import headings, names, shapes
from kit.classroom.roster.pupil import MAX_NAME, WHOLE, Line, Pupil, Reason, Row
from kit.classroom.roster.questions import CHOICES, Answers
from kit.classroom.roster.sheet import Sheet

SHOWN = 60
SEX = re.compile(r" [FGM]$")


class Table:
    """Holds a sheet's `rows`, and the lines of its `children` that no question hangs over."""

    def __init__(self, sheet: Sheet, answers: Answers) -> None:
        self._sheet, self._answers = sheet, answers
        self._named = sheet.columns(*WHOLE, "given", "family")
        self._groups: dict[int, str] = {}  # by the index of a line, as are the next two
        self._statuses: dict[int, str] = {}
        self._reasons = [self._not_data(index) for index in range(len(sheet.lines))]
        in_doubt = set() if sheet.doubt else self._read_odd_lines()
        self._read_statuses()
        self.children = [sheet.lines[index] for index in self._kept() if index not in in_doubt]
        self._ask_about_names()
        self.rows: list[Row] = []
        for has_no_name, run in groupby(self._rows(), lambda row: row.reason == "no_name"):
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
        if index < sheet.first or line.cells in (each.cells for each in sheet.lines[: sheet.first][:9]):
            return "title"
        if names.is_remark(line.filled) or headings.is_label(line.filled[0]):
            return "remark"
        return None if _joined(line, self._named) else "no_name"

    def _read_odd_lines(self) -> set[int]:
        """Ask about each odd line, and each label between children. Return those unanswered."""
        sheet, kept = self._sheet, self._kept()
        odd = set() if sheet.is_export else shapes.odd_lines(sheet, kept)
        in_doubt, part, label = set(), "", ""
        for index, line in enumerate(sheet.lines[: kept[-1] + 1] if kept else ()):
            reason, text = self._reasons[index], line.filled[0][:SHOWN]
            is_lone = len(line.filled) == 1 and reason in (None, "remark", "title")
            below = sheet.lines[min(index + 1, kept[-1])]
            is_label = is_lone and not names.ASIDE.match(text) and (
                bool(names.LABEL.search(text)) if reason else below.filled == sheet.headings.filled
            )
            if index < kept[0]:
                label = text if is_lone and (is_label or not label) else label
            elif index in odd or (is_label and reason != "title"):
                can_head = is_lone and index < kept[-1]
                choices = CHOICES["line"][bool(reason) : None if can_head else 2]
                key = "line", sheet.place(line.number)
                answer = self._answers.to(key, "line", [_start_of(line)], choices)
                if not answer:
                    in_doubt.add(index)
                elif answer != "child":
                    self._reasons[index] = "told"
                    part, label = (answer, text) if can_head else (part, label)
                    if answer == "class" and not self._groups:  # so those above are a class too
                        self._groups = dict.fromkeys(range(index), first_label)
            if index <= kept[0]:
                first_label = label
            if part == "class":
                self._groups[index] = label
            elif part == "skip_below":
                self._reasons[index] = self._reasons[index] or "told"
        return in_doubt

    def _read_statuses(self) -> None:
        """Leave out adults and leavers, and ask about each role or status that is not known."""
        sheet = self._sheet
        for at in sheet.columns("status", "filled", "group"):
            cells = {index: sheet.lines[index].at(at)[:MAX_NAME] for index in self._kept()}
            values = dict.fromkeys(cells.values())
            stays = {value: self._stays(at, value, len(values) == 1) for value in values}
            for index, value in cells.items():
                if not stays[value]:
                    self._reasons[index], self._statuses[index] = "status", value

    def _stays(self, column: int, value: str, is_everyones: bool) -> bool:
        sheet = self._sheet
        if sheet.uses[column] == "filled":
            return not value
        if sheet.uses[column] == "group":
            return is_everyones or not headings.is_not_about_children(value)
        key = "value", f"{sheet.subject(column)}: {value}"
        # "Yes" under "Left" is not "Yes" under "Active".
        is_plain = headings.about(sheet.headings.at(column)) == "status" or sheet.heading is None
        known = headings.is_a_pupils(value) if is_plain or not value else None
        if known is not None and key not in self._answers.given:
            return known
        lines = (line for line in sheet.lines[sheet.first :] if line.at(column) == value)
        called = (names.without_note(_joined(line, self._named)) for line in lines)
        return is_everyones or self._answers.to(key, "value", called) != "skip"

    def _ask_about_names(self) -> None:
        """Settle what the commas in the names mean, and whether notes beside them are kept."""
        sheet, ask = self._sheet, self._answers.to
        cells = [(at, line) for line in self.children for at in self._named]
        wholes = [name for at, line in cells if sheet.uses[at] in WHOLE and (name := _name(line, at))]
        self._has_sexes = len(wholes) > 2 and all(map(SEX.search, wholes))
        self._capitals_lead = 2 * sum(map(bool, map(names.capitals_lead, wholes))) > len(wholes) > 1
        self._commas = self._notes = "keep" if sheet.is_export else ""
        if sheet.is_export or sheet.doubt:
            return
        open_order = (_name(line, at) for at, line in cells if sheet.uses[at] == "whole")
        bare = map(names.without_note, open_order)
        if commas := [name for name in bare if names.comma_parts(name)[0][1:]]:
            self._commas = ask(("commas", ""), "commas", commas)
        read = ((self._cut(line, at), self._cut(line, at, keeps_notes=True)) for at, line in cells)
        if noted := [f"{short} …" for short, whole in read if short != whole]:
            self._notes = ask(("notes", ""), "notes", noted)

    def _cut(self, line: Line, at: int, keeps_notes: bool = False) -> str:
        """A cell of a name, less what the teacher has not said is part of it."""
        name, use = _name(line, at), self._sheet.uses[at]
        if not keeps_notes:
            name = names.without_note(SEX.sub("", name) if self._has_sexes else name)
        (first, *rest), suffixes = names.comma_parts(name)
        if use == "whole" and self._commas in ("", "note"):
            return ", ".join((first, *suffixes))
        if keeps_notes and rest or use == "whole" and self._commas == "keep" and rest:
            return name
        given = _joined(line, self._sheet.columns("given"))
        # A given name has a capital if its family name has, and "nut allergy" has none.
        is_given = rest and (rest[0] == given or (use in WHOLE and rest[0].islower() <= first.islower()))
        return ", ".join((first, *rest[: bool(is_given)], *suffixes))

    def _rows(self) -> Iterator[Row]:
        sheet = self._sheet
        for index, (line, reason) in enumerate(zip(sheet.lines, self._reasons, strict=True)):
            group = _joined(line, sheet.columns("group")) or self._groups.get(index) or sheet.title
            if len(group) == 1 and group.isalpha() and group != sheet.title and re.search(r"\D \d", sheet.title):
                group = f"{sheet.title} {group}"  # each of "Year 1" and "Year 2" has a class A
            row = Row(sheet.title, line.number, (index, 0), _start_of(line), group=group)
            row = replace(row, reason=reason, status=self._statuses.get(index, ""))
            if not (pupils := list(self._pupils(line))):
                row, pupils = replace(row, reason=reason or "no_name"), _any_name(line)
            if not pupils:
                yield row
            for nth, pupil in enumerate(pupils[:1] if reason in ("heading", "title") else pupils):
                if len(pupil.name) > MAX_NAME:
                    yield replace(row, place=(index, nth), reason=row.reason or "long")
                else:
                    yield replace(row, place=(index, nth), pupil=pupil)

    def _pupils(self, line: Line) -> Iterator[Pupil]:
        """The children on a line: one for each column of whole names, or else one from the parts."""
        sheet = self._sheet
        cut = {at: name for at in self._named if (name := self._cut(line, at, self._notes == "keep"))}
        given, family = (
            " ".join(cut[at] for at in sheet.columns(use) if at in cut) for use in ("given", "family")
        )
        columns = sheet.columns(*WHOLE)
        numbers = sheet.columns("number") if len(columns) < 2 else []
        number = names.pupil_number(line.at(numbers[0])) if numbers else ""
        wholes = {at: cut[at] for at in columns if at in cut}
        for at, whole in wholes.items():
            families = WHOLE.index(sheet.uses[at])
            families = families or (self._commas == "family_first" and "," in whole)
            # On its own, "JJ Smith" is not a family name in capitals.
            capitals = " ".join(whole.split()[: names.capitals_lead(whole)])
            pupil = names.from_whole(whole, families, self._capitals_lead or len(capitals) > 3)
            if given and whole.startswith(given):
                pupil = Pupil(whole, given)
            yield Pupil(f"{pupil.name} {family}".strip(), pupil.given, number)
        if not wholes and (given or family):
            yield replace(names.from_parts(given, family), number=number)


def _name(line: Line, column: int) -> str:
    cell = _joined(line, [column])
    return cell if line.at(column).startswith("'") else names.without_bullet(cell)


def _start_of(line: Line) -> str:
    """Enough of a line to know it by. The rest may be an address, a password or a note."""
    start = names.without_note(", ".join(line.filled[:2])[:SHOWN])
    return start if start == ", ".join(line.filled).rstrip(" :") else f"{start}…"


def _any_name(line: Line) -> list[Pupil]:
    """The name that a line would have, if the teacher put it back."""
    cells = (names.without_note(cell[:300]) for cell in line.filled)
    return [names.from_whole(cell) for cell in cells if not names.is_blank(cell)][:1]


def _joined(line: Line, columns: Sequence[int]) -> str:
    cells = (names.unwrapped(line.at(column)).strip() for column in columns)
    return " ".join(cell for cell in cells if not names.is_blank(cell))


def _without_false_numbers(rows: list[Row]) -> list[Row]:
    """The rows, less any numbers that only count them or that two children share."""
    pupils = [row.pupil for row in rows if row.pupil and not row.reason]
    numbers = [pupil.number for pupil in pupils if pupil.number]
    shared = len({pupil for pupil in pupils if pupil.number}) > len(set(numbers))
    if shared or numbers == [str(count + 1) for count in range(len(pupils))]:
        return [replace(row, pupil=row.pupil and replace(row.pupil, number="")) for row in rows]
    return rows

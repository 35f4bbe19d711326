"""Makes a row of each line of a sheet: a child, or what was left out and why."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from kit.classroom.roster import headings, names
from kit.classroom.roster.pupil import MAX_NAME, WHOLE, Doubt, Line, Pupil, Reason, Row, Use, Uses

SHOWN = 60


@dataclass(frozen=True, eq=False)
class Sheet:
    title: str  # empty for text
    lines: Sequence[Line]
    heading: int | None  # an index of `lines`
    first: int  # the index of the first line under the titles and the heading
    uses: Uses
    doubt: Doubt | None
    is_wanted: bool = True

    def columns(self, *wanted: Use) -> list[int]:
        return [column for column, use in self.uses.items() if use in wanted]


def sheet(title: str, lines: Sequence[Line]) -> Sheet:
    """A sheet, with what each column holds as far as that is beyond doubt."""
    if (heading := headings.find_heading(lines)) is not None:
        return Sheet(title, lines, heading, heading + 1, *headings.uses(lines, heading))
    first = count_titles(lines)
    if all(len(line.filled) == 1 for line in lines[first:]):  # one column, however it is indented
        lines = [Line(line.number, tuple(line.filled)) for line in lines]
    return Sheet(title, lines, None, first, *uses(lines[first:]))


def rows(sheet: Sheet) -> list[Row]:
    """The sheet's rows, in order. A run of lines with no name is one row."""
    found: list[Row] = []
    for has_no_name, run in groupby(_rows(sheet), lambda row: row.reason == "no_name"):
        first, *rest = run
        if has_no_name and rest:
            found.append(replace(first, pupil=None, last_line=rest[-1].line))
        else:
            found += [first, *rest]
    return _without_false_numbers(found)


def _rows(sheet: Sheet) -> Iterator[Row]:
    data = sheet.lines[sheet.first :]
    wholes = [cell for line in data for at in sheet.columns(*WHOLE) if (cell := line.at(at))]
    capitals_lead = 2 * sum(names.capitals_lead(cell) > 0 for cell in wholes) > len(wholes) > 1
    statuses = {
        at: headings.not_pupils({line.at(at) for line in data}) for at in sheet.columns("status")
    }
    for index, line in enumerate(sheet.lines):
        row = Row(sheet.title, line.number, _start_of(line))
        pupils = list(_pupils(sheet, line, capitals_lead))
        reason = _not_data(sheet, index) or (None if pupils else "no_name")
        if reason:
            pupils = pupils or _any_name(line)
        elif status := next((line.at(at) for at in statuses if line.at(at) in statuses[at]), ""):
            reason, row = "status", replace(row, status=status[:MAX_NAME])
        group = _joined(line, sheet.columns("group")) or sheet.title
        if not pupils:
            yield replace(row, reason=reason)
        for pupil in pupils[:1] if reason in ("heading", "title") else pupils:
            if len(pupil.name) > MAX_NAME:
                yield replace(row, reason=reason or "long")
            else:
                yield replace(row, pupil=pupil, reason=reason, group=group)


def _not_data(sheet: Sheet, index: int) -> Reason | None:
    """Why a line is no child's, whichever columns hold the names."""
    lines, line = sheet.lines, sheet.lines[index]
    if not sheet.is_wanted:
        return "sheet"
    if _is_heading(sheet, index):
        return "heading"
    if index < sheet.first:
        return "title"
    if names.is_remark(line.filled):
        return "remark"
    stands_apart = index and len(line.filled) == 1 and line.number > lines[index - 1].number + 1
    return "title" if stands_apart and _is_heading(sheet, index + 1) else None


def _is_heading(sheet: Sheet, index: int) -> bool:
    """Whether a line is the heading, or the copy of it that a report has on each page."""
    if sheet.heading is None or index == len(sheet.lines):
        return False
    return sheet.lines[index].filled == sheet.lines[sheet.heading].filled


def _pupils(sheet: Sheet, line: Line, capitals_lead: bool) -> Iterator[Pupil]:
    """The children on a line: one for each column of whole names, or else one from the parts."""
    given, family = (_joined(line, sheet.columns(use)) for use in ("given", "family"))
    columns = sheet.columns(*WHOLE)
    numbers = sheet.columns("number") if len(columns) < 2 else []
    number = names.pupil_number(line.at(numbers[0])) if numbers else ""
    wholes = {at: names.without_bullet(name) for at in columns if (name := _joined(line, [at]))}
    for at, whole in wholes.items():
        if given and whole.startswith(given):
            yield Pupil(whole, given, number)
            continue
        # On its own, "JJ Smith" is not a family name in capitals.
        capitals = " ".join(whole.split()[: names.capitals_lead(whole)])
        families = WHOLE.index(sheet.uses[at])
        pupil = names.from_whole(whole, families, capitals_lead or len(capitals) > 3)
        yield replace(pupil, number=number)
    if not wholes and (given or family):
        yield replace(names.from_parts(given, family), number=number)


def _start_of(line: Line) -> str:
    """Enough of a line to know it by. The rest may be an address or a password."""
    start = ", ".join(line.filled[:2])[:SHOWN]
    return start if start == ", ".join(line.filled) else f"{start}…"


def _any_name(line: Line) -> list[Pupil]:
    """The name that a line would have, if the teacher put it back."""
    return [names.from_whole(cell) for cell in line.filled if not names.is_blank(cell)][:1]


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


NOT_A_NAME = re.compile(
    r"[A-Z]|.*@.*|\S*\d\S*|(fe)?male|boy|girl|fille|garçon|yes|no|oui|non|sí", re.I
)
SAMPLED_ROWS = 300


def count_titles(lines: Sequence[Line]) -> int:
    """How many lines stand above the first child's."""
    return next(
        (at for at, line in enumerate(lines) if not names.is_title(line.filled)), len(lines)
    )


def uses(lines: Sequence[Line]) -> tuple[Uses, Doubt | None]:
    """What the columns hold. Two that could both be names are never joined, nor chosen between."""
    rows = [line for line in lines[:SAMPLED_ROWS] if not names.is_remark(line.filled)]
    if not rows or all(len(line.cells) == 1 for line in rows):
        return {0: "whole"}, None
    if headings.is_other_heading(rows[0]):
        return {}, Doubt("no_column", rows[0].number)
    width = max(len(line.cells) for line in rows)
    table = {at: [cell for line in rows if (cell := line.at(at))] for at in range(width)}
    found: Uses = {at: "status" for at, cells in table.items() if headings.are_statuses(cells)}
    named = [at for at, cells in table.items() if at not in found and _could_be_names(cells)]
    # A class or a teacher comes up again and again, and a note starts with a small letter.
    named = [at for at in named if not _recur(table[at])] or named
    named = [at for at in named if not all(cell.islower() for cell in table[at])] or named
    if len(named) == 1:
        return found | {named[0]: "whole"}, None
    crowded = (line for line in rows if sum(bool(line.at(at)) for at in named) > 1)
    return found, Doubt("which_column" if named else "no_column", next(crowded, rows[0]).number)


def _could_be_names(cells: list[str]) -> bool:
    others = sum(names.is_blank(cell) or bool(NOT_A_NAME.fullmatch(cell[:200])) for cell in cells)
    return 2 * others < len(cells)


def _recur(cells: list[str]) -> bool:
    return len(cells) > 1 and len(set(cells)) <= max(1, min(4, len(cells) / 3))

"""A class list as it was read: its sheets, and each row as a child or as left out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from kit.classroom.roster import table
from kit.classroom.roster.headings import is_not_about_children
from kit.classroom.roster.pupil import MAX_CHILDREN, Line, Pupil, RosterError, Row, Use, too_many
from kit.classroom.roster.table import Sheet
from kit.words import say


class ClassList:
    """Holds the `sheets`, and the `rows` that their columns give."""

    def __init__(self, lines_by_sheet: Mapping[str, Sequence[Line]]) -> None:
        found = [table.sheet(title, lines) for title, lines in lines_by_sheet.items() if lines]
        if not found:
            raise RosterError(say("roster.empty"))
        wanted = [sheet for sheet in found if not is_not_about_children(sheet.title)] or found
        wanted = [sheet for sheet in wanted if sheet.heading is not None] or wanted
        self.sheets = [replace(sheet, is_wanted=sheet in wanted) for sheet in found]
        self.rows = _rows(self.sheets)

    def __iter__(self) -> Iterator[Pupil]:
        """The children. Raises `RosterError` if there are none, or if a column must be chosen."""
        if doubt := self.doubt():
            raise RosterError(f"{doubt} {say('roster.add_headings')}")
        if all(row.reason for row in self.rows):
            raise RosterError(say("roster.empty"))
        return (row.pupil for row in self.rows if row.pupil and not row.reason)

    def doubt(self) -> str:
        """Why the names' columns must be chosen by the teacher, or nothing if they need not."""
        for sheet in self.sheets:
            if sheet.is_wanted and sheet.doubt:
                problem = say(f"roster.doubt.{sheet.doubt.why}", line=sheet.doubt.line)
                in_sheet = say("roster.in_sheet", sheet=sheet.title, problem=problem)
                return in_sheet if len(self.sheets) > 1 else problem
        return ""

    def choose(self, sheet: int, column: int, use: Use | None) -> None:
        """Say what a column of a sheet holds, and read the rows again."""
        sheets = list(self.sheets)
        uses = {at: each for at, each in (sheets[sheet].uses | {column: use}).items() if each}
        sheets[sheet] = replace(sheets[sheet], uses=uses, doubt=None, is_wanted=True)
        self.sheets, self.rows = sheets, _rows(sheets)


def _rows(sheets: Sequence[Sheet]) -> list[Row]:
    joined: list[Row] = []
    for sheet in sheets:
        joined += _without_repeats(table.rows(sheet), _children(joined))
    if len(_children(joined)) > MAX_CHILDREN:
        raise too_many()
    return _numbered_once(joined)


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

"""A sheet's lines, with its heading and what its columns hold as far as that is beyond doubt."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, cast

from kit.classroom.roster import headings, names
from kit.classroom.roster.pupil import WHOLE, Doubt, Line, Use, Uses
from kit.classroom.roster.questions import Key

NOT_A_NAME = re.compile(
    r"[A-Z]|.*@.*|\S*\d\S*|(fe)?male|boy|girl|fille|garçon|yes|no|oui|non|sí", re.I
)
SAMPLED_ROWS = 300


@dataclass(frozen=True, eq=False)
class Sheet:
    title: str  # empty for text
    lines: Sequence[Line]
    heading: int | None  # an index of `lines`
    first: int  # the index of the first line under the titles and the heading
    uses: Uses
    doubt: Doubt | None
    is_wanted: bool = True

    @property
    def width(self) -> int:
        return max(len(line.cells) for line in self.lines)

    @property
    def headings(self) -> Line:
        return Line(0, ()) if self.heading is None else self.lines[self.heading]

    @property
    def is_export(self) -> bool:
        """Whether the kit wrote it, so that its names are as the teacher wanted them."""
        return headings.about(self.headings.at(2)) == "export"

    @cached_property
    def named(self) -> list[int]:
        return self.columns(*WHOLE, "given", "family")

    def group(self, line: Line) -> str:
        """Return the class that a line's cells give, which may be a grade and a letter."""
        cells = (names.unwrapped(line.at(at)) for at in self.columns("group"))
        return " ".join(cell for cell in cells if cell[:1].isdigit() or not names.is_blank(cell))

    def columns(self, *wanted: Use) -> list[int]:
        return [column for column, use in self.uses.items() if use in wanted]

    def place(self, number: int) -> str:
        """What a line or a column is called in an answer that is for this sheet alone."""
        return f"{self.title}!{number}" if self.title else str(number)

    def line_subject(self, index: int) -> str:
        """What a line is called in a question: 4, or 4.2 for the second of the names on line 4."""
        number = self.lines[index].number
        nth = index - bisect_left(self.lines, number, key=lambda line: line.number)
        return self.place(number) + (f".{nth + 1}" if nth else "")

    def subject(self, column: int) -> str:
        """What a column is called in a question. One answer then serves every sheet like it."""
        heading = self.headings.at(column)
        is_clear = self.headings.cells.count(heading) == 1 and not names.is_blank(heading)
        return heading if is_clear else self.place(column + 1)

    def keys(self, column: int) -> list[Key]:
        subjects = self.place(column + 1), self.subject(column), str(column + 1)
        return [("column", subject) for subject in subjects]

    def answered(self, given: Mapping[Key, str]) -> Self:
        """The sheet, with its columns used as the teacher has said."""
        uses, is_wanted = dict(self.uses), self.is_wanted
        for column in range(self.width):
            if said := [given[key] for key in self.keys(column) if key in given]:
                uses[column] = cast(Use, said[0])
                is_wanted |= self.keys(column)[0] in given
        has_names = not {"given", *WHOLE}.isdisjoint(uses.values())
        doubt = None if has_names else self.doubt or Doubt("no_column", 0)
        return replace(self, uses=uses, doubt=doubt, is_wanted=is_wanted)


def sheet_of(title: str, lines: Sequence[Line]) -> Sheet:
    if (heading := headings.find_heading(lines)) is not None:
        return Sheet(title, lines, heading, heading + 1, *headings.uses(lines, heading))
    children = (at for at, line in enumerate(lines) if not names.is_title(line.filled))
    first = next(children, len(lines))
    if all(len(line.filled) == 1 for line in lines[first:]):  # one column, however it is indented
        lines = [Line(line.number, tuple(line.filled)) for line in lines]
    return Sheet(title, lines, None, first, *_uses(lines[first:]))


def _uses(lines: Sequence[Line]) -> tuple[Uses, Doubt | None]:
    """What unheaded columns hold. Two that could be names are never joined, nor chosen between."""
    rows = [line for line in lines[:SAMPLED_ROWS] if not names.is_remark(line.filled)]
    if not rows or all(len(line.cells) == 1 for line in rows):
        return {0: "whole"}, None
    if headings.is_other_heading(rows[0]):
        return {}, Doubt("no_column", rows[0].number)
    width = max(len(line.cells) for line in rows)
    table = {at: [cell for line in rows if (cell := line.at(at))] for at in range(width)}
    found: Uses = {at: "status" for at, cells in table.items() if headings.are_statuses(cells)}
    named = [at for at, cells in table.items() if at not in found and could_be_names(cells)]
    # A class or a teacher comes up again and again, and a note is beside only a few.
    named = [at for at in named if 2 * len(set(table[at])) > len(rows)] or named
    if len(named) == 1:
        return found | {named[0]: "whole"}, None
    crowded = (line for line in rows if sum(bool(line.at(at)) for at in named) > 1)
    return found, Doubt("which_column" if named else "no_column", next(crowded, rows[0]).number)


def could_be_names(cells: Sequence[str]) -> bool:
    others = sum(names.is_blank(cell) or bool(NOT_A_NAME.fullmatch(cell[:200])) for cell in cells)
    return 2 * others < len(cells)

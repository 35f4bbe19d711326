"""Finds the column of names in a table that has no heading, unless there is a doubt."""

import re
from collections.abc import Sequence

from kit.classroom.roster import headings, names
from kit.classroom.roster.pupil import Doubt, Line, Uses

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

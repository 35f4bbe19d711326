"""Finds the children in a table, leaving out its titles, headings and totals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kit.classroom.roster import names
from kit.classroom.roster.headings import Columns, find_heading, heading_at, is_other_heading
from kit.classroom.roster.pupil import MAX_NAME, Line, Pupil, RosterError
from kit.classroom.roster.unheaded import guess_columns
from kit.words import say


def pupils(lines: Sequence[Line]) -> list[Pupil]:
    found = [pupil for columns, rows in _sections(lines) for pupil in _read(columns, rows)]
    return _by_number(found)


def _sections(lines: Sequence[Line]) -> Iterator[tuple[Columns, Sequence[Line]]]:
    """Each run of rows under one heading. A report may repeat it for each page or class."""
    heading = find_heading(lines)
    if heading is None:
        yield from _unheaded(lines)
        return
    for index in range(heading.row + 1, len(lines)):
        # Looking at two cells is enough, and much quicker in a wide table.
        opening = [Line(0, (*lines[index].filled[:2], lines[index].at(heading.columns.full)))]
        later = heading_at(opening, 0) or lines[index].cells == lines[heading.row].cells
        again = heading_at(lines, index) if later else None
        if again and (again.score > 1 or lines[index].filled == lines[heading.row].filled):
            yield heading.columns, _without_title(lines[heading.row + 1 : index])
            heading = again
    yield heading.columns, lines[heading.row + 1 :]


def _without_title(rows: Sequence[Line]) -> Sequence[Line]:
    """A section's rows, less the lone cells at its end that are the next section's title."""
    last = max((at for at, row in enumerate(rows) if len(row.filled) > 1), default=len(rows))
    apart = rows[last + 1 :] and rows[last + 1].number > rows[last].number + 1
    return rows[: last + 1] if apart else rows


def _unheaded(lines: Sequence[Line]) -> Iterator[tuple[Columns, Sequence[Line]]]:
    rows = [line for line in lines if not _is_not_a_child(line)]
    wide = [row for row in rows if len(row.filled) > 1]
    # "Class" may be a title above names, but not above a few values that keep coming back.
    repeats = 2 * len({row.cells for row in rows}) < len(rows)
    if any(map(is_other_heading, [*(wide or rows)[:1], *(lines[:1] if repeats else ())])):
        raise RosterError(say("roster.no_column"))
    if 2 * len(wide) > len(rows):
        yield guess_columns(wide), rows[rows.index(wide[0]) :]
    elif rows:
        yield (
            Columns(full=0),
            [Line(row.number, (name,)) for row in rows if (name := _one_name(row))],
        )


def _one_name(row: Line) -> str:
    cells = [cell for cell in row.filled if not names.is_blank(cell)]
    if len(cells) > 2:
        raise RosterError(say("roster.which_column", line=row.number))
    return ", ".join(cells)


def _is_not_a_child(line: Line) -> bool:
    first, *rest = line.filled
    if not rest:
        return names.is_note(first)
    counted = len(rest) == 1 and rest[0].isdigit() and names.is_total(f"{first}:")
    return counted or names.is_total(first) or first.endswith(":")


def _read(columns: Columns, rows: Sequence[Line]) -> Iterator[Pupil]:
    if rows and columns.doubled:
        raise RosterError(say("roster.twice", heading=columns.doubled))
    if rows and columns.given is None and columns.full is None:
        raise RosterError(say("roster.no_column"))
    rows = [row for row in rows if not _is_not_a_child(row)]
    leads = [names.capitals_lead(_whole(row, columns)) for row in rows]
    french = 2 * sum(map(bool, leads)) > len(rows) > 1
    for row in rows:
        pupil = _pupil(row, columns, french)
        if pupil is None:
            continue
        if len(pupil.name) > MAX_NAME:
            raise RosterError(say("roster.long_name", line=row.number, most=MAX_NAME))
        yield replace(pupil, number=_cell(row, columns.number, numeric=True))


def _pupil(row: Line, columns: Columns, french: bool) -> Pupil | None:
    given, whole = _cell(row, columns.given), _whole(row, columns)
    family = " ".join(filter(None, (_cell(row, column) for column in columns.family)))
    if any(map(names.is_total, (given, family, whole))):
        return None
    if given and whole.startswith(given):
        return Pupil(whole, given)
    if whole:
        # On its own, "JJ Smith" is not a family name in capitals.
        by_capitals = french or len(" ".join(whole.split()[: names.capitals_lead(whole)])) > 3
        return names.from_whole(whole, columns.families_first, by_capitals)
    return names.from_parts(given, family) if given or family else None


def _whole(row: Line, columns: Columns) -> str:
    whole = _cell(row, columns.full)
    return names.without_bullet(whole) if len(row.filled) == 1 else whole


def _cell(row: Line, column: int | None, numeric: bool = False) -> str:
    cell = names.unwrapped(row.at(column)).strip()
    if numeric and any(map(str.isdigit, cell)):
        return re.sub(r"^(\d+)[.,]0$", r"\1", cell)
    return "" if names.is_blank(cell) else cell


def _by_number(found: list[Pupil]) -> list[Pupil]:
    """Join rows with the same name and id, and drop ids that only count the rows."""
    numbers = [pupil.number for pupil in found if pupil.number]
    shared = len({pupil for pupil in found if pupil.number}) > len(set(numbers))
    if shared or numbers == [str(count + 1) for count in range(len(found))]:
        return [replace(pupil, number="") for pupil in found]
    unique = {pupil.number or index: pupil for index, pupil in enumerate(found)}
    return list(unique.values())

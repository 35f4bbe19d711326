"""Cuts text into rows and cells, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from kit.classroom.roster.headings import find_heading
from kit.classroom.roster.names import is_note, is_suffix, tidy
from kit.classroom.roster.pupil import MAX_COLUMNS, MAX_ROWS, Line, RosterError, too_many
from kit.words import say

SEPARATORS = "\t;|,"
RARE_SEPARATORS = ":~^"  # believed only when they cut a row into headings
SAMPLE = 2**16
MAX_LINES = 2**20 + 1  # a spreadsheet may save every one of its empty rows
DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t]*\n', re.I)


def lines(text: str) -> list[Line]:
    text = re.sub(r"\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text.lstrip("\ufeff"))
    if text.count("\n") > MAX_LINES:
        raise too_many()
    if declared := DECLARED.match(text):
        separator = declared[1]
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    else:
        separator = _separator(text.lstrip("\n")[:SAMPLE])
    rows = list(islice(_rows(text, separator), MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise too_many()
    found = [_tidied(row) for row in rows]
    if heading := find_heading(found):
        if separator == "," and heading.columns.full is not None:
            width, column = len(rows[heading.row].cells), heading.columns.full
            found[heading.row + 1 :] = [
                _tidied(_rejoined(row, column, width)) for row in rows[heading.row + 1 :]
            ]
        return found
    if len(found) == 1 and _is_run_of_names(found[0], separator):
        return [Line(found[0].number, (cell,)) for cell in _run_of_names(text, separator)]
    if separator == "," and all(map(_is_one_name, rows)):
        return [Line(line.number, (", ".join(line.filled),)) for line in found]
    return found


def _separator(sample: str) -> str:
    def cut(separator: str) -> list[Line]:
        rows = islice(csv.reader(io.StringIO(sample), delimiter=separator), 200)
        tidied = (_tidied(Line(0, tuple(row[:MAX_COLUMNS]))) for row in rows)
        return [line for line in tidied if line.filled]

    def headings(separator: str) -> int:
        heading = find_heading(tables[separator])
        if not heading or len(tables[separator][heading.row].cells) < 2:
            return 0
        return heading.score if separator in SEPARATORS or heading.score > 1 else 0

    tables = {separator: cut(separator) for separator in SEPARATORS + RARE_SEPARATORS}
    if headings(best := max(SEPARATORS, key=headings)):
        return best
    for separator in SEPARATORS:
        rows = [line for line in tables[separator] if not is_note(line.filled[0])]
        if 2 * sum(len(line.cells) > 1 for line in rows) >= max(len(rows), 1):
            return separator
    best = max(RARE_SEPARATORS, key=headings)
    return best if headings(best) else ","


def _rows(text: str, separator: str) -> Iterator[Line]:
    """The rows that are not blank. Cells keep their spaces, which mark "Last, First"."""
    if ' "' in text and separator != " ":
        # People pad quoted cells, and the csv module would then take the quotes for text.
        text = re.sub(rf'(?m)(^|{re.escape(separator)}) {{1,40}}"', r'\1"', text)
    source = text.split("\n")
    reader = csv.reader(io.StringIO(text), delimiter=separator)
    start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                _check_quotes(source[start : reader.line_num], separator)
            if tidy("".join(cells[:MAX_COLUMNS])):
                yield Line(start + 1, tuple(cells[:MAX_COLUMNS]))
            start = reader.line_num
    except csv.Error:
        raise RosterError(say("roster.open_quote", line=start + 1)) from None


def _check_quotes(row: list[str], separator: str) -> None:
    """Refuse a stray quotation mark, which would put the children below it into one cell."""
    next(csv.reader(row, delimiter=separator, strict=True))


def _tidied(row: Line) -> Line:
    return Line(row.number, tuple(map(tidy, row.cells)))


def _rejoined(row: Line, column: int, width: int) -> Line:
    """The row with an unquoted "Last, First" put back into its one cell."""
    cells = row.cells
    extra = len(cells) - width
    if extra < 1 or not row.at(column + 1).strip():
        return row
    if width > 1 and not cells[column + 1].startswith(" "):
        return row
    end = column + (3 if extra > 1 and is_suffix(cells[column + 2]) else 2)
    return Line(row.number, (*cells[:column], ",".join(cells[column:end]), *cells[end:]))


def _is_one_name(row: Line) -> bool:
    """Whether a line is one name as a person types it, with a space after any comma."""
    parts = [cell for cell in row.cells if cell.strip() and not is_suffix(cell)]
    if len(parts) < 2 or is_note(tidy(",".join(parts))):
        return True
    spaced = parts[1].startswith((" ", "\xa0"))
    return len(parts) == 2 and spaced and "," not in parts[0] and not re.search(r"\d", parts[1])


def _is_run_of_names(line: Line, separator: str) -> bool:
    cells = [cell for cell in line.filled if not is_suffix(cell)]
    least = 2 if separator == ";" and all(" " in cell for cell in cells) else 3
    return len(cells) >= least and not any(re.match(r"\d", cell) for cell in cells)


def _run_of_names(text: str, separator: str) -> list[str]:
    if text.count(separator) > MAX_ROWS:
        raise too_many()
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    return [name for row in rows for cell in row if (name := tidy(cell))]

"""Cuts text into rows and cells, whatever separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from kit.classroom.roster import headings
from kit.classroom.roster.names import is_blank, is_suffix, is_title, tidy
from kit.classroom.roster.pupil import (
    MAX_COLUMNS,
    MAX_ROWS,
    MOST_ALIKE,
    WHOLE,
    Line,
    RosterError,
    too_many,
)
from kit.words import say

SEPARATORS = "\t;|,"
LAST_OF_A_RUN = re.compile(r"(?:^| )(?:and|et|y|&) ")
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
    rows = _without_filled_down(rows)
    if separator == ",":
        rows = [_with_commas_kept(row) for row in rows]
    found = [_tidied(row) for row in rows]
    heading = headings.find_heading(found)
    may_be_unheaded = heading is None or headings.could_be_a_child(found[heading])
    if may_be_unheaded and found and _is_run_of_names(found, separator):
        return [*found[:-1], *_run_of_names(found[-1], text, separator)]
    if separator == "," and may_be_unheaded and _are_typed_with_commas(rows):
        return [Line(line.number, (", ".join(line.filled),)) for line in found]
    if heading is not None and separator == ",":
        uses, _ = headings.uses(found, heading)
        if len(wholes := [column for column in uses if uses[column] in WHOLE]) == 1:
            width = len(rows[heading].cells)
            found[heading + 1 :] = [
                _tidied(_rejoined(row, wholes[0], width)) for row in rows[heading + 1 :]
            ]
    return found


def _separator(sample: str) -> str:
    """The separator that cuts a heading into cells, or else the first that cuts most lines."""

    def cut(separator: str) -> list[Line]:
        rows = islice(csv.reader(io.StringIO(sample), delimiter=separator), 200)
        tidied = (_tidied(Line(0, tuple(row[:MAX_COLUMNS]))) for row in rows)
        return [line for line in tidied if line.filled]

    def rank(separator: str) -> tuple[int, bool, bool]:
        lines = cut(separator)
        heading = headings.find_heading(lines)
        is_sure = heading is not None and not headings.could_be_a_child(lines[heading])
        width = len(lines[heading or 0].cells) if is_sure else 1
        lines = [line for line in lines if not is_title(line.filled)]
        cuts_most = 2 * sum(len(line.cells) > 1 for line in lines) >= max(len(lines), 1)
        cuts_any = any(len(line.filled) > 1 for line in lines)
        return width, cuts_most, cuts_most or cuts_any or separator == ","

    return max(SEPARATORS, key=rank)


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


def _without_filled_down(rows: list[Line]) -> list[Line]:
    """The rows, less those that a formula was only filled down into, which are all alike."""
    alike = Counter(row.cells for row in rows)
    filled_down = {cells for cells, n in alike.items() if n > MOST_ALIKE and is_blank(cells[0])}
    return [row for row in rows if row.cells not in filled_down]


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
    end = column + 2
    return Line(row.number, (*cells[:column], ",".join(cells[column:end]), *cells[end:]))


def _with_commas_kept(row: Line) -> Line:
    """The row with an unquoted "Name (Last, First)" or "Smith, Jr." back in its one cell."""
    cells = list(row.cells[:1])
    last_close = max((at for at, cell in enumerate(row.cells) if ")" in cell), default=0)
    for at, cell in enumerate(row.cells[1:], 1):
        is_open = "(" not in cell and cells[-1].rfind("(") > cells[-1].rfind(")")
        if (is_open and at <= last_close) or (cell.startswith(" ") and is_suffix(cell)):
            cells[-1] += f",{cell}"
        else:
            cells.append(cell)
    return Line(row.number, tuple(cells))


def _are_typed_with_commas(rows: list[Line]) -> bool:
    """Whether no line is more than "Words, words" as people type it, with its space."""
    children = (row for row in rows if not is_title(_tidied(row).filled))
    rests = [[cell for cell in row.cells if cell.strip()][1:] for row in children]
    typed = (len(rest) == 1 and re.fullmatch(r"\s\D*", rest[0]) for rest in rests if rest)
    return any(rests) and all(typed)


def _is_run_of_names(lines: list[Line], separator: str) -> bool:
    """Whether the list is one line, under any titles, of names one after another."""
    cells = lines[-1].filled
    least = 2 if separator == ";" and all(" " in cell for cell in cells) else 3
    count = len(cells) + bool(cells and LAST_OF_A_RUN.search(cells[-1]))
    is_alone = all(is_title(line.filled) for line in lines[:-1])
    return is_alone and count >= least and not any(re.match(r"\d", cell) for cell in cells)


def _run_of_names(line: Line, text: str, separator: str) -> list[Line]:
    if text.count(separator) > MAX_ROWS:
        raise too_many()
    # From the text again, since a line keeps only its first cells.
    rest = io.StringIO(text.split("\n", line.number - 1)[-1])
    cut = csv.reader(rest, delimiter=separator, skipinitialspace=True)
    rows = (_with_commas_kept(Line(0, tuple(row))) for row in cut)
    *names, last = (name for row in rows for cell in row.cells if (name := tidy(cell)))
    names += LAST_OF_A_RUN.split(last.removesuffix("."), maxsplit=1)
    return [Line(line.number, (name,)) for name in names if name]

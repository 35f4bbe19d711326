"""Writes the overview as a spreadsheet. Either form loads again as a roster."""

import csv
import io
from collections.abc import Iterable, Sequence

from kit.classroom.overview import Overview
from kit.classroom.overview.labels import game_name, label, names
from kit.classroom.overview.tally import Tally, tallies
from kit.classroom.roster.names import FORMULA_STARTS, tidy
from kit.progress.evidence import Evidence
from kit.progress.skills import GAMES
from kit.words import say

NAME_COLUMNS = ("full_name", "given_name", "short_name")
TALLY_COLUMNS = ("tries", "right", "alone", "slips")
FILLS = {"ready": "D9F0D3", "stuck": "FBD9C9"}
WIDEST_COLUMN = 40

Cell = str | int


def as_csv(view: Overview, evidence: Sequence[Evidence]) -> bytes:
    return csv_of(_table(view, evidence))


def csv_of(rows: Iterable[Iterable[object]]) -> bytes:
    """A CSV file, in UTF-8 with a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    # Quoted throughout, so that a spreadsheet that splits at semicolons cannot start a new cell.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([_inert(str(cell)) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(view: Overview, evidence: Sequence[Evidence]) -> bytes:
    """An Excel workbook, in which "ready" and "stuck" are coloured."""
    # Imported late, so that a board does not wait for openpyxl.
    from openpyxl import Workbook
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = say("export.sheet")
    table = _table(view, evidence)
    for row, values in enumerate(table, 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column, value)
            if isinstance(value, str):
                cell.data_type = "s"  # openpyxl takes =1+1 for a formula
                if value.startswith(FORMULA_STARTS):
                    cell.quotePrefix = True  # and so would Excel, once the cell was edited
    for column, cells in enumerate(zip(*table, strict=True), 1):
        width = min(max(len(str(each)) for each in cells), WIDEST_COLUMN) + 3
        sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.cell(1, column).font = Font(bold=True)
    for row, child_row in enumerate(view.rows, 2):
        for column, game in enumerate(GAMES, len(NAME_COLUMNS) + 1):
            if colour := FILLS.get(child_row.advice[game].status):
                sheet.cell(row, column).fill = PatternFill("solid", fgColor=colour)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _table(view: Overview, evidence: Sequence[Evidence]) -> list[list[Cell]]:
    called, counted = names(view.rows), tallies(evidence)
    pair_of = {child.id: pair for pair in view.pairs for child in pair.children}
    tried = {game for _, game in counted}
    played = [game for game in GAMES if game in tried]
    table: list[list[Cell]] = [
        [
            *(say(f"export.{column}") for column in NAME_COLUMNS),
            *map(game_name, GAMES),
            *(say(f"export.{column}") for column in ("next_game", "partner", "pair_game")),
            *(
                say(f"export.{column}", game=game_name(game))
                for game in played
                for column in TALLY_COLUMNS
            ),
        ]
    ]
    for row in view.rows:
        child, pair = row.child, pair_of[row.child.id]
        partners = ", ".join(called[other.id] for other in pair.children if other != child)
        cells = [child.name, child.given_name, child.short_name]
        cells += [label(row.advice[game]) for game in GAMES]
        cells += [game_name(row.next_game), partners, game_name(pair.game)]
        counts = [cell for game in played for cell in _counts(counted.get((child.id, game)))]
        table.append([*map(tidy, cells), *counts])
    return table


def _counts(tally: Tally | None) -> list[Cell]:
    """A tally's cells. They are blank for a game not played, where 0 would read as a failure."""
    if tally is None:
        return [""] * len(TALLY_COLUMNS)
    return [tally.tries, tally.right, tally.alone, tidy(tally.slips_in_words)]


def _inert(cell: str) -> str:
    """The cell, with a leading apostrophe if a spreadsheet would run it as a formula."""
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell

"""Reads the visible sheets of an XLSX workbook, as text."""

import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import repeat
from typing import Any

import openpyxl

from kit.classroom.roster.names import tidy
from kit.classroom.roster.pupil import (
    MAX_COLUMNS,
    MAX_ROWS,
    MOST_ALIKE,
    Line,
    RosterError,
    too_many,
)
from kit.words import say

MAX_UNPACKED = 64 * 2**20
MAX_TAGS = 3_000_000  # openpyxl's time goes by these, and not by bytes
MAX_PARTS = 1000
LAST_ROW = 2**20
CELL_REFERENCE = re.compile(r"[A-Z]\$?\d|\[")
#: A value with no formula before it.
TYPED_VALUE = re.compile(rb"<v>(?<!</f><v>)(?<!/><v>)[^<]|<is[ >]|<v [^/]")
WORKED_OUT_TEXT = re.compile(rb"<v>[^<\d-][^<]*|<f>[^<A-Za-z]+<")  # or a name such as =1+1


def sheets(data: bytes) -> dict[str, list[Line]]:
    try:
        data, has_formulas = _trimmed(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            return _sheets(data, has_formulas)
    except RosterError:
        raise
    except Exception as problem:  # a damaged workbook can make openpyxl raise almost anything
        raise RosterError(say("roster.damaged")) from problem


def _trimmed(data: bytes) -> tuple[bytes, bool]:
    """The workbook without its empty rows, and whether it has formulas.

    It refuses what would still take long to open.
    """
    trimmed = io.BytesIO()
    too_full = RosterError(say("roster.too_full", most=MAX_UNPACKED // 2**20))
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(trimmed, "w") as copy:
        parts = archive.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise too_full
        if any(part.filename.endswith(".iwa") for part in parts):
            raise RosterError(say("roster.numbers"))
        if not any(re.fullmatch(r"xl/workbook\w*\.xml", part.filename) for part in parts):
            raise RosterError(say("roster.other_zip"))
        tags = rows = 0
        has_formulas = False
        for part in parts:
            with archive.open(part) as packed:
                xml = packed.read(part.file_size)  # no further, even if the size is a lie
            if b"<!DOCTYPE" in xml and part.filename.endswith((".xml", ".rels")):
                raise RosterError(say("roster.damaged"))
            xml = _without_empty_rows(xml)
            copy.writestr(part.filename, xml)
            tags += xml.count(b"<")
            if tags > MAX_TAGS:
                raise too_full
            rows += sum(b"</v>" in row or b"</is>" in row for row in xml.split(b"</row>"))
            if rows > MAX_ROWS:
                raise too_many()
            has_formulas |= b"</f>" in xml
    return trimmed.getvalue(), has_formulas


def _without_empty_rows(xml: bytes) -> bytes:
    """A sheet without the rows that formatting or formulas were only filled down into.

    Nothing is typed in those, and all show the same text. openpyxl would read every cell of them.
    """
    if xml.count(b"</row>") > LAST_ROW:
        raise too_many()
    *rows, end = xml.split(b"</row>")
    shown = [
        None if TYPED_VALUE.search(row) else tuple(WORKED_OUT_TEXT.findall(row)) for row in rows
    ]
    alike = Counter(text for text in shown if text is not None)
    kept = (
        row.partition(b"<row")[0]
        if text is not None and alike[text] > MOST_ALIKE
        else row + b"</row>"
        for row, text in zip(rows, shown, strict=True)
    )
    return b"".join(kept) + end


def _sheets(data: bytes, has_formulas: bool) -> dict[str, list[Line]]:
    found: dict[str, list[Line]] = {}
    room = MAX_ROWS
    with ExitStack() as books:
        values = books.enter_context(closing(_open(data, values=True)))
        typed = books.enter_context(closing(_open(data, values=False))) if has_formulas else values
        for sheet in values.worksheets:
            if sheet.sheet_state != "visible":
                continue
            formulas = _rows(typed[sheet.title]) if has_formulas else repeat(())
            for number, (row, sources) in enumerate(zip(_rows(sheet), formulas, strict=False), 1):
                if line := _line(number, row, sources):
                    found.setdefault(sheet.title, []).append(line)
                    room -= 1
                if room < 0:
                    raise too_many()
    return found


def _open(data: bytes, values: bool) -> Any:
    return openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=values, keep_links=False
    )


def _rows(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # many programs write a wrong size
    yield from sheet.iter_rows(max_row=LAST_ROW, max_col=MAX_COLUMNS, values_only=True)


def _line(number: int, row: tuple[object, ...], sources: tuple[object, ...]) -> Line | None:
    if row.count(None) == len(row) and sources.count(None) == len(sources):
        return None
    pairs = zip(row, sources or row, strict=True)
    cells = ["" if source is None else _text(value, source) for value, source in pairs]
    while cells and not cells[-1]:
        cells.pop()
    return Line(number, tuple(cells)) if cells else None


def _text(value: object, source: object) -> str:
    is_formula = isinstance(source, str) and source.startswith("=") and source != "="
    if is_formula and not isinstance(value, str) and not CELL_REFERENCE.search(str(source)):
        value = source  # typed as =1+1, and meant as it was typed
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy(str(value).replace("_x000D_", " "))

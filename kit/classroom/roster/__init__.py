"""Reads a class list: `read` for a CSV or XLSX file, and `read_text` for pasted names.

`text` or `workbook` cuts it into lines, and `sheet` finds the names' columns with `headings`.
`table` makes a row of each line, with `shapes` and `name_cells`. `columns` accounts for the other
columns, and `class_list` joins the sheets. What is in doubt is one of the `questions`, which the
preview or `flags` puts to the teacher. A row that is left out has its reason.
"""

import re
from pathlib import PurePath

from kit.classroom.roster import text
from kit.classroom.roster.class_list import ClassList
from kit.classroom.roster.pupil import MAX_BYTES, MAX_CHILDREN, Pupil, RosterError, Row, too_large
from kit.words import say
from kit.words.decoding import decode

__all__ = [
    "MAX_BYTES",
    "MAX_CHILDREN",
    "ClassList",
    "Pupil",
    "RosterError",
    "Row",
    "read",
    "read_text",
]

MARKUP = re.compile(r"""\s*(<!doctype|<html|<\?xml|<table|\{\\rtf|\[?\s*\{\s*"|\[\s*")""", re.I)
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
SIGNATURES = {
    b"%PDF-": "roster.pdf",
    b"\xd0\xcf\x11\xe0": "roster.old_excel",  # also what Excel makes of a workbook with a password
    b"\x89PNG": "roster.picture",
    b"\xff\xd8\xff": "roster.picture",
}


def read(data: bytes, file_name: str) -> ClassList:
    """The list in a file, whose contents decide its kind. Raises `RosterError`."""
    if len(data) > MAX_BYTES:
        raise too_large()
    data = bytes(data)  # an upload widget gives a memoryview
    for signature, key in SIGNATURES.items():
        if data.startswith(signature):
            raise RosterError(say(key))
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_text(decode(data).rstrip("\x00\x1a"))
    if PurePath(file_name).suffix.lower() == ".numbers":
        raise RosterError(say("roster.numbers"))
    # Imported late, so that a board does not wait for openpyxl.
    from kit.classroom.roster.workbook import sheets

    return ClassList(sheets(data))


def read_text(pasted: str) -> ClassList:
    """The list in pasted names, or in cells copied from a spreadsheet."""
    if len(pasted) > MAX_BYTES:
        raise too_large()
    start = pasted[: text.SAMPLE]
    if len(CONTROLS.findall(start)) > 1 + len(start) / 200:  # a database may leave a few in cells
        raise RosterError(say("roster.binary"))
    if MARKUP.match(start[:200]):
        raise RosterError(say("roster.markup"))
    return ClassList({"": text.lines(pasted)})

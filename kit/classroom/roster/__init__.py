"""Reads a class list: `read` for a CSV or XLSX file, and `read_text` for pasted names.

A file becomes rows through `encoding` and `text`, or through `workbook`. Then `table` finds the
children in the rows, with the help of `headings`, `unheaded` and `names`.
"""

import re
from collections import Counter
from pathlib import PurePath

from kit.classroom.roster import encoding, table, text
from kit.classroom.roster.headings import find_heading, is_not_about_children
from kit.classroom.roster.pupil import (
    MAX_BYTES,
    MAX_CHILDREN,
    Line,
    Pupil,
    RosterError,
    too_large,
    too_many,
)
from kit.words import say

__all__ = ["MAX_BYTES", "MAX_CHILDREN", "Pupil", "RosterError", "read", "read_text"]

MARKUP = re.compile(r"""\s*(<!doctype|<html|<\?xml|<table|\{\\rtf|\[?\s*\{\s*"|\[\s*")""", re.I)
SIGNATURES = {
    b"%PDF-": "roster.pdf",
    b"\xd0\xcf\x11\xe0": "roster.old_excel",  # also what Excel makes of a workbook with a password
    b"\x89PNG": "roster.picture",
    b"\xff\xd8\xff": "roster.picture",
}


def read(data: bytes, file_name: str) -> tuple[Pupil, ...]:
    """The children in a file, whose contents decide its kind. Raises `RosterError`."""
    if len(data) > MAX_BYTES:
        raise too_large()
    data = bytes(data)  # an upload widget gives a memoryview
    for signature, key in SIGNATURES.items():
        if data.startswith(signature):
            raise RosterError(say(key))
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_text(encoding.decode(data))
    if PurePath(file_name).suffix.lower() == ".numbers":
        raise RosterError(say("roster.numbers"))
    # Imported late, so that a board does not wait for openpyxl.
    from kit.classroom.roster.workbook import sheets

    return _checked(_from_sheets(sheets(data)))


def read_text(pasted: str) -> tuple[Pupil, ...]:
    """The children in pasted names, or in cells copied from a spreadsheet."""
    if len(pasted) > MAX_BYTES:
        raise too_large()
    if MARKUP.match(pasted[:200]):
        raise RosterError(say("roster.markup"))
    return _checked(table.pupils(text.lines(pasted)))


def _from_sheets(sheets: dict[str, list[Line]]) -> list[Pupil]:
    wanted = {title: lines for title, lines in sheets.items() if not is_not_about_children(title)}
    wanted = wanted or sheets
    headed = {title: lines for title, lines in wanted.items() if find_heading(lines)}
    classes = []
    for title, lines in (headed or wanted).items():
        try:
            classes.append(table.pupils(lines))
        except RosterError as problem:
            if len(sheets) == 1:
                raise
            raise RosterError(say("roster.in_sheet", sheet=title, problem=problem)) from None
    return _joined(classes)


def _joined(classes: list[list[Pupil]]) -> list[Pupil]:
    """Every sheet's children. A sheet that mostly repeats the others adds only its new names."""
    joined: list[Pupil] = []
    for pupils in classes:
        earlier = Counter(pupil.name for pupil in joined)
        repeated = earlier & Counter(pupil.name for pupil in pupils)
        if 2 * repeated.total() <= min(len(pupils), len(joined)):
            repeated.clear()
        numbered = {pupil for pupil in joined if pupil.number}
        names_with_numbers = {pupil.name for pupil in numbered}
        for pupil in pupils:
            if pupil.number and pupil.name in names_with_numbers:
                joined += [] if pupil in numbered else [pupil]
            elif repeated[pupil.name]:
                repeated[pupil.name] -= 1
            else:
                joined.append(pupil)
    return joined


def _checked(pupils: list[Pupil]) -> tuple[Pupil, ...]:
    if not pupils:
        raise RosterError(say("roster.empty"))
    if len(pupils) > MAX_CHILDREN:
        raise too_many()
    return tuple(pupils)

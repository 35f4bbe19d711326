"""Refuses a list whose names have letters that were lost on the way, so that none is stored."""

import re
from collections.abc import Sequence

from kit.classroom.roster.pupil import Line, RosterError
from kit.classroom.roster.sheet import Sheet
from kit.words import say

#: What no name is spelt with. Apart from the first, these are valid Windows-1252.
GARBLED = re.compile(
    r"""\ufffd
    | [\u201a\u0192\u2021\u02c6\u2030\u2039\u203a\u02dc¢¤] | [a-z][ŽŸŠŒ] | Õ[A-Z][a-z]
    | [a-z][•™¡£¥³¹¿][a-z] | [a-z]\u2018(?!\w)
    | \b[A-Z][\u2013\u2014][a-z] | [a-z][\u2013\u2014][a-z]{1,3}\b(?!\ [a-z])  # not a note's dash
    | Ã[¡-¿] | [À-ÿ]{4}""",
    re.X,
)


def refuse_garbled(sheet: Sheet, children: Sequence[Line]) -> None:
    """Raise `RosterError` for the first such word in a name, a class or a heading."""
    kept = sheet.named + sheet.columns("group")
    cells = [(line, line.at(at)) for line in children for at in kept]
    # "Prénom" would otherwise be an unknown column, and the children would lose their first names.
    cells += [(sheet.headings, cell) for cell in sheet.headings.cells if children]
    for line, cell in cells:
        if found := GARBLED.search(cell[:200]):
            start = cell.rfind(" ", 0, found.start()) + 1
            word = cell[start : start + 60].split()[0]
            raise RosterError(say("roster.garbled", line=line.number, word=word))

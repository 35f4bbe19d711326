"""Reads the children out of a sheet's cells of names, and asks about commas and notes in them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kit.classroom.roster import names
from kit.classroom.roster.pupil import WHOLE, Line, Pupil
from kit.classroom.roster.questions import Answers
from kit.classroom.roster.sheet import Sheet

SEX = re.compile(r" [FGM]$")


class NameCells:
    def __init__(self, sheet: Sheet, children: Sequence[Line], answers: Answers) -> None:
        self._sheet = sheet
        cells = [(line, at) for line in children for at in sheet.named if line.at(at)]
        wholes = [_name(line, at) for line, at in cells if sheet.uses[at] in WHOLE]
        self._has_sexes = len(wholes) > 2 and all(map(SEX.search, wholes))
        leading = sum(bool(names.capitals_lead(whole)) for whole in wholes)
        self._capitals_lead = 2 * leading > len(wholes) > 1
        self._commas = self._notes = "keep" if sheet.is_export else ""
        if sheet.is_export or sheet.doubt:
            return
        open_order = (_name(line, at) for line, at in cells if sheet.uses[at] == "whole")
        bare = map(names.without_note, open_order)
        if commas := [name for name in bare if names.comma_parts(name)[0][1:]]:
            self._commas = answers.to(("commas", ""), "commas", commas)
        read = ((self._cut(*cell, False), self._cut(*cell, True)) for cell in cells)
        if noted := [f"{short} …" for short, whole in read if short != whole]:
            self._notes = answers.to(("notes", ""), "notes", noted)

    def pupils(self, line: Line) -> Iterator[Pupil]:
        """Yield a child for each of a line's whole names, or else one from the parts."""
        sheet = self._sheet
        cut = {at: self._cut(line, at, self._notes == "keep") for at in sheet.named}
        given, family = (
            " ".join(filter(None, map(cut.get, sheet.columns(use)))) for use in ("given", "family")
        )
        columns = sheet.columns(*WHOLE)
        numbers = sheet.columns("number") if len(columns) < 2 else []
        number = names.pupil_number(line.at(numbers[0])) if numbers else ""
        wholes = {at: cut[at] for at in columns if cut[at]}
        for at, whole in wholes.items():
            families = WHOLE.index(sheet.uses[at])
            families = families or (self._commas == "family_first" and "," in whole)
            # On its own, "JJ Smith" is not a family name in capitals.
            capitals = " ".join(whole.split()[: names.capitals_lead(whole)])
            pupil = names.from_whole(whole, families, self._capitals_lead or len(capitals) > 3)
            if given and whole.startswith(given):
                pupil = Pupil(whole, given)
            yield Pupil(f"{pupil.name} {family}".strip(), pupil.given, number)
        if not wholes and (given or family):
            yield replace(names.from_parts(given, family), number=number)

    def _cut(self, line: Line, at: int, keeps_notes: bool) -> str:
        """Return a cell of a name, less what the teacher has not said is part of it."""
        name, use = _name(line, at), self._sheet.uses[at]
        if not keeps_notes:
            name = names.without_note(SEX.sub("", name) if self._has_sexes else name)
        (first, *rest), suffixes = names.comma_parts(name)
        if "," not in names.without_note(name):  # any comma is inside a note that is kept
            return name
        if not rest or (use == "whole" and self._commas in ("", "note")):
            return ", ".join((first, *suffixes))
        if keeps_notes or (use == "whole" and self._commas == "keep"):
            return name
        # A given name has a capital if its family name has, and "nut allergy" has none.
        is_given = use in WHOLE and (first.islower() or not rest[0].islower())
        is_given |= rest[0] == joined(line, self._sheet.columns("given"))
        return ", ".join((first, *rest[:is_given], *suffixes))


def joined(line: Line, columns: Sequence[int]) -> str:
    """Return those of a line's cells that could hold a name, as one text."""
    cells = (names.unwrapped(line.at(column)).strip() for column in columns)
    return " ".join(cell for cell in cells if not names.is_blank(cell))


def _name(line: Line, column: int) -> str:
    cell = joined(line, [column])
    return cell if line.at(column).startswith("'") else names.without_bullet(cell)

"""Accounts for every column of a sheet, and asks about each that may matter and is not known."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.classroom.roster import headings, names
from kit.classroom.roster.pupil import Line
from kit.classroom.roster.questions import Answers, sample
from kit.classroom.roster.sheet import Sheet, could_be_names
from kit.words import say

SEXES = {"", "f", "m", "g", "h", "male", "female", "boy", "girl", "fille", "garçon"}
KNOWN = headings.NAMING | {"detail", "used_family"}
#: The answers that are offered, by the reason for asking.
OFFERED = {
    "naming": ("none", "family", "given"),
    "few": ("none", "filled", "status", "family"),
    "groups": ("none", "group", "status"),
}


class Column(NamedTuple):
    at: int
    heading: str
    examples: str
    use: str  # empty while it is a question
    why: str = ""  # it is not used, if the teacher has not said so

    @property
    def name(self) -> str:
        return self.heading[:60] or say("roster.column", number=self.at + 1)

    @property
    def taken_for(self) -> str:
        if self.why or not self.use:
            return say(f"roster.unused.{self.why or 'open'}")
        return say(f"roster.answer.column.{self.use}")


def account(sheet: Sheet, children: Sequence[Line], answers: Answers) -> Iterator[Column]:
    """Yield each column that is not empty, with what it was taken for."""
    lines = children or sheet.lines[sheet.first :]
    called = [" ".join(map(line.at, sheet.named)) for line in lines]
    classes = [sheet.group(line) for line in lines]
    for at in range(sheet.width):
        cells, heading = [line.at(at) for line in lines], sheet.headings.at(at)
        if not (heading or any(cells) or at in sheet.uses):
            continue
        shown = [names.without_note(cell[:200], " … ") for cell in cells]
        use, why = sheet.uses.get(at, ""), ""
        if not use and sheet.is_wanted and not sheet.doubt:
            about = "detail" if sheet.is_export else headings.about(heading)
            use, why = "none", _why(about, bool(heading), cells, called, classes)
        if why in OFFERED:
            use, why = answers.to(("column", sheet.subject(at)), why, shown, OFFERED[why]), ""
        yield Column(at, heading, sample(shown), use, why)


def _why(
    about: str, is_headed: bool, cells: list[str], called: list[str], classes: list[str]
) -> str:
    """Why a column can be passed over, or else why it must be asked about."""
    filled, count = [cell for cell in cells if cell], len(cells)
    if not filled:
        return "empty"
    is_known = about in KNOWN or (not about and {cell.casefold() for cell in cells} <= SEXES)
    if all(cell in name for cell, name in zip(cells, called, strict=True)) and about == "naming":
        return "known"
    if is_known and (about != "detail" or not any(map(headings.says_gone, filled))):
        return "known"
    if len(set(cells)) == 1 < count:
        return "same"
    if len(set(zip(classes, cells, strict=True))) == len(set(classes)) > 1 and about != "naming":
        return "class"
    if 2 * len(filled) <= count and about not in ("adult", "number", "naming"):
        return "few"
    values = filled if about in ("adult", "number") else cells
    few = min(max(len(values) / 2, min(len(values) - 1, 3)), max(12, count / 10))
    if about != "naming" and (1 < len(set(values)) <= few or about in ("grade", "group")):
        return "groups" if count > 1 else "same"
    may_be_a_name = not about and (not is_headed or len(set(called)) < count)
    if about == "naming" or (may_be_a_name and could_be_names(filled)):
        return "naming"
    return "known" if about else "each"

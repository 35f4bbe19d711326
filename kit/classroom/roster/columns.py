"""Accounts for every column of a sheet, and asks about each that may matter and is not known."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.classroom.roster import headings, names
from kit.classroom.roster.pupil import WHOLE, Line
from kit.classroom.roster.questions import Answers, sample
from kit.classroom.roster.sheet import Sheet, could_be_names
from kit.words import say

SEXES = {"", "f", "m", "g", "h", "male", "female", "boy", "girl", "fille", "garçon"}
SPARE_NAMES = {"middle", "nickname", "used_family"}
KNOWN = headings.NAMING | SPARE_NAMES | {"detail", "naming"}
MOST_GROUPS = 12  # or, in a whole school, one for every ten children
#: The answers that are offered, by the reason for asking.
OFFERED = {
    "naming": ("none", "family", "given"),
    "few": ("none", "filled", "status", "family"),
    "groups": ("none", "group", "status", "family"),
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
        if at in sheet.named:  # what follows the name's own commas may be a note
            shown = [",".join(cell.split(",")[: 1 + (sheet.uses[at] in WHOLE)]) for cell in shown]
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
    tells_apart = len(set(zip(called, cells, strict=True))) > len(set(called))
    if about in SPARE_NAMES and tells_apart:
        return "naming"
    if about == "naming" and not all(map(str.__contains__, called, cells)):
        if could_be_names(filled) and len(set(cells)) > 1:
            return "naming"
        about = ""  # "Last login", or "School name"
    if about in KNOWN or (not about and {*map(str.casefold, cells)} <= SEXES):
        return "known"
    if len(set(cells)) == 1:
        return "same"
    if len(set(zip(classes, cells, strict=True))) == len(set(classes)):
        return "class"
    may_be_blank = about in ("adult", "number")  # so a blank does not set a child apart
    if 2 * len(filled) <= count and not may_be_blank:
        return "few"
    kinds = len(set(filled if may_be_blank else cells))
    if 1 < kinds <= min(max(count / 2, 3), count - 1, max(MOST_GROUPS, count / 10)):
        return "groups"
    if about in ("grade", "group"):
        return "groups"
    if not about and (tells_apart or not is_headed) and could_be_names(filled):
        return "naming"
    if 4 * len(filled) <= 3 * count and not may_be_blank:  # a school may have had many leavers
        return "few"
    return "known" if may_be_blank else "each"

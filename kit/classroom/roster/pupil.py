"""What a class list is read into, and the limits on reading one."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kit.words import say

MAX_CHILDREN = 5000
MAX_BYTES = 10 * 2**20
MAX_ROWS = 10 * MAX_CHILDREN  # room for parents' rows, and for formulas filled far down
MAX_COLUMNS = 512
MAX_NAME = 120
MOST_ALIKE = 100  # more rows than this with the same text were filled down by a spreadsheet

#: What a column holds. "filled" leaves out each row that has anything in it.
Use = Literal[
    "none", "whole", "family_first", "families_first", "given", "family",
    "number", "group", "status", "filled",
]  # fmt: skip
Uses = dict[int, Use]
#: A whole name, in order of how many family names it opens with.
WHOLE: tuple[Use, ...] = ("whole", "family_first", "families_first")
#: Why a row is left out.
Reason = Literal[
    "title", "heading", "remark", "status", "repeat", "sheet", "no_name", "long", "told"
]


class RosterError(ValueError):
    """A list that cannot be read. The message is for the teacher, and names the cause."""


@dataclass(frozen=True)
class Pupil:
    name: str  # in full, given name first
    given: str
    number: str = ""  # the school's id, if the list had one


class Line(NamedTuple):
    """A row that is not blank, with the number that an editor or a spreadsheet shows for it."""

    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Doubt(NamedTuple):
    """Why the reader will not say which columns hold the names."""

    why: Literal["no_column", "which_column", "twice"]
    line: int


@dataclass(frozen=True)
class Row:
    """A child of the list or, with a `reason`, what was left out."""

    sheet: str
    line: int
    place: tuple[int, int]  # among the sheet's lines and the line's names, whatever is answered
    text: str  # the start of the line
    pupil: Pupil | None = None  # None if it cannot be put back
    reason: Reason | None = None
    status: str = ""  # the role or status that left it out
    group: str = ""  # the child's class: from its column, or else the sheet's title
    last_line: int | None = None  # of a run of lines with no name

    @property
    def label(self) -> str:
        """The child's name, or the text of a line that is not a person's."""
        is_person = self.reason in (None, "status", "repeat", "told")
        return self.pupil.name if self.pupil and is_person else self.text

    def why(self) -> str:
        """Where the row is and why it was left out, in the current language."""
        place = say("roster.line", line=self.line)
        if self.last_line:
            place = say("roster.lines", first=self.line, last=self.last_line)
        reason = say(f"roster.reason.{self.reason}", status=self.status, most=MAX_NAME)
        return say(
            "roster.why", place=f"{self.sheet}, {place}" if self.sheet else place, why=reason
        )


def too_many() -> RosterError:
    return RosterError(say("roster.too_many", most=MAX_CHILDREN))


def too_large() -> RosterError:
    return RosterError(say("roster.too_large", most=MAX_BYTES // 2**20))

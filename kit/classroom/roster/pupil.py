"""What a class list is read into, and the limits on reading one."""

from dataclasses import dataclass
from typing import NamedTuple

from kit.words import say

MAX_CHILDREN = 5000
MAX_BYTES = 10 * 2**20
MAX_ROWS = 4 * MAX_CHILDREN  # room for titles, and for a row for each of a child's parents
MAX_COLUMNS = 512
MAX_NAME = 120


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


def too_many() -> RosterError:
    return RosterError(say("roster.too_many", most=MAX_CHILDREN))


def too_large() -> RosterError:
    return RosterError(say("roster.too_large", most=MAX_BYTES // 2**20))

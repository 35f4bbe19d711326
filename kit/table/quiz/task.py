"""One task of a check, as data."""

from typing import NamedTuple

from kit.table.race.questions import Question


class Task(NamedTuple):
    skill: str
    position: str  # in the game's notation
    question: Question | None = None  # asked about the position, in place of a move

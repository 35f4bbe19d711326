"""What the reader asks where it would otherwise guess, and the teacher's answers."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, get_args

from kit.classroom.roster.pupil import Use
from kit.words import say

#: The answers to each kind of question. A kind is also the flag that answers it from a shell.
CHOICES: dict[str, tuple[str, ...]] = {
    "column": get_args(Use),
    "value": ("keep", "skip"),
    "line": ("child", "skip", "class", "skip_below"),
    "commas": ("family_first", "note", "keep"),
    "notes": ("drop", "keep"),
}
#: The subject that answers every open question of its kind.
OTHERS = "others"
EXAMPLES = 4

Key = tuple[str, str]  # a kind, and the column, value or line that it is about


class Question(NamedTuple):
    kind: str
    subject: str
    why: str
    examples: str
    choices: tuple[str, ...]

    @property
    def text(self) -> str:
        return say(f"roster.ask.{self.why}", subject=self.subject)


class Answers:
    """Holds what was `given`, and gathers what one reading has `asked` and has left `open`."""

    def __init__(self, given: Mapping[Key, str]) -> None:
        self.given, self.open, self.asked = given, dict[Key, Question](), set[Key]()

    def to(self, key: Key, why: str, examples: Iterable[str], choices: tuple[str, ...] = ()) -> str:
        """Return the answer to a question, or else nothing, and note that it is open."""
        choices, others = choices or CHOICES[key[0]], self.given.get((key[0], OTHERS), "")
        answer = self.given.get(key, others if others in choices else "")
        self.asked.add(key)
        if not answer and key not in self.open:
            self.open[key] = Question(*key, why, sample(examples), choices)
        return answer


def sample(cells: Iterable[str]) -> str:
    """Return the first few different cells, to know a column or a question by."""
    different = list(dict.fromkeys(cell[:60] for cell in cells if cell))
    return " · ".join(different[:EXAMPLES] + ["…"] * (len(different) > EXAMPLES))

"""An edit adds, moves, joins or brings back children. It can be tried first, and undone after.

What an edit does is read from the records before and after it, so the two cannot disagree.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from kit.classroom.records import rows
from kit.classroom.records.classes import read_classes
from kit.classroom.records.identity import Entry
from kit.progress.evidence import RecordsError
from kit.words import say

#: By a question's place: the id of the child who is meant, or "" for nobody who is here.
#: True or False answers whether every namesake is the same child.
Answers = Mapping[int, str] | bool | None
BRING_BACK = "back"


class Question(NamedTuple):
    place: int
    entry: Entry
    sittings: int
    options: tuple[str, ...]  # stored children's ids, or only `BRING_BACK`
    answer: str | None = None


@dataclass
class Asker:
    """Answers an edit's questions, and notes whom it met."""

    answers: Answers
    questions: list[Question] = field(default_factory=list)
    met: dict[str, Entry] = field(default_factory=dict)  # as each was listed, by their id here

    def ask(self, question: Question) -> str | None:
        if isinstance(self.answers, bool):
            answer: str | None = question.options[0] if self.answers else ""
        else:
            answer = (self.answers or {}).get(question.place)
        answer = answer if answer in ("", *question.options) else None
        self.questions.append(question._replace(answer=answer))
        return answer


class Edit(NamedTuple):
    make: Callable[[Connection, Asker], None]
    creates: bool = False  # the file, if there is none
    has_sittings: bool = False  # it may add or remove some
    is_undo: bool = False


class Standing(NamedTuple):
    entry: Entry
    class_id: int
    sittings: int
    has_comment: bool
    noted: int  # the size of their tries on paper, to which a merge can add within a sitting


class Step(NamedTuple):
    """What happens to one child."""

    before: Standing | None
    after: Standing | None
    listed: Entry | None = None


class State(NamedTuple):
    children: dict[str, Standing]
    classes: dict[int, str]  # their titles


@dataclass(frozen=True)
class Outcome:
    before: State
    after: State
    steps: tuple[Step, ...]
    questions: tuple[Question, ...]

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if question.answer is None]

    @property
    def new(self) -> int:
        return sum(not step.before for step in self.steps)

    @property
    def sittings(self) -> int:
        """How many more the records hold."""
        before, after = (state.children.values() for state in (self.before, self.after))
        return sum(each.sittings for each in after) - sum(each.sittings for each in before)


class InDoubt(RecordsError):
    """An edit was not made, because its `outcome` has open questions."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(say("edit.in_doubt", n=len(outcome.open_questions)))
        self.outcome = outcome


def run(database: Connection, edit: Edit, answers: Answers) -> Outcome:
    before, asker = _state(database), Asker(answers)
    edit.make(database, asker)
    after = _state(database)
    steps = (
        Step(before.children.get(id), after.children.get(id), asker.met.get(id))
        for id in before.children | after.children
    )
    touched = tuple(step for step in steps if step.listed or step.before != step.after)
    return Outcome(before, after, touched, tuple(asker.questions))


def _state(database: Connection) -> State:
    homes, played = rows.homes(database), rows.sitting_counts(database)
    query = "SELECT child FROM notes WHERE name = 'comment' AND value != 'null'"
    commented = {child for (child,) in database.execute(query)}
    query = "SELECT child, sum(length(tries)) FROM sittings WHERE kind = 'paper' GROUP BY child"
    noted = dict(database.execute(query).fetchall())
    return State(
        {
            entry.id: Standing(
                entry,
                homes[entry.id],
                played[entry.id],
                entry.id in commented,
                noted.get(entry.id, 0),
            )
            for entry in rows.entries(database)
        },
        {each.id: each.title for each in read_classes(database)},
    )

"""A game as records of plain values, for a teacher's own code."""

from typing import Any, NamedTuple

from kit.table.quiz.table import QuizTable
from kit.table.sitting import Attempt
from kit.table.table import Table


class Record(NamedTuple):
    """One action of a game."""

    turn: str  # the colour whose turn it was
    action: str
    position: str  # after the action
    tries: int  # 0 unless a child made the move
    slips: tuple[str, ...]


class Result(NamedTuple):
    """The first try at one task of a quiz."""

    position: str
    skill: str
    right: bool
    slip: str | None


def records(table: Table[Any]) -> tuple[Record, ...]:
    """Return a record for each action. A sum is two actions, and the first has the tries."""
    if isinstance(table, QuizTable):
        return tuple(record for task in table.task_tables.values() for record in records(task))
    made: list[Record] = []
    for step, entry in enumerate(table.sitting.entries):
        state, attempts = table.sitting.after(step).state, _attempts(table, step)
        slips = tuple(attempt.slip for attempt in attempts if attempt.slip)
        # A move with nothing to judge in it leaves no attempt, but was a try.
        tries = max(len(attempts), 1) if _is_a_childs(table, step) else 0
        turn = state.turn
        for left, action in zip(reversed(range(len(entry.actions))), entry.actions, strict=True):
            state = table.game.apply(state, action) if left else entry.after.state
            made.append(Record(turn, action, table.game.notation(state), tries, slips))
            tries, slips = 0, ()
    return tuple(made)


def results(quiz: QuizTable) -> tuple[Result, ...]:
    """Return a result for each task that is done, or has been missed."""
    made = []
    for index, table in quiz.task_tables.items():
        task = quiz.tasks[index]
        slip = next((attempt.slip for attempt in table.sitting.attempts if attempt.slip), None)
        if slip or index < len(quiz.stars):
            made.append(Result(task.position, task.skill, slip is None, slip))
    return tuple(made)


def _is_a_childs(table: Table[Any], step: int) -> bool:
    entry = table.sitting.entries[step]
    return not (entry.by is None or entry.from_code or table.computer.plays(entry.by))


def _attempts(table: Table[Any], step: int) -> list[Attempt]:
    """Return the tries that led to the entry at `step`, with any from before an undo."""
    if not _is_a_childs(table, step):
        return []
    state = table.sitting.after(step).state
    place = state.turn, table.game.notation(state), table.turn_number(step)
    return [a for a in table.sitting.attempts if (a.colour, a.position, a.turn) == place]

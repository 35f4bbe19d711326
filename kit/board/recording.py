"""The children at one table, and the evidence that their tries make."""

import uuid
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from kit.board.classroom import Children
from kit.board.home.children import Home
from kit.progress import Progress
from kit.progress.evidence import Child, Evidence, Observation
from kit.table.quiz.table import QuizTable
from kit.table.sitting import Attempt
from kit.table.table import Table


class Recording:
    """The children at one game or one quiz, and what is stored of each. A guest is None."""

    def __init__(self, table: Table[Any], children: tuple[Child | None, ...]) -> None:
        assert table.recorded_as
        self.children = children
        self.sitting = table.sitting
        self.id = uuid.uuid4().hex
        self.winner: str | None = None  # a child's id
        self.has_failed = False
        self._table = table
        self.game, self.kind = self._what = table.game_id, table.recorded_as
        #: By id, each child's progress and number of finished games before this sitting.
        self.before: dict[str, Progress] = {}
        self.finished_before: dict[str, int] = {}
        self._began = datetime.now().astimezone()
        self._colours: dict[str, Child | None] = {}
        self._stored: dict[str, tuple[Observation, ...]] = {}
        self._earlier: dict[str, tuple[Observation, ...]] = {}  # stored before a reload
        self._known_tries = 0

    @property
    def is_over(self) -> bool:
        table = self._table
        is_over = table.is_over if isinstance(table, QuizTable) else table.state.over
        return is_over and self.sitting is table.sitting

    @property
    def is_a_finished_game(self) -> bool:
        return self.kind == "play" and self.is_over

    @property
    def is_a_turn(self) -> bool:
        """Whether the queue should know of it. A pit stop is part of the game before."""
        return not (isinstance(self._table, QuizTable) and self._table.child)

    def evidence_of(self, colour: str, child: Child) -> Evidence:
        new = observations(self.sitting.first_tries()[self._known_tries :], colour)
        seen = self._earlier.get(child.id, ()) + new
        return Evidence(self.id, child.id, *self._what, self._began, seen)

    def carry_on(self, sitting: str, classroom: Children) -> None:
        """Add to what is stored of `sitting`. A page can never take any of it away."""
        self._known_tries = len(self.sitting.first_tries())
        if isinstance(classroom, Home):  # where a sitting is known before it has any tries
            self.id = sitting[:32]
        for child in filter(None, self.children):
            stored = classroom.sitting(child.id, sitting)
            if stored and (stored.game, stored.kind) == self._what:
                self.id, self._began = sitting, stored.when
                self._earlier[child.id] = self._stored[child.id] = stored.observations

    def by_colour(self) -> dict[str, Child]:
        """Return who plays each colour: nobody, until the lottery has given them out."""
        if not self._colours:  # the last child is the one who picks a side
            self._colours = dict(zip(self._table.colours(), reversed(self.children), strict=False))
        return {colour: child for colour, child in self._colours.items() if child}

    def at_lottery(self) -> Child | None:
        index = self._table.child_at_lottery()
        return None if index is None else self.children[index]

    def store(self, classroom: Children) -> None:
        if self.sitting is self._table.sitting:  # and the table has not started again
            winner = self.by_colour().get(self._table.state.winner or "")
            self.winner = winner.id if winner else None
        for colour, child in self.by_colour().items():
            evidence = self.evidence_of(colour, child)
            if (seen := evidence.observations) and seen != self._stored.get(child.id):
                classroom.save(evidence)
                self._stored[child.id] = seen


def observations(tries: Sequence[Attempt], colour: str) -> tuple[Observation, ...]:
    """Return what the records keep of the tries by whoever plays `colour`."""
    return tuple(
        Observation(made.skill, "guided" if made.help == "together" else made.help, made.slip)
        for made in tries
        if made.colour == colour
    )

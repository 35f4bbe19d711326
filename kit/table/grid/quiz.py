"""What the quizzes of grid games share. Nothing shows the way until after a slip."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from kit.rules.sides import RED
from kit.table.activity import Activity
from kit.table.grid.puzzles import NotYet
from kit.table.grid.table import GridTable
from kit.table.quiz.tasks import Task
from kit.table.targets import HINT, Target


def draw_tasks(
    skills: Sequence[str], draw: Callable[[], Task | None], chance: Random
) -> tuple[Task, ...]:
    """Draw a different task for each of `skills`: the first, then the rest in any order."""
    first, *rest = skills
    chance.shuffle(rest)
    tasks: list[Task] = []
    for skill in (first, *rest):
        task = None
        while task is None or task.skill != skill or task in tasks:
            task = draw()
        tasks.append(task)
    return tuple(tasks)


class TaskTable(GridTable):
    """Poses one task to Red. Mixed in before a game's own table."""

    def __init__(self, game: Any, task: Task, when_done: Callable[[], Activity]) -> None:
        self.skill, self._when_done = task.skill, when_done
        self.right = self._right_moves(game, game.parse(task.position))
        super().__init__(game, seed=0, position=task.position)

    @abstractmethod
    def _right_moves(self, game: Any, state: Any) -> tuple[Any, ...]: ...

    @property
    def slip(self) -> str | None:
        """The first slip, after which the board leads."""
        return next((made.slip for made in self.sitting.attempts if made.slip), None)

    def _activity_due(self) -> Activity:
        if not self.sitting.entries:
            return self._new_turn()
        if self.arrangement.last_move in self.right:
            return self._when_done()
        return NotYet(RED, self._try_again)

    def _try_again(self) -> None:
        self.sitting.undo()
        self.go_on()

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        return tuple(target for target in targets if target != HINT)

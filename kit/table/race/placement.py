"""The placement drive: tasks from the nine races, each chosen by the answers so far."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Self

from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS
from kit.rules.race.fields import NINE_GAMES
from kit.rules.race.game import RaceGame
from kit.table.activity import Activity, Saying, saying
from kit.table.options import Options
from kit.table.quiz.tasks import Task
from kit.table.race.quiz import RaceQuiz, RaceTaskTable
from kit.table.race.tasks import placement_task
from kit.table.targets import MENU, Target
from kit.words import say


class Placement(RaceQuiz):
    """`tasks` grows as the child answers, and `game` is that of the task on the table."""

    recorded_as = None  # its tasks are of several games, most of which the child has never met

    def __init__(
        self,
        next_task: Callable[[Sequence[tuple[int, bool]], int], int | None],
        place: Callable[[Sequence[tuple[int, bool]]], int],
        first: int,
        options: Options | None = None,
        *,
        seed: int | None = None,
    ) -> None:
        self._next_task, self._place, self._first = next_task, place, first
        super().__init__(_race(first), options, seed=seed)

    @property
    def placed(self) -> int:
        """The game at which the answers so far would start the child."""
        return self._place(self._answers())

    @property
    def stop(self) -> GameId:
        """Where the child's car goes. One who got nothing right starts in the garage."""
        return self.placed if any(self.stars) else FIRST_STEPS

    def ending(self) -> Saying:
        if self.stop == FIRST_STEPS:
            return saying("task.placed.garage")
        return saying("task.placed", game=self.placed)

    def ways_on(self) -> tuple[Target, ...]:
        return (MENU,)

    @property
    def has_won_trophy(self) -> bool:
        return False  # the drive goes on until the tasks are too hard, so it is nothing to win

    def title(self) -> str:
        return say("task.title.placement")

    def save(self) -> dict[str, Any]:
        return super().save() | {"placement": self._first}

    def as_shown_in_cell(self) -> Self:
        return self

    def _make_tasks(self, chance: Random) -> tuple[Task, ...]:
        self._games = [self._first]
        return (placement_task(_race(self._first), (), chance, is_warm_up=self._first == 1),)

    def _table_for(self, task: Task, when_done: Callable[[], Activity]) -> RaceTaskTable:
        self.game = self.game_as_given = _race(self._games[len(self.stars)])
        self.game_id = self.game.id
        return super()._table_for(task, when_done)

    def _chance(self, seed: int) -> Random:
        return Random(f"{seed}:placement")

    def _add_star(self, is_right: bool) -> None:
        super()._add_star(is_right)
        if game := self._next_task(self._answers(), self._first):
            chance = self.sitting.generator("placement", len(self.tasks))
            earlier = [task for task, of in zip(self.tasks, self._games, strict=True) if of == game]
            is_warm_up = game == self._first == 1 and not any(self.stars)
            self.tasks += (placement_task(_race(game), earlier, chance, is_warm_up=is_warm_up),)
            self._games.append(game)

    def _answers(self) -> list[tuple[int, bool]]:
        """The drive asks for two until that is right, which does not yet show Game 1."""
        answers = list(zip(self._games, self.stars, strict=False))
        if self._first == 1 and (1, True) in answers:
            answers.remove((1, True))
        return answers


def _race(number: int) -> RaceGame:
    return RaceGame(NINE_GAMES[number], number)

"""The check "Ready for the next game?". Each task is played at a table of its own."""

import copy
from random import Random
from typing import Any, Self

from kit import rules
from kit.rules.base import State
from kit.rules.race.game import RaceGame
from kit.table.activity import Activity, Saying, saying
from kit.table.check.duel import DuelTask
from kit.table.check.duel_tasks import duel_tasks
from kit.table.options import Options
from kit.table.quiz.task import Task
from kit.table.race.quiz import RaceTask
from kit.table.race.tasks import race_tasks
from kit.table.sitting import Entry, Sitting
from kit.table.table import Table
from kit.table.targets import AGAIN, MENU, NEXT, Target
from kit.words import say

#: The adult's options that reach a task. The rest would change the rules, or give help.
KEPT_OPTIONS = ("numerals", "counting", "double_three", "language")


class QuizTable(Table[Task]):
    """`game` is a game or its id. A game with changed rules gets the check of its original."""

    buttons = ("undo",)
    has_levels = False
    is_a_quiz = True
    tasks: tuple[Task, ...]
    task_table: RaceTask | DuelTask
    #: For each task that is done, whether it was right at the first try.
    stars: list[bool]

    def __init__(self, game: Any, options: Options | None = None, seed: int | None = None) -> None:
        self._game = rules.game(str(getattr(game, "id", game)))
        self.game, self.game_id = self._game, self._game.id
        super().__init__(_for_a_task(options or Options()), seed)

    @property
    def activity(self) -> Activity:
        return self.task_table.activity

    @activity.setter
    def activity(self, activity: Activity) -> None:
        self.task_table.activity = activity

    @property
    def state(self) -> State:
        """The present task's position. That game may be over while the check is not."""
        return self.task_table.state

    @property
    def is_over(self) -> bool:
        return isinstance(self.activity, Ending)

    @property
    def number(self) -> int:
        """Of the task on the table, from 1."""
        return len(self.stars) + (not isinstance(self.activity, Marked | Ending))

    def settings(self) -> tuple[str, ...]:
        return ()

    def set_options(self, **changes: Any) -> None:
        self.options = _for_a_task(self.options.changed(**changes))
        self.task_table.options = self.options

    def tap(self, target: Target) -> None:
        if target in self.targets() or self.activity.pause is not None:
            super().tap(target)
        else:
            self.pointing = True

    def undo(self) -> None:
        """Only a half-made move can be taken back."""
        self.pointing = False
        self.activity.put_back()

    def posed(self) -> Self:
        return copy.deepcopy(self)

    def describe(self) -> list[str]:
        """The text beside a still picture."""
        return [
            say(f"game.{self.game_id}.title"),
            say("task.title"),
            *(
                say("task.line", number=number, position=task.position)
                for number, task in enumerate(self.tasks, start=1)
            ),
        ]

    def turn_to_next(self) -> None:
        if len(self.stars) == len(self.tasks):
            self.activity = Ending(self)
        else:
            self._set_out(self.tasks[len(self.stars)])

    def _begin(self, seed: int) -> None:
        chance, game = Random(f"{seed}:check:{self.game_id}"), self._game
        if isinstance(game, RaceGame):
            self.tasks = race_tasks(game, chance)
        else:
            self.tasks = duel_tasks(game, chance)
        self.sitting = Sitting(seed, self.tasks[0])
        self.stars = []
        self.turn_to_next()

    def _set_out(self, task: Task) -> None:
        if isinstance(self._game, RaceGame):
            self.task_table = RaceTask(self._game, task, self.options, self._mark)
        else:
            self.task_table = DuelTask(self._game, task, self._mark)
        self.task_table.also_noted_in = self.sitting

    def _mark(self) -> Activity:
        played = self.task_table.sitting
        actions = tuple(action for entry in played.entries for action in entry.actions)
        player = played.attempts[0].colour
        self.sitting.entries.append(Entry(actions, self.tasks[len(self.stars)], by=player))
        self.stars.append(not any(made.slip for made in played.attempts))
        return Marked(self, player)

    def _activity_due(self) -> Activity:
        return self.activity

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        return self.task_table._for_the_child(targets)


class Marked(Activity):
    """A star, or a heart for getting there. It waits, or a stray tap might answer the next task."""

    is_a_turn = False

    def __init__(self, check: QuizTable, player: str) -> None:
        self.check, self.player = check, player

    def prompt(self) -> Saying:
        return saying("task.right" if self.check.stars[-1] else "task.done")

    def targets(self) -> tuple[Target, ...]:
        return (NEXT,)

    def tap(self, target: Target) -> bool:
        if target == NEXT:
            self.check.turn_to_next()
        return target == NEXT


class Ending(Activity):
    is_a_turn = False

    def __init__(self, check: QuizTable) -> None:
        self.check, self.player = check, check.activity.player

    def prompt(self) -> Saying:
        stars = sum(self.check.stars)
        return saying("task.ending", n=stars) if stars else saying("task.ending_no_stars")

    def targets(self) -> tuple[Target, ...]:
        return AGAIN, MENU

    def cues(self) -> tuple[Target, ...]:
        return (AGAIN,)

    def tap(self, target: Target) -> bool:
        if target == AGAIN:
            self.check.start_again()
        return target == AGAIN


def _for_a_task(options: Options) -> Options:
    kept = {name: getattr(options, name) for name in KEPT_OPTIONS}
    return Options(help="alone", questions=False, **kept)

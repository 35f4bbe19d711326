"""The quiz "Ready for the next game?", a pit stop or a practice. Each task has its own table."""

import copy
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import astuple
from random import Random
from typing import Any, Literal, Self

from kit.rules.base import Game, GameId, State
from kit.table.activity import Activity, Saying, saying
from kit.table.options import OPTIONS, Options
from kit.table.quiz.tasks import Task, TaskPlan
from kit.table.sitting import Entry, Sitting
from kit.table.table import Table
from kit.table.targets import AGAIN, MENU, NEXT, Target
from kit.words import say

#: As many marks as a phone has room for.
MOST_TASKS = 10


class QuizTable(Table[Task]):
    """A few tasks for one child. Each family says how they are made and how they are played."""

    buttons: tuple[str, ...] = ("undo",)
    has_levels = False
    recorded_as: Literal["play", "check"] | None = "check"

    tasks: tuple[Task, ...]
    task_table: Table[Any]
    #: For each task that is done, whether it was right at the first try.
    stars: list[bool]
    #: The table of each task that has been set out, by its index.
    task_tables: dict[int, Table[Any]]
    _ranks: list[int]  # of a pit stop's tasks: the lower, the easier
    #: The caller's own tasks, in place of fresh ones.
    _tasks_given: tuple[Task, ...] = ()
    #: The teacher has set it for the class, and the child's game waits for it.
    is_set = False

    def __init__(
        self,
        game: Game[Any, Any],
        options: Options | None = None,
        *,
        seed: int | None = None,
        plan: TaskPlan | None = None,
    ) -> None:
        self.game, self.plan = game, plan or TaskPlan()
        super().__init__(game, _for_a_task(options or Options()), seed=seed)

    @abstractmethod
    def _make_tasks(self, chance: Random) -> tuple[Task, ...]: ...

    def _task_at(self, state: Any) -> Task:
        """Return the task that a position sets. Raises `ValueError` if it sets none."""
        raise ValueError(f"The quiz of {self.game_id} takes no positions; leave them out.")

    @abstractmethod
    def _table_for(self, task: Task, when_done: Callable[[], Activity]) -> Table[Any]:
        """Return a table that poses `task`, and takes its last activity from `when_done`."""

    def pose(self, game: Game[Any, Any], positions: Any) -> None:
        """Start again, with a task for each of `positions` in `game`, which may be changed."""
        if not isinstance(positions, list | tuple) or not 1 <= len(positions) <= MOST_TASKS:
            raise ValueError(
                f"positions must be a list of 1 to {MOST_TASKS} positions, "
                f"such as [{self.tasks[0].position!r}], not {positions!r:.40}."
            )
        self.is_changed, self.game, self.game_as_given = game != self.game, game, game
        states = (game.parse(str(position)) for position in positions)
        self._tasks_given = tuple(map(self._task_at, states))
        self.recorded_as = None  # readiness rests on the kit's own choice of tasks
        self._begin(self.sitting.seed)

    @property
    def in_play(self) -> Table[Any]:
        return self.task_table

    @property
    def activity(self) -> Activity:
        return self.task_table.activity

    @activity.setter
    def activity(self, activity: Activity) -> None:
        self.task_table.activity = activity

    @property
    def state(self) -> State:
        """The present task's position. That game may be over while the quiz is not."""
        return self.task_table.state

    @property
    def is_over(self) -> bool:
        return isinstance(self.activity, Ending)

    @property
    def number(self) -> int:
        """The number of the task on the table, from 1."""
        return len(self.stars) + (not isinstance(self.activity, Marked | Ending))

    @property
    def length(self) -> int:
        """How many tasks there will be, as far as is known."""
        return len(self.tasks)

    @property
    def has_won_trophy(self) -> bool:
        return all(self.stars)

    @property
    def stop(self) -> GameId | None:
        """The stop at which its answers would start the child, if it is a placement drive."""
        return None

    def prompt(self) -> Saying:
        """Tasks that follow a game begin by saying what they are."""
        asked = super().prompt()
        is_first = not self.stars and not self.sitting.attempts
        if self.plan.name == "quiz" or not is_first:
            return asked
        return saying(f"task.intro.{self.plan.name}", then=asked)

    def title(self) -> str:
        return self.study or say(f"task.title.{self.plan.name}")

    def ending(self) -> Saying:
        """Return the last words. Those of the whole quiz answer its question."""
        right, slips = sum(self.stars), self.stars.count(False)
        if self.study:  # which says nothing of the next game
            return saying("task.ending.practice")
        if self.plan.name != "quiz":
            return saying(f"task.ending.{self.plan.name}")
        if not right:
            return saying("task.ending.none")
        return saying(f"task.ending.{('all', 'nearly', 'some')[min(slips, 2)]}", n=right)

    def ways_on(self) -> tuple[Target, ...]:
        """Return what can be tapped at the end."""
        return (AGAIN, MENU) if self.plan.name == "quiz" and not self.is_set else (MENU,)

    @property
    def children_needed(self) -> int:
        return 1

    def colours(self) -> tuple[str, ...]:
        return (self.task_table.sitting.start.state.turn,)

    def settings(self) -> tuple[str, ...]:
        return ()

    def set_options(self, **changes: Any) -> None:
        self.options = _for_a_task(self.options.changed(**changes))
        own = self.task_table.options  # a task that leads has its own help and way of counting
        counting = own.counting if own.help == "guided" else self.options.counting
        self.task_table.options = self.options.changed(help=own.help, counting=counting)

    def tap(self, target: Target) -> None:
        if target in self.targets() or self.activity.pause is not None:
            super().tap(target)
        else:
            self.pointing = True

    @property
    def can_undo(self) -> bool:
        return self.activity.is_half_made

    def undo(self) -> None:
        """Take back a half-made move, and no more."""
        if self.can_undo:
            super().undo()

    def save(self) -> dict[str, Any]:
        # The saved inputs play the present task from its start, and so earn its mark again.
        is_repeated = self._inputs.is_whole and isinstance(self.activity, Marked | Ending)
        skills, slip, numbers = astuple(self.plan)
        plan = {"skills": list(skills), "slip": slip, "numbers": list(numbers)}
        if self.is_set:
            plan["set"] = [self.study, *(task.position for task in self._tasks_given)]
        return {
            "game": self.game_id,
            "seed": self.sitting.seed,
            "tries": self.sitting.saved_tries(self.game.notation(self.state)),
            "stars": self.stars[: len(self.stars) - is_repeated],
            "inputs": self._inputs.save(),
        } | {name: value for name, value in plan.items() if value}

    @classmethod
    def restore(cls, game: Game[Any, Any], saved: Any, options: Options) -> Self:
        plan = TaskPlan(
            tuple(saved.get("skills", ())), saved.get("slip"), (*saved.get("numbers", ()),)
        )
        quiz = cls(game, options, seed=saved["seed"], plan=plan)
        if "set" in saved:
            quiz.set_for_class(saved["set"][0], saved["set"][1:])
        quiz.resume(saved)
        return quiz

    def set_for_class(self, name: str, positions: list[str]) -> None:
        """Make it the class's check, with these tasks or its own. Raises `ValueError`."""
        if positions:
            self.pose(self.game, positions)
        self.record_under(name)
        self.is_set = True

    def resume(self, saved: Any) -> None:
        """Go on from where `save` left off, on a table that was set out in the same way."""
        for star in saved["stars"]:
            if len(self.stars) == len(self.tasks):
                break
            self._pose()
            self._add_star(bool(star))
        self.turn_to_next()
        self.sitting.restore_tries(saved["tries"])
        self._repeat(saved.get("inputs"))

    def as_shown_in_cell(self) -> Self:
        """Return a sample, since the tasks are fresh each time."""
        if self._tasks_given or self.study:
            return self
        return type(self)(self.game, self.options, seed=0, plan=self.plan)

    def posed(self) -> Self:
        return copy.deepcopy(self)

    def describe(self) -> list[str]:
        return [
            say(f"game.{self.game_id}.title"),
            self.title(),
            *(
                say("task.line", number=number, position=task.position)
                for number, task in enumerate(self.tasks, start=1)
            ),
        ]

    def turn_to_next(self) -> None:
        if len(self.stars) == len(self.tasks):
            self.activity = Ending(self)
        else:
            self._pose()

    def _pose(self) -> None:
        self._forget_inputs()
        self.task_table = self._table_for(self.tasks[len(self.stars)], self._mark)
        self.task_table.quiz_sitting, self.task_table.task_index = self.sitting, len(self.stars)
        self.task_tables[len(self.stars)] = self.task_table

    def _chance(self, seed: int) -> Random:
        return Random(f"{seed}:check:{self.game_id}")

    def _add_star(self, is_right: bool) -> None:
        """After a miss, a pit stop goes on with a task that is no harder, or else it ends."""
        self.stars.append(is_right)
        if self.plan.name == "pit_stop" and not is_right:
            done, ranks = len(self.stars), self._ranks
            hardest = ranks[done - 1] if any(self.stars[-2:]) or done == 1 else -1  # two end it
            left = sorted(range(done, len(ranks)), key=lambda n: ranks[n] > hardest)
            kept = [*range(done), *(left if left and ranks[left[0]] <= hardest else ())]
            self.tasks, self._ranks = tuple(self.tasks[n] for n in kept), [ranks[n] for n in kept]

    def _begin(self, seed: int) -> None:
        seed = self.sitting.seed if self.study else seed  # every child has the same tasks
        self.tasks = self._tasks_given or self._make_tasks(self._chance(seed))
        self.task_tables, self._ranks = {}, self.plan.ranks
        self.sitting = Sitting(seed, self.tasks[0])
        self.stars = []
        self.turn_to_next()

    def _mark(self) -> Activity:
        played = self.task_table.sitting
        actions = tuple(action for entry in played.entries for action in entry.actions)
        (player,) = self.colours()
        self.sitting.entries.append(Entry(actions, self.tasks[len(self.stars)], by=player))
        self._add_star(not any(made.slip for made in played.attempts))
        return Marked(self, player)

    def _activity_due(self) -> Activity:
        return self.activity

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        return self.task_table._for_the_child(targets)


class Marked(Activity):
    """A star, or a heart for getting there. It waits, or a stray tap might answer the next task."""

    is_a_turn = False

    def __init__(self, quiz: QuizTable, player: str) -> None:
        self.quiz, self.player = quiz, player

    def prompt(self) -> Saying:
        return saying("task.right" if self.quiz.stars[-1] else "task.done")

    def targets(self) -> tuple[Target, ...]:
        return (NEXT,)

    def tap(self, target: Target) -> bool:
        if target == NEXT:
            self.quiz.turn_to_next()
        return target == NEXT


class Ending(Activity):
    is_a_turn = False

    def __init__(self, quiz: QuizTable) -> None:
        self.quiz, self.player = quiz, quiz.activity.player

    def prompt(self) -> Saying:
        return self.quiz.ending()

    def targets(self) -> tuple[Target, ...]:
        return self.quiz.ways_on()

    def cues(self) -> tuple[Target, ...]:
        return (MENU,)  # the way to this game, or to the next

    def tap(self, target: Target) -> bool:
        is_again = target == AGAIN and target in self.targets()
        if is_again:
            self.quiz.start_again()
        return is_again


def _for_a_task(options: Options) -> Options:
    kept = {name: getattr(options, name) for name in OPTIONS if OPTIONS[name].in_quiz}
    return Options(help="alone", questions=False, **kept)

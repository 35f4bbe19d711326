"""The garage: the child's own car, a choice of activities, and then five tasks of one of them."""

import copy
from collections.abc import Callable
from random import Random
from typing import Any, Final, Self

from kit.rules.base import Game
from kit.rules.garage import MOST_CARS, Ask
from kit.table.activity import Activity, Saying, saying
from kit.table.garage.ladder import Ladder
from kit.table.garage.tasks import KINDS, GarageTask, TaskTable
from kit.table.options import Options
from kit.table.quiz.table import QuizTable
from kit.table.quiz.tasks import Task
from kit.table.targets import AGAIN, DONE, MENU, Target
from kit.words import say

ACTIVITIES: Final = ("touch", "bring", "more", "which")
#: What is lit, visit by visit. Only "bring" shows which numbers a child has.
ROUND: Final = ("touch", "bring", "bring", "more", "bring", "bring", "which", "bring")
TASKS: Final = 5


class Garage(QuizTable):
    task_table: TaskTable
    buttons = ()
    #: The ornaments that the child has to choose from.
    shelf: tuple[str, ...] = ()

    def __init__(
        self,
        game: Game[Any, Any],
        options: Options | None = None,
        *,
        seed: int | None = None,
        position: str | None = None,
    ) -> None:
        self.kind = ""  # of `ACTIVITIES`, once the child has picked one
        self._given: Ask | None = None if position is None else game.parse(position)
        self._first = self._ladder = Ladder()
        self._visits = 0
        super().__init__(game, options, seed=seed)
        self.recorded_as = None if self._given else "check"

    def welcome(self, ladder: Ladder, visits: int) -> None:
        """Take up where the child's record leaves off, unless an activity is under way."""
        if isinstance(self.activity, Hall):
            self._first, self._visits = ladder, visits

    @property
    def suggested(self) -> str:
        kind = ROUND[self._visits % len(ROUND)]
        return "touch" if kind == "which" and self._first.level < 2 else kind

    @property
    def length(self) -> int:
        return 1 if self._given else TASKS

    def choose(self, kind: str) -> None:
        self.kind = kind
        self._begin(self.sitting.seed)

    def start_again(self) -> None:
        """Go back to the choice. A child with no record keeps their place while the board lasts."""
        self._first = self._ladder if self.kind == "bring" else self._first
        self.kind, self._visits = "", self._visits + 1
        super().start_again()

    def colours(self) -> tuple[str, ...]:
        return self.task_table.colours()

    def ending(self) -> Saying:
        return saying("garage.ending")

    def cues(self) -> tuple[Target, ...]:
        return (AGAIN,) if self.is_over else super().cues()

    def name_of(self, target: Target) -> str:
        if target.kind == "activity":
            return say(f"garage.title.{ACTIVITIES[target.number]}")
        return super().name_of(target)

    @property
    def in_play(self) -> Any:
        return self if isinstance(self.activity, Hall) else self.task_table

    def describe(self) -> list[str]:
        asked = [say("picture.position", position=self._given)] * bool(self._given)
        titles = [say(f"garage.title.{kind}") for kind in ACTIVITIES]
        return [say(f"game.{self.game_id}.title"), *(asked or titles)]

    def as_shown_in_cell(self) -> Self:
        return self

    def posed(self) -> Self:
        """Return a copy in which the cars have been brought or counted, but for the last tap."""
        posed = copy.deepcopy(self)
        while posed._given and posed.activity.right_tap() != DONE:
            (ahead := copy.deepcopy(posed)).tap(posed.activity.right_tap())
            if ahead.sitting.attempts:
                break
            posed = ahead
        return posed

    def save(self) -> dict[str, Any]:
        own = {"kind": self.kind, "ladder": list(self._first), "visits": self._visits}
        return super().save() | own | {"position": self._given and str(self._given)}

    @classmethod
    def restore(cls, game: Game[Any, Any], saved: Any, options: Options) -> Self:
        garage = cls(game, options, seed=saved["seed"], position=saved["position"])
        garage.welcome(Ladder(*map(int, saved["ladder"])), int(saved["visits"]))
        if saved["kind"] or garage._given:
            garage.choose(saved["kind"] and ACTIVITIES[ACTIVITIES.index(saved["kind"])])
            garage.resume(saved)
        return garage

    def _begin(self, seed: int) -> None:
        # Help is owed for misses at "bring" alone, and to a child who has never been here.
        is_owed = self.kind == "bring" or not self._visits
        self._ladder = self._first if is_owed else self._first._replace(misses=0)
        super()._begin(seed)
        if not (self.kind or self._given):
            self.activity = Hall(self)

    def _make_tasks(self, chance: Random) -> tuple[Task, ...]:
        if self._given:
            return (GarageTask(KINDS[self._given.kind].skill, str(self._given)),)
        return (self._next_task(chance),)

    def _next_task(self, chance: Random) -> GarageTask:
        kind, number = self.kind or "touch", self._ladder.number
        numbers = [number]
        if kind == "touch" and number > 2 and self.stars[-1:] == [True] and chance.random() < 0.5:
            kind = "scattered"
        elif kind == "more":  # the larger the sets, the nearer alike
            number = max(2, number)
            numbers = [number, number - chance.choice((1, 2) if 3 < number < MOST_CARS else (1,))]
            chance.shuffle(numbers)
        position = str(Ask(kind, tuple(numbers)))
        return GarageTask(
            KINDS[kind].skill, position, self._ladder.needs_help, chance.getrandbits(30)
        )

    def _add_star(self, is_right: bool) -> None:
        task, asked = self.task_table.task, self._ladder.number
        super()._add_star(is_right)
        self._ladder = self._ladder.after(asked, is_right=is_right, was_helped=task.is_helped)
        if self.kind == "touch" and is_right:  # with the numbers said for them, one go is enough
            self._ladder = Ladder(min(asked, max(1, self._first.level)), 0, 0)
        if len(self.tasks) < self.length:
            self.tasks += (self._next_task(self.sitting.generator("garage", len(self.tasks))),)

    def _table_for(self, task: Task, when_done: Callable[[], Activity]) -> TaskTable:
        assert isinstance(task, GarageTask)
        return TaskTable(task, self.options, when_done)


class Hall(Activity):
    """The child dresses their car, and picks what to do."""

    is_a_turn = False

    def __init__(self, garage: Garage) -> None:
        self.garage, (self.player,) = garage, garage.colours()

    def prompt(self) -> Saying:
        return saying("garage.hall")

    def targets(self) -> tuple[Target, ...]:
        shelf = (Target("ornament", n) for n in range(len(self.garage.shelf)))
        return *(Target("activity", n) for n in range(len(ACTIVITIES))), *shelf, MENU

    def cues(self) -> tuple[Target, ...]:
        return (Target("activity", ACTIVITIES.index(self.garage.suggested)),)

    def tap(self, target: Target) -> bool:
        if target.kind == "activity":
            self.garage.choose(ACTIVITIES[target.number])
        return target.kind == "activity"

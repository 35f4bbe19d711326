"""A race game's quiz. A task is one turn with no leading help, or one question."""

from collections.abc import Callable
from random import Random

from kit.rules.race.game import RaceGame
from kit.rules.race.position import BLUE, RaceState
from kit.table.activity import Activity, Saying, saying
from kit.table.options import Options
from kit.table.quiz.table import QuizTable
from kit.table.quiz.tasks import Task
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.landing import Landing
from kit.table.race.questions import Asking
from kit.table.race.skills import skill_of
from kit.table.race.table import RaceTable
from kit.table.race.tasks import QuestionTask, race_tasks
from kit.table.race.trips import trips
from kit.table.targets import Target


class RaceTaskTable(RaceTable):
    def __init__(
        self, game: RaceGame, task: Task, options: Options, when_done: Callable[[], Activity]
    ) -> None:
        self._task, self._when_done = task, when_done
        super().__init__(game, options, seed=0, position=task.position)

    def _activity_due(self) -> Activity:
        if isinstance(self._task, QuestionTask):
            asked = bool(self.sitting.attempts)
            return self._when_done() if asked else Asking(self, BLUE, self._task.question)
        if not self.state.faces:
            return self._when_done()
        if self._task.skill == "count_on" and not self.sitting.attempts:
            return Landing(self)
        return _Filling(self) if self.rules.fill else _Driving(self)

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        return targets  # with no "show me"


class RaceQuiz(QuizTable):
    game: RaceGame
    task_table: RaceTaskTable

    def _make_tasks(self, chance: Random) -> tuple[Task, ...]:
        return race_tasks(self.game, self.plan, chance)

    def _task_at(self, state: RaceState) -> Task:
        if state.over or not state.faces:
            raise ValueError(
                f"{state} has no move to make; give a game that is not over, "
                "with a card or a throw after the last colon."
            )
        return Task(skill_of(self.game.rules, state, trips(self.game, state)), str(state))

    def _table_for(self, task: Task, when_done: Callable[[], Activity]) -> RaceTaskTable:
        options = self.options.changed(help=self.plan.help_after(self.stars))
        return RaceTaskTable(self.game, task, options, when_done)


# The words may not order a move, since some tasks have none.
class _Filling(Filling):
    def _prompt(self) -> Saying:
        return super()._prompt() if self.agreed or self.led else saying("task.take")


class _Driving(Driving):
    def _prompt(self) -> Saying:
        usual = super()._prompt()
        return saying("task.drive") if usual.key in ("drive.choose_car", "drive.alone") else usual

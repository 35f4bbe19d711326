"""The tic-tac-toe quiz: find the cell that wins, or the one that blocks."""

from collections.abc import Callable
from random import Random

from kit.rules.sides import RED, YELLOW
from kit.rules.tictactoe.game import Place, TicTacToeGame, TicTacToeState
from kit.table.activity import Activity, Saying, saying
from kit.table.grid.quiz import TaskTable, draw_tasks
from kit.table.quiz.table import QuizTable
from kit.table.quiz.tasks import Task
from kit.table.targets import Target, cell
from kit.table.tictactoe.table import Marking, TicTacToeTable, gaps, line_to_see

SKILLS = ("win", "defend", "diagonal", "defend", "win")
SKILL_OF_SLIP = {"missed_block": "defend", "missed_diagonal": "diagonal"}


class TicTacToeTaskTable(TaskTable, TicTacToeTable):
    def task(self) -> Saying | None:
        if self.slip:
            return saying("puzzle.block" if self.skill == "defend" else "puzzle.win")
        return saying("task.place")

    def _right_moves(self, game: TicTacToeGame, state: TicTacToeState) -> tuple[Place, ...]:
        line = line_to_see(state)
        return tuple(move for move in game.actions(state) if line and move.cell in line.cells)

    def _new_turn(self) -> Activity:
        return _Marking(self)


class TicTacToeQuiz(QuizTable):
    game: TicTacToeGame
    task_table: TicTacToeTaskTable

    def _make_tasks(self, chance: Random) -> tuple[Task, ...]:
        skills = self.plan.skills_among(SKILLS, SKILL_OF_SLIP)
        return draw_tasks(skills, lambda: _draw_task(self.game, chance), chance)

    def _task_at(self, state: TicTacToeState) -> Task:
        if state.over or state.turn != RED or not (line := line_to_see(state)):
            raise ValueError(
                f"{state} sets no task; give Red a line to finish or one to block, "
                "and three open cells or more."
            )
        return Task(line.skill, str(state))

    def _table_for(self, task: Task, when_done: Callable[[], Activity]) -> TicTacToeTaskTable:
        return TicTacToeTaskTable(self.game, task, when_done)


class _Marking(Marking):
    table: TicTacToeTaskTable
    is_a_task = True

    def __init__(self, table: TicTacToeTaskTable) -> None:
        super().__init__(table)
        self.advised = table.right[0] if table.slip else None

    def right_tap(self) -> Target:
        return cell(self.table.right[0].cell)


def _draw_task(game: TicTacToeGame, chance: Random) -> Task | None:
    position = "".join(chance.sample("RRYY.....", 9))
    state = game.parse(position)
    line = line_to_see(state)
    if line is None:
        return None
    # Where a win is also a block, the move would not show which of them the child saw.
    is_both = line.skill != "defend" and line.cells & set(gaps(state, YELLOW).values())
    return None if is_both else Task(line.skill, position)

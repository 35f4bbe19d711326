"""The checkers quiz, in which any piece can be picked up and any square tapped."""

from collections.abc import Callable
from random import Random

from kit.rules.checkers.board import BIT, FORWARD, SQUARES, neighbour, square_at, squares_in
from kit.rules.checkers.game import CheckersGame
from kit.rules.checkers.moves import CheckersMove
from kit.rules.checkers.position import CheckersState
from kit.rules.sides import RED, YELLOW
from kit.table.activity import Activity, Saying, saying
from kit.table.checkers.moving import Moving
from kit.table.checkers.slips import checkers_skill, checkers_slip
from kit.table.checkers.table import CheckersTable
from kit.table.grid.quiz import TaskTable, draw_tasks
from kit.table.quiz.table import QuizTable
from kit.table.quiz.tasks import Task
from kit.table.targets import BACK, DONE, Target, cell
from kit.words import say

#: By row and column. No piece ever stands on one, but a child who moves straight taps one.
LIGHT_SQUARES = {
    Target("light", 8 * row + column): (row, column)
    for row in range(8)
    for column in range(8)
    if square_at(row, column) is None
}


class CheckersTaskTable(TaskTable, CheckersTable):
    def name_of(self, target: Target) -> str:
        if target in LIGHT_SQUARES:
            row, column = LIGHT_SQUARES[target]
            return say("name.cell", row=row + 1, column=column + 1)
        return super().name_of(target)

    def _right_moves(self, game: CheckersGame, state: CheckersState) -> tuple[CheckersMove, ...]:
        return safe_moves(game, state) if self.skill == "stay_safe" else game.actions(state)

    def _new_turn(self) -> Activity:
        return _Stepping(self)


class CheckersQuiz(QuizTable):
    game: CheckersGame
    task_table: CheckersTaskTable

    def _make_tasks(self, chance: Random) -> tuple[Task, ...]:
        skills = self.plan.skills_among(SKILLS, SKILL_OF_SLIP)
        return draw_tasks(skills, lambda: draw_task(self.game, chance), chance)

    def _task_at(self, state: CheckersState) -> Task:
        return task_at(self.game, state)

    def _table_for(self, task: Task, when_done: Callable[[], Activity]) -> CheckersTaskTable:
        return CheckersTaskTable(self.game, task, when_done)


class _Stepping(Moving):
    """Any piece can be picked up, and the child says when the move is over."""

    table: CheckersTaskTable

    def __init__(self, table: CheckersTaskTable) -> None:
        super().__init__(table)
        self._lead_after_a_slip()

    @property
    def open_moves(self) -> tuple[CheckersMove, ...]:
        return super().open_moves or self.moves  # the piece in hand may have no move

    def prompt(self) -> Saying:
        if self.table.slip:
            return saying("task.press" if self._whole_move() else f"task.{self.table.slip}")
        return saying("task.stay_safe" if self.table.skill == "stay_safe" else "task.step")

    def targets(self) -> tuple[Target, ...]:
        return *map(cell, SQUARES), *LIGHT_SQUARES, *self._buttons()

    def choices(self) -> tuple[Target, ...]:
        return *self._squares_to_try(), *self._buttons()

    def cues(self) -> tuple[Target, ...]:
        if self.table.slip:
            return (DONE,) if self._whole_move() else tuple(map(cell, self._onward()))
        if not self.path:
            return tuple(map(cell, self._own_squares()))
        return (DONE,) if len(self.path) > 1 else ()

    def right_tap(self) -> Target:
        for move in self.table.right:
            if move.path[: len(self.path)] == self.path:
                return DONE if move.path == self.path else cell(move.path[len(self.path)])
        return BACK

    def put_back(self) -> None:
        super().put_back()
        self._lead_after_a_slip()

    def _tap(self, target: Target) -> bool:
        is_taken = self._act_on(target)
        self._lead_after_a_slip()
        return is_taken

    def _act_on(self, target: Target) -> bool:
        square = target.number if target.kind == "cell" else None
        if target == BACK and self.path:
            self.path = self.path[:-1]
        elif target == DONE and len(self.path) > 1:
            self._finish()
        elif square is not None and square in self._onward():
            self.path += (square,)
        elif self.table.slip:
            return False
        elif len(self.path) < 2 and square in self._own_squares():
            self.path = (target.number,)
        elif self.path[-1:] != (square,):
            return self._slipped(self._slip_at(target), square)
        return True

    def _slip_at(self, target: Target) -> str | None:
        if target in LIGHT_SQUARES and len(self.path) == 1:
            return "wrong_direction" if self._is_near(*LIGHT_SQUARES[target]) else None
        if target.kind == "cell" and len(self.path) == 1:
            return checkers_slip(self._state, self.moves, self.path, target.number)
        return None

    def _finish(self) -> None:
        move = self._whole_move()
        if move is None:
            self._slipped("stopped_mid_chain", self.path[-1])
            return
        slip = None if move in self.table.right else "left_in_danger"
        self._add_attempt(self.table.skill, "alone", slip, self.path[-1])
        self.table.play(move)

    def _slipped(self, slip: str | None, square: int | None) -> bool:
        if slip:
            self._add_attempt(self.table.skill, "alone", slip, square)
            self.path = ()
        return slip is not None

    def _lead_after_a_slip(self) -> None:
        if self.table.slip:
            self.moves = self.table.right
            self.reminded = self._whole_move() is None

    def _whole_move(self) -> CheckersMove | None:
        return next((move for move in self.moves if move.path == self.path), None)

    def _onward(self) -> tuple[int, ...]:
        return () if self._whole_move() else self._next_squares(super().open_moves)

    def _buttons(self) -> tuple[Target, ...]:
        return (DONE, BACK) if len(self.path) > 1 else (BACK,) if self.path else ()


SKILLS = ("step", "jump", "chain", "stay_safe", "jump")
SKILL_OF_SLIP = {
    "missed_jump": "jump",
    "stopped_mid_chain": "chain",
    "left_in_danger": "stay_safe",
}
#: Off the back rows, so that every piece has a wrong way to go and none is crowned already.
_INNER_SQUARES = range(5, 29)


def draw_task(game: CheckersGame, chance: Random) -> Task | None:
    """Return a task from one random position, or None if it would be no fair test."""
    # Each side has the piece nearest its own edge, so that the way forward can be seen.
    lowest, *between, highest = sorted(chance.sample(_INNER_SQUARES, 5))
    red, *yellows = chance.sample(between, 3)
    state = game.parse(f"B:W{yellows[0]},{yellows[1]},{highest}:B{lowest},{red}")
    moves = game.actions(state)
    if not moves:
        return None
    skill = checkers_skill(moves)
    if skill != "step":
        # There is one jump to find, and a plain step to tempt the child away from it.
        can_step = any(
            neighbour(BIT[square], way) & ~(state.red | state.yellow)
            for square in squares_in(state.red)
            for way in FORWARD[RED]
        )
        return Task(skill, str(state)) if len(moves) == 1 and can_step else None
    safe = safe_moves(game, state)
    if not _can_jump(game, state._replace(turn=YELLOW)):
        return Task("step", str(state)) if safe == moves and len(moves) > 2 else None
    return Task("stay_safe", str(state)) if 0 < 2 * len(safe) <= len(moves) else None


def task_at(game: CheckersGame, state: CheckersState) -> Task:
    """Return the task that a teacher's position sets. Raises `ValueError` unless Red can move."""
    if state.turn != RED or not (moves := game.actions(state)):
        raise ValueError(f"{state} sets no task; give a position in which Red, 'B', can move.")
    skill = checkers_skill(moves)
    is_threatened = skill == "step" and _can_jump(game, state._replace(turn=YELLOW))
    return Task("stay_safe" if is_threatened and safe_moves(game, state) else skill, str(state))


def safe_moves(game: CheckersGame, state: CheckersState) -> tuple[CheckersMove, ...]:
    return tuple(m for m in game.actions(state) if not _can_jump(game, game.apply(state, m)))


def _can_jump(game: CheckersGame, state: CheckersState) -> bool:
    return any(move.captured for move in game.actions(state))

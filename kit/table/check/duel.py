"""A checkers or tic-tac-toe task on the table. Nothing shows the way until after a slip."""

from collections.abc import Callable

from kit.rules.checkers.board import SQUARES
from kit.rules.checkers.game import CheckersMove, row_and_column, square_at
from kit.rules.sides import RED
from kit.table.activity import Activity, Saying, saying
from kit.table.check.duel_tasks import right_moves
from kit.table.duel.puzzles import NotYet
from kit.table.duel.slips import checkers_slip
from kit.table.duel.table import DuelGame, DuelTable
from kit.table.duel.turns import Moving, Placing
from kit.table.options import Options
from kit.table.quiz.task import Task
from kit.table.targets import BACK, DONE, HINT, Target, cell

#: By row and column. No piece ever stands on one, but a child who moves straight taps one.
LIGHT_SQUARES = {
    Target("light", 8 * row + column): (row, column)
    for row in range(8)
    for column in range(8)
    if square_at(row, column) is None
}


class DuelTask(DuelTable):
    def __init__(self, game: DuelGame, task: Task, when_done: Callable[[], Activity]) -> None:
        self.skill, self._when_done = task.skill, when_done
        self.right = right_moves(game, task)
        super().__init__(game, Options(), seed=0, position=task.position)

    @property
    def slip(self) -> str | None:
        """The first one, after which the board leads."""
        return next((made.slip for made in self.sitting.attempts if made.slip), None)

    def task(self) -> Saying | None:
        if self.slip:
            return saying("puzzle.block" if self.skill == "defend" else "puzzle.win")
        return saying("task.place")

    def _activity_due(self) -> Activity:
        if self.sitting.entries:
            return self._when_done() if self.lineup.last_move in self.right else _SecondLook(self)
        return _Stepping(self) if self.game_id == "checkers" else _Placing(self)

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        return tuple(target for target in targets if target != HINT)


class _SecondLook(NotYet):
    def __init__(self, task: DuelTask) -> None:
        self._task, self.player = task, RED

    def tap(self, target: Target) -> bool:
        self._task.sitting.undo()
        self._task.go_on()
        return True


class _Placing(Placing):
    table: DuelTask

    def __init__(self, table: DuelTask) -> None:
        super().__init__(table)
        self.advised = table.right[0] if table.slip else None

    def right_tap(self) -> Target:
        return cell(self.table.right[0].cell)


class _Stepping(Moving):
    """Any piece can be picked up, and the child says when the move is over."""

    table: DuelTask

    def __init__(self, table: DuelTask) -> None:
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
        """The keyboard reaches wrong squares too, or it would give the move away."""
        near = (n for n in SQUARES if self.path and self._is_near(*row_and_column(n)))
        empty = (square for square in near if square not in self._state.pieces())
        return *map(cell, (*self._own_squares(), *empty)), *self._buttons()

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

    def put_back(self) -> bool:
        had_hopped = super().put_back()
        self._lead_after_a_slip()
        return had_hopped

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
            return self._slipped(self._slip_at(target))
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
            self._slipped("stopped_mid_chain")
            return
        slip = None if move in self.table.right else "left_in_danger"
        self._note(self.table.skill, "alone", slip)
        self.table.play(move)

    def _slipped(self, slip: str | None) -> bool:
        if slip:
            self._note(self.table.skill, "alone", slip)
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

    def _is_near(self, row: int, column: int) -> bool:
        here_row, here_column = row_and_column(self.path[-1])
        return max(abs(row - here_row), abs(column - here_column)) <= 2

    def _buttons(self) -> tuple[Target, ...]:
        return (DONE, BACK) if len(self.path) > 1 else (BACK,) if self.path else ()

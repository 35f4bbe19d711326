"""Naming what a turn of checkers or tic-tac-toe calls for, and what went wrong in it."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.rules.checkers.game import CheckersMove, CheckersState, row_and_column
from kit.rules.sides import OTHER
from kit.rules.tictactoe.game import LINES, TicTacToeState

#: With fewer open cells than this, a right move is too likely to be luck.
FEWEST_OPEN_CELLS = 3


class Line(NamedTuple):
    """A row of two that the mover should finish, or block."""

    skill: str
    slip: str
    cells: frozenset[int]  # any one of them will do


def line_to_see(state: TicTacToeState) -> Line | None:
    """None where there is no right move to find: no row of two, or two that cannot be blocked."""
    if state.cells.count(None) < FEWEST_OPEN_CELLS:
        return None
    if wins := gaps(state, state.turn):
        if all(4 in line and line[0] in (0, 2) for line in wins):
            return Line("diagonal", "missed_diagonal", frozenset(wins.values()))
        return Line("win", "missed_win", frozenset(wins.values()))
    threats = frozenset(gaps(state, OTHER[state.turn]).values())
    return Line("defend", "missed_block", threats) if len(threats) == 1 else None


def gaps(state: TicTacToeState, colour: str) -> dict[tuple[int, ...], int]:
    """Each line that `colour` could finish, and its open cell."""
    return {
        line: cell
        for line in LINES
        for cell in line
        if state.cells[cell] is None and [state.cells[n] for n in line].count(colour) == 2
    }


def checkers_skill(moves: Sequence[CheckersMove]) -> str:
    return ("step", "jump", "chain")[min(2, *(len(move.captured) for move in moves))]


def checkers_slip(
    state: CheckersState, moves: Sequence[CheckersMove], path: Sequence[int], square: int
) -> str | None:
    """Why a child who had hopped along `path` tapped `square` in vain. None for a stray tap."""
    piece, must_jump = state.pieces().get(square), bool(moves[0].captured)
    if piece and piece.colour == state.turn:
        if len(path) > 1:
            return None if square == path[0] else "stopped_mid_chain"
        return "missed_jump" if must_jump else None
    if piece or not path:
        return None
    (row, column), (to_row, to_column) = row_and_column(path[-1]), row_and_column(square)
    down, across = abs(to_row - row), abs(to_column - column)
    if max(down, across) > 2:
        return None
    if len(path) > 1:
        return "stopped_mid_chain"
    is_forward = (to_row > row) == (state.turn == "red") or state.pieces()[path[0]].king
    if down != across or not is_forward:
        return "wrong_direction"
    return "missed_jump" if must_jump and down == 1 else "too_far"

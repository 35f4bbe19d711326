"""Names what a turn of tic-tac-toe calls for, and the slip of missing it."""

from typing import NamedTuple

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
    """Return the row to finish or block. None if there is none, or two that cannot be blocked."""
    if state.cells.count(None) < FEWEST_OPEN_CELLS:
        return None
    if wins := gaps(state, state.turn):
        if all(4 in line and line[0] in (0, 2) for line in wins):
            return Line("diagonal", "missed_diagonal", frozenset(wins.values()))
        return Line("win", "missed_win", frozenset(wins.values()))
    threats = frozenset(gaps(state, OTHER[state.turn]).values())
    return Line("defend", "missed_block", threats) if len(threats) == 1 else None


def gaps(state: TicTacToeState, colour: str) -> dict[tuple[int, ...], int]:
    """Return each line that `colour` could finish, and its open cell."""
    return {
        line: cell
        for line in LINES
        for cell in line
        if state.cells[cell] is None and [state.cells[n] for n in line].count(colour) == 2
    }

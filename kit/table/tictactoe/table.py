"""A game of tic-tac-toe on the table, the lines that a turn should see, and the puzzles."""

from typing import NamedTuple

from kit.players.tictactoe.puzzles import PUZZLES
from kit.rules.sides import OTHER
from kit.rules.tictactoe.game import LINES, TicTacToeGame, TicTacToeRules, TicTacToeState
from kit.table.activity import Activity
from kit.table.grid.puzzles import PuzzleTable
from kit.table.grid.table import GridTable
from kit.table.grid.turn import Placing
from kit.words import say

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


class Marking(Placing):
    is_a_task = False

    def __init__(self, table: GridTable) -> None:
        super().__init__(table, range(9))

    def _judge(self, chosen: int) -> None:
        line = line_to_see(self.table.state)
        # A task is always marked. In play, a cell that luck would find too often is not.
        if line and (self.is_a_task or FEWEST_OPEN_CELLS * len(line.cells) <= len(self.moves)):
            slip = None if chosen in line.cells else line.slip
            self._add_attempt(line.skill, "alone", slip, chosen)


class TicTacToeTable(GridTable):
    @classmethod
    def game_for(cls, game: TicTacToeGame, state: TicTacToeState) -> TicTacToeGame:
        # The notation does not say whose turn it is: that follows from who went first.
        is_firsts_turn = state.cells.count(None) % 2 == 1
        return TicTacToeGame(
            TicTacToeRules(first=state.turn if is_firsts_turn else OTHER[state.turn])
        )

    def _new_turn(self) -> Activity:
        return Marking(self)

    def _row_and_column(self, cell: int) -> tuple[int, int]:
        return divmod(cell, 3)

    def _piece_names(self) -> dict[int, str]:
        cells = enumerate(self.state.cells)
        return {cell: say("name.piece", player=side) for cell, side in cells if side}


class TicTacToePuzzles(PuzzleTable, TicTacToeTable):
    puzzles = PUZZLES

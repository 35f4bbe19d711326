"""A game of tic-tac-toe on the table, and its puzzles."""

from kit.players.tictactoe.puzzles import PUZZLES
from kit.rules.sides import OTHER
from kit.rules.tictactoe.game import TicTacToeGame, TicTacToeRules, TicTacToeState
from kit.table.activity import Activity
from kit.table.grid.puzzles import PuzzleTable
from kit.table.grid.table import GridTable
from kit.table.grid.turn import Placing
from kit.table.tictactoe.slips import line_to_see
from kit.words import say


class Marking(Placing):
    def __init__(self, table: GridTable) -> None:
        super().__init__(table, range(9))

    def _judge(self, chosen: int) -> None:
        if line := line_to_see(self.table.state):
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

"""A position as it lies on the table, with what the rules have no need to remember."""

from dataclasses import dataclass, field

from kit.rules.checkers.game import CheckersMove, CheckersState
from kit.rules.tictactoe.game import Place, TicTacToeState

DuelState = CheckersState | TicTacToeState
DuelMove = CheckersMove | Place


@dataclass(frozen=True)
class Lineup:
    state: DuelState
    #: A lasting name for the checker on each square, so that the same piece is seen to slide.
    names: dict[int, int] = field(default_factory=dict)
    #: The colour and the name of each captured checker, in the order in which they were taken.
    captured: tuple[tuple[str, int], ...] = ()
    last_move: DuelMove | None = None

    @staticmethod
    def of(state: DuelState) -> "Lineup":
        squares = state.pieces() if isinstance(state, CheckersState) else {}
        return Lineup(state, {square: square for square in squares})

    def after(self, move: DuelMove, state: DuelState) -> "Lineup":
        if not (isinstance(move, CheckersMove) and isinstance(self.state, CheckersState)):
            return Lineup(state, last_move=move)
        names, pieces = dict(self.names), self.state.pieces()
        taken = tuple((pieces[square].colour, names.pop(square)) for square in move.captured)
        names[move.path[-1]] = names.pop(move.path[0])
        return Lineup(state, names, self.captured + taken, move)

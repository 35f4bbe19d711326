"""A game of checkers on the table, and its puzzles."""

from dataclasses import dataclass, field, replace
from typing import Self

from kit.players.checkers import search
from kit.players.checkers.puzzles import PUZZLES
from kit.rules.checkers.board import row_and_column
from kit.rules.checkers.moves import CheckersMove
from kit.rules.checkers.position import CheckersState
from kit.table.activity import Activity
from kit.table.checkers.moving import Moving
from kit.table.grid.puzzles import PuzzleTable
from kit.table.grid.table import Arrangement, GridTable
from kit.words import say


@dataclass(frozen=True)
class CheckersArrangement(Arrangement):
    #: A lasting name for the checker on each square, so that the same piece is seen to slide.
    names: dict[int, int] = field(default_factory=dict)
    #: The colour and the name of each captured checker, in the order in which they were taken.
    captured: tuple[tuple[str, int], ...] = ()

    @classmethod
    def of(cls, state: CheckersState) -> Self:
        return cls(state, names={square: square for square in state.pieces()})

    def after(self, move: CheckersMove, state: CheckersState) -> Self:
        names, pieces = dict(self.names), self.state.pieces()
        taken = tuple((pieces[square].colour, names.pop(square)) for square in move.captured)
        names[move.path[-1]] = names.pop(move.path[0])
        return replace(super().after(move, state), names=names, captured=self.captured + taken)


class CheckersTable(GridTable):
    strategy = staticmethod(search.think)
    arrangement_type = CheckersArrangement
    rule_options = ("rows",)
    usual_help = "guided"

    arrangement: CheckersArrangement

    def _new_turn(self) -> Activity:
        return Moving(self)

    def _row_and_column(self, cell: int) -> tuple[int, int]:
        return row_and_column(cell)  # from Red's side, as the squares are numbered

    def _piece_names(self) -> dict[int, str]:
        return {
            square: say("name.king" if piece.king else "name.piece", player=piece.colour)
            for square, piece in self.state.pieces().items()
        }

    def _words_for_move(self, player: str | None, move: CheckersMove) -> str:
        start, end = self._cell_name(move.path[0]), self._cell_name(move.path[-1])
        if move.captured:
            return say("tell.jumped", player=player, start=start, end=end, n=len(move.captured))
        return say("tell.moved", player=player, start=start, end=end)


class CheckersPuzzles(PuzzleTable, CheckersTable):
    puzzles = PUZZLES

"""A checkers position as it lies on the table, with what the rules have no need to remember."""

from dataclasses import dataclass, field, replace
from typing import Self

from kit.rules.checkers.moves import CheckersMove
from kit.rules.checkers.position import CheckersState
from kit.table.grid.table import Arrangement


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

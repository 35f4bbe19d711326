"""Names what a turn of checkers calls for, and what went wrong in it."""

from collections.abc import Sequence

from kit.rules.checkers.board import row_and_column
from kit.rules.checkers.moves import CheckersMove
from kit.rules.checkers.position import CheckersState


def checkers_skill(moves: Sequence[CheckersMove]) -> str:
    return ("step", "jump", "chain")[min(2, *(len(move.captured) for move in moves))]


def checkers_slip(
    state: CheckersState, moves: Sequence[CheckersMove], path: Sequence[int], square: int
) -> str | None:
    """Return the slip in a tap on `square` after hopping along `path`. None for a stray tap."""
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

"""Why a checkers move is not allowed, as data."""

import re

from kit.rules.base import Reason
from kit.rules.checkers.board import BIT, FAR_ROW, FORWARD, neighbour
from kit.rules.checkers.moves import CheckersMove
from kit.rules.checkers.position import CheckersState


def why_not(state: CheckersState, legal: tuple[CheckersMove, ...], text: str) -> Reason:
    """Why a move is refused. The reason's `space` is the square to point at, if any."""
    if not legal:
        return Reason("game_over")
    if not re.fullmatch(r"[0-9]{1,2}([-x][0-9]{1,2})+", text):
        return Reason("not_offered")
    path = tuple(map(int, re.split("[-x]", text)))
    if not all(square in BIT for square in path):
        return Reason("not_offered")

    pieces = state.pieces()
    piece = pieces.get(path[0])
    if piece is None or piece.colour != state.turn:
        return Reason("not_yours" if piece else "no_piece", path[0])
    if any(move.path == path for move in legal):
        return Reason("not_offered")  # the squares are right, but `-` and `x` are mixed up
    for move in legal:
        if move.path[: len(path)] == path:
            return Reason("must_jump_on", path[-1])
        crowns = not piece.king and move.target_bit & FAR_ROW[state.turn]
        if crowns and path[: len(move.path)] == move.path:
            return Reason("crowning_ends_turn", move.path[-1])
    if legal[0].captured:
        jumpers = [move.path[0] for move in legal]
        return Reason("must_jump", path[0] if path[0] in jumpers else jumpers[0])
    if path[1] in pieces:
        return Reason("occupied", path[1])
    behind = [neighbour(BIT[path[0]], -way) for way in FORWARD[state.turn]]
    if not piece.king and BIT[path[1]] in behind:
        return Reason("backwards", path[1])
    return Reason("not_offered")

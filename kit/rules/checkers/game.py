"""Checkers, by the rules of English draughts."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from kit.rules.base import IllegalAction, Reason
from kit.rules.checkers import notation as checkers_notation
from kit.rules.checkers.board import (
    BIT,
    FAR_ROW,
    FORWARD,
    SQUARES,
    bits_of,
    neighbour,
    row_and_column,
    square_at,
)
from kit.rules.checkers.moves import CheckersMove, legal_moves
from kit.rules.checkers.position import CheckersState, Piece
from kit.rules.sides import RED, YELLOW, check_first

__all__ = [
    "CheckersGame",
    "CheckersMove",
    "CheckersRules",
    "CheckersState",
    "Piece",
    "row_and_column",
    "square_at",
]

# Skips the Python-level constructor of a named tuple, which is slow beside the rest of `apply`.
_build = tuple.__new__


@dataclass(frozen=True, kw_only=True, slots=True)
class CheckersRules:
    rows: int = 3  # of pieces, for each side
    first: str = RED

    def __post_init__(self) -> None:
        if type(self.rows) is not int or not 1 <= self.rows <= 3:
            raise ValueError(f"rows must be 1, 2 or 3, not {self.rows!r:.40}.")
        check_first(self.first)


@dataclass(frozen=True, slots=True)
class CheckersGame:
    """Checkers. `Game` describes the methods."""

    rules: CheckersRules
    id: ClassVar[str] = "checkers"

    def start(self) -> CheckersState:
        count = 4 * self.rules.rows
        red, yellow = bits_of(SQUARES[:count]), bits_of(SQUARES[-count:])
        return CheckersState(red, yellow, 0, self.rules.first)

    def actions(self, state: CheckersState) -> tuple[CheckersMove, ...]:
        red, yellow, kings, turn, history = state
        # Only a position with a history can be drawn.
        return () if history and state.over else legal_moves(red, yellow, kings, turn)

    def chances(self, state: CheckersState) -> tuple[tuple[CheckersMove, Fraction], ...]:
        return ()

    def apply(self, state: CheckersState, action: CheckersMove | str) -> CheckersState:
        legal = self.actions(state)
        if type(action) is not CheckersMove or action not in legal:
            action = _named(state, legal, str(action))
        red, yellow, kings, turn, history = state
        _, _, origin, target, captured = action

        if origin & kings:
            history = () if captured else (*history, (red, yellow, kings, turn))
            kings = kings & ~(origin | captured) | target
        else:
            history = ()
            kings = kings & ~captured | target & FAR_ROW[turn]
        if turn == RED:
            after = red ^ origin | target, yellow ^ captured, kings, YELLOW, history
        else:
            after = red ^ captured, yellow ^ origin | target, kings, RED, history
        return _build(CheckersState, after)

    def parse(self, text: str) -> CheckersState:
        return checkers_notation.read(text)

    def notation(self, state: CheckersState) -> str:
        return str(state)


def _named(state: CheckersState, legal: tuple[CheckersMove, ...], text: str) -> CheckersMove:
    for move in legal:
        if str(move) == text:
            return move
    allowed = f"choose from {', '.join(map(str, legal))}" if legal else "the game is over"
    raise IllegalAction(
        f"{text!r:.60} cannot be played at {state}; {allowed}.", why_not(state, legal, text)
    )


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

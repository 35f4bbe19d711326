"""Checkers, by the rules of English draughts."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from kit.rules.base import IllegalAction
from kit.rules.checkers import notation as checkers_notation
from kit.rules.checkers.board import FAR_ROW, SQUARES, bits_of, row_and_column, square_at
from kit.rules.checkers.moves import CheckersMove, legal_moves
from kit.rules.checkers.position import CheckersState, Piece
from kit.rules.checkers.refusal import why_not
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

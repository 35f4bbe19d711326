"""How good a quiet checkers position looks, in hundredths of a piece."""

from functools import lru_cache
from typing import Final

from kit.rules.checkers.board import SQUARES, bits_of, squares_in
from kit.rules.checkers.game import CheckersState, row_and_column
from kit.rules.sides import RED

PIECE: Final = 100
CROWN: Final = 35
GUARD: Final = 9  # a piece that stays on the back row keeps the other side from crowning
CENTRAL: Final = 4
ADVANCED: Final = 4  # for each quarter of the board, once few pieces are left
CHASE: Final = 3  # for each step between a King and its prey
TRADE: Final = 6  # a lead counts double with this many pieces left, and less with more
FEW_PIECES: Final = 12

_CENTRE: Final = bits_of((10, 11, 14, 15, 18, 19, 22, 23))
_RED_GUARDS: Final = bits_of((1, 2, 3))
_YELLOW_GUARDS: Final = bits_of((30, 31, 32))
_RED_AHEAD: Final = tuple(bits_of(SQUARES[n:]) for n in (8, 16, 24))
_YELLOW_AHEAD: Final = tuple(bits_of(SQUARES[:-n]) for n in (8, 16, 24))


def _steps_between(one: int, other: int) -> int:
    (row, column), (other_row, other_column) = row_and_column(one), row_and_column(other)
    return max(abs(row - other_row), abs(column - other_column))


_STEPS: Final = {one: {other: _steps_between(one, other) for other in SQUARES} for one in SQUARES}


def score(state: CheckersState) -> int:
    """The position's worth to the player whose turn it is."""
    red, yellow, kings, turn, _ = state
    red_plain, yellow_plain = red & ~kings, yellow & ~kings
    left = (red | yellow).bit_count()

    lead = PIECE * (red.bit_count() - yellow.bit_count())
    lead += CROWN * ((red & kings).bit_count() - (yellow & kings).bit_count())
    total = lead + round(lead * TRADE / left)
    total += CENTRAL * ((red & _CENTRE).bit_count() - (yellow & _CENTRE).bit_count())
    if yellow_plain:
        total += GUARD * (red_plain & _RED_GUARDS).bit_count()
    if red_plain:
        total -= GUARD * (yellow_plain & _YELLOW_GUARDS).bit_count()
    if left <= FEW_PIECES:
        total += ADVANCED * (
            _advance(red_plain, _RED_AHEAD) - _advance(yellow_plain, _YELLOW_AHEAD)
        )
        # Without a reason to close in, the side that leads would wander into a draw.
        if lead > 0:
            total += CHASE * _closeness(red & kings, yellow & kings or yellow)
        elif lead < 0:
            total -= CHASE * _closeness(yellow & kings, red & kings or red)
    return total if turn == RED else -total


def _advance(pieces: int, ahead: tuple[int, ...]) -> int:
    return sum((pieces & squares).bit_count() for squares in ahead) if pieces else 0


@lru_cache(maxsize=4096)
def _closeness(hunters: int, prey: int) -> int:
    targets = tuple(squares_in(prey))
    return sum(7 - min(_STEPS[king][target] for target in targets) for king in squares_in(hunters))

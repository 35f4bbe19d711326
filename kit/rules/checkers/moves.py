"""The whole moves that a checkers position allows."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from kit.rules.checkers.board import (
    BIT,
    BOARD,
    DOWN,
    FORWARD,
    SQUARE,
    UP,
    bits_of,
    neighbour,
    squares_in,
)
from kit.rules.sides import RED


class CheckersMove(NamedTuple):
    """A step, or a whole chain of jumps."""

    path: tuple[int, ...]  # each square on which the piece stands, first to last
    captured: tuple[int, ...]  # in the order in which they are jumped
    # The same squares as bits, so that playing the move takes no look-ups.
    origin_bit: int
    target_bit: int
    captured_bits: int

    def __str__(self) -> str:
        return ("x" if self.captured else "-").join(map(str, self.path))

    def __repr__(self) -> str:
        return f"<move {self}>"


def _move(path: tuple[int, ...], captured: tuple[int, ...] = ()) -> CheckersMove:
    return CheckersMove(path, captured, BIT[path[0]], BIT[path[-1]], bits_of(captured))


def _steps_towards(direction: int) -> dict[int, CheckersMove]:
    return {
        bit: _move((square, SQUARE[target]))
        for square, bit in BIT.items()
        if (target := neighbour(bit, direction))
    }


def _hops_from(bit: int, directions: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    hops = ((neighbour(bit, way), neighbour(neighbour(bit, way), way)) for way in directions)
    return tuple((over, landing) for over, landing in hops if landing)


_STEPS: Final = tuple(_steps_towards(direction) for direction in UP + DOWN)
_Hops = dict[int, tuple[tuple[int, int], ...]]  # square -> each (jumped, landing), as bits
_KING_HOPS: Final = {square: _hops_from(bit, UP + DOWN) for square, bit in BIT.items()}
# The far row has no forward hop, which is why crowning ends the turn.
_FORWARD_HOPS: Final = {
    colour: {square: _hops_from(bit, directions) for square, bit in BIT.items()}
    for colour, directions in FORWARD.items()
}


# A small cache is enough for `apply` to check a move against the list that `actions` just made.
@lru_cache(maxsize=64)
def legal_moves(red: int, yellow: int, kings: int, turn: str) -> tuple[CheckersMove, ...]:
    """Every jump, or every step if there is no jump. Nothing once a side has no pieces."""
    if turn == RED:
        theirs, go_down, go_up = yellow, red, red & kings
    else:
        theirs, go_down, go_up = red, yellow & kings, yellow
    if not theirs:
        return ()
    empty = BOARD ^ red ^ yellow
    # The squares that have an empty neighbour in each direction.
    up_left, up_right, down_left, down_right = empty << 5, empty << 4, empty >> 4, empty >> 5

    jumpers = go_up & ((theirs & up_left) << 5 | (theirs & up_right) << 4)
    jumpers |= go_down & ((theirs & down_left) >> 4 | (theirs & down_right) >> 5)
    moves: list[CheckersMove] = []
    if jumpers:
        for square in squares_in(jumpers):
            hops = _KING_HOPS if BIT[square] & kings else _FORWARD_HOPS[turn]
            # The piece has left its square, so a ring of jumps may end there.
            moves += _chains((square,), (), hops, theirs, empty | BIT[square])
        return tuple(moves)

    for steps, movers in (
        (_STEPS[0], go_up & up_left),
        (_STEPS[1], go_up & up_right),
        (_STEPS[2], go_down & down_left),
        (_STEPS[3], go_down & down_right),
    ):
        while movers:
            lowest = movers & -movers
            moves.append(steps[lowest])
            movers ^= lowest
    return tuple(moves)


def _chains(
    path: tuple[int, ...], captured: tuple[int, ...], hops: _Hops, theirs: int, empty: int
) -> Iterator[CheckersMove]:
    """Every chain of jumps from one square.

    Ruling: a chain is played to its end, and each way round a ring is a move of its own.
    """
    ended = True
    for over, landing in hops[path[-1]]:
        if over & theirs and landing & empty:
            ended = False
            yield from _chains(
                (*path, SQUARE[landing]), (*captured, SQUARE[over]), hops, theirs ^ over, empty
            )
    if ended:
        yield _move(path, captured)

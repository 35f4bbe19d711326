"""The 32 dark squares, and sets of them held as the bits of an integer.

One bit is left unused after every second row. A diagonal step is then a shift by 4 or 5 from
any square, and a step off the side lands on an unused bit.
"""

from collections.abc import Iterable, Iterator
from typing import Final

from kit.rules.sides import RED, YELLOW

SQUARES: Final = range(1, 33)
BIT: Final = {square: 1 << (square - 1 + (square - 1) // 8) for square in SQUARES}
SQUARE: Final = {bit: square for square, bit in BIT.items()}

DOWN: Final = (4, 5)
UP: Final = (-5, -4)
FORWARD: Final = {RED: DOWN, YELLOW: UP}


def row_and_column(square: int) -> tuple[int, int]:
    """A square's row and column, 0 to 7 from the diagram's top left: 1 is at (0, 1)."""
    if square not in SQUARES:
        raise ValueError(f"There is no square {square!r}; the squares are 1 to 32.")
    row, place = divmod(square - 1, 4)
    return row, 2 * place + (row + 1) % 2


def square_at(row: int, column: int) -> int | None:
    """The number of a dark square. `None` for a light one, or off the board."""
    dark = 0 <= row < 8 and 0 <= column < 8 and (row + column) % 2
    return 4 * row + column // 2 + 1 if dark else None


def bits_of(squares: Iterable[int]) -> int:
    return sum(BIT[square] for square in squares)


def squares_in(bits: int) -> Iterator[int]:
    """The squares in a set, in ascending order."""
    while bits:
        lowest = bits & -bits
        yield SQUARE[lowest]
        bits ^= lowest


BOARD: Final = bits_of(SQUARES)
FAR_ROW: Final = {RED: bits_of(SQUARES[-4:]), YELLOW: bits_of(SQUARES[:4])}


def neighbour(bit: int, direction: int) -> int:
    """The next square along a diagonal, or 0 at the edge."""
    return (bit << direction if direction > 0 else bit >> -direction) & BOARD

"""Reads a checkers position from its FEN, such as `B:W21,K30:B1-4`. Red is `B`, Yellow `W`."""

import re
from collections.abc import Iterator

from kit.rules.checkers.board import BIT, FAR_ROW, SQUARES
from kit.rules.checkers.position import CheckersState
from kit.rules.sides import RED, YELLOW

MAX_TEXT = 200
MAX_PIECES = 12
_COLOURS = {"B": RED, "W": YELLOW}
_EXAMPLE = "'B:W21,K30:B1,2'"


def read(text: str) -> CheckersState:
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise ValueError(f"A position is one short line of text, such as {_EXAMPLE}.")
    turn, *sides = (part.strip() for part in text.strip().removesuffix(".").upper().split(":"))
    if sorted(side[:1] for side in sides) != ["B", "W"]:
        raise ValueError(
            f"{text!r} is not a position; write the turn, W and Yellow's squares, "
            f"then B and Red's squares, such as {_EXAMPLE}."
        )
    if turn not in _COLOURS:
        raise ValueError(f"The turn must be B for Red or W for Yellow, not {turn!r}.")

    held, kings = {RED: 0, YELLOW: 0}, 0
    for side in sides:
        colour = _COLOURS[side[0]]
        for square, king in _entries(side[1:].strip()):
            bit = BIT[square]
            if bit & (held[RED] | held[YELLOW]):
                raise ValueError(f"Square {square} is named twice, but holds one piece.")
            if bit & FAR_ROW[colour] and not king:
                raise ValueError(f"A {colour} piece on square {square} is a King; write K{square}.")
            held[colour] |= bit
            kings |= bit if king else 0
        if (count := held[colour].bit_count()) > MAX_PIECES:
            raise ValueError(f"{colour.title()} has {count} pieces, but the most is {MAX_PIECES}.")
    if not any(held.values()):
        raise ValueError("The board is empty; at least one side needs a piece.")
    return CheckersState(held[RED], held[YELLOW], kings, _COLOURS[turn])


def _entries(text: str) -> Iterator[tuple[int, bool]]:
    """Each square of one side, and whether its piece is a King."""
    for entry in text.split(",") if text else ():
        match = re.fullmatch(r"(K?)([0-9]+)(?:-([0-9]+))?", entry.strip())
        first, last = (int(match[2]), int(match[3] or match[2])) if match else (0, 0)
        if not (match and SQUARES[0] <= first <= last <= SQUARES[-1]):
            raise ValueError(
                f"A piece cannot be at {entry.strip()!r}; use 1 to 32, with K before a King."
            )
        for square in range(first, last + 1):
            yield square, bool(match[1])

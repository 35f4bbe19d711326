"""A checkers position, and whether the game has ended there."""

from typing import Final, Literal, NamedTuple

from kit.rules.checkers.board import BIT, squares_in
from kit.rules.checkers.moves import legal_moves
from kit.rules.sides import OTHER, RED, YELLOW

# Rulings: a draw when a position stands for the third time, or after 40 idle moves each.
STANDINGS_TO_DRAW: Final = 3
IDLE_MOVES_TO_DRAW: Final = 2 * 40

Ending = Literal["no_pieces", "blocked", "repetition", "no_progress"]
Layout = tuple[int, int, int, str]  # a state without its history


class Piece(NamedTuple):
    colour: str
    king: bool


class CheckersState(NamedTuple):
    """A checkers position.

    `red`, `yellow` and `kings` are sets of squares, as bits. `pieces` reads them out.

    It is a tuple because a search makes very many, and a frozen dataclass is slow to build.
    """

    red: int
    yellow: int
    kings: int
    turn: str
    history: tuple[Layout, ...] = ()  # since the last capture or move of an uncrowned piece

    def pieces(self) -> dict[int, Piece]:
        """What stands on each occupied square, in the order of the squares."""
        return {
            square: Piece(RED if BIT[square] & self.red else YELLOW, bool(BIT[square] & self.kings))
            for square in squares_in(self.red | self.yellow)
        }

    @property
    def ending(self) -> Ending | None:
        """Why the game is over, or `None` while it goes on."""
        if not (self.red and self.yellow):
            return "no_pieces"
        layout = self[:4]
        if not legal_moves(*layout):
            return "blocked"
        if self.history.count(layout) + 1 >= STANDINGS_TO_DRAW:
            return "repetition"
        return "no_progress" if len(self.history) >= IDLE_MOVES_TO_DRAW else None

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def winner(self) -> str | None:
        match self.ending:
            case "no_pieces":
                return RED if self.red else YELLOW
            case "blocked":
                return OTHER[self.turn]
        return None

    def __str__(self) -> str:
        yellow, red = (
            ",".join(f"K{n}" if BIT[n] & self.kings else str(n) for n in squares_in(side))
            for side in (self.yellow, self.red)
        )
        return f"{'B' if self.turn == RED else 'W'}:W{yellow}:B{red}"

    def __repr__(self) -> str:
        return f"<position {self}>"

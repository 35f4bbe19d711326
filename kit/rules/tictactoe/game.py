"""Tic-tac-toe. The cells are numbered 0 to 8, row by row."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Final

from kit.rules.base import IllegalAction, Reason
from kit.rules.sides import OTHER, RED, YELLOW, check_first

LINES: Final = (
    *((0, 1, 2), (3, 4, 5), (6, 7, 8)),
    *((0, 3, 6), (1, 4, 7), (2, 5, 8)),
    *((0, 4, 8), (2, 4, 6)),
)
_PIECES: Final = {"R": RED, "Y": YELLOW, ".": None}
_LETTERS: Final = {piece: letter for letter, piece in _PIECES.items()}

Cells = tuple[str | None, ...]


@dataclass(frozen=True, kw_only=True, slots=True)
class TicTacToeRules:
    first: str = RED  # Ruling: Red moves first.

    def __post_init__(self) -> None:
        check_first(self.first)


@dataclass(frozen=True, slots=True)
class Place:
    cell: int

    def __str__(self) -> str:
        return f"place {self.cell}"


_PLACES: Final = tuple(Place(cell) for cell in range(9))
_CELL_NAMED: Final = {str(place): place.cell for place in _PLACES}


@dataclass(frozen=True, slots=True, repr=False)
class TicTacToeState:
    cells: Cells
    turn: str
    line: tuple[int, ...] = ()  # the three winning cells; of two lines, the first in `LINES`

    @property
    def winner(self) -> str | None:
        return self.cells[self.line[0]] if self.line else None

    @property
    def over(self) -> bool:
        return bool(self.line) or None not in self.cells

    def __str__(self) -> str:
        return "".join(_LETTERS[piece] for piece in self.cells)

    def __repr__(self) -> str:
        return f"<position {self}>"


@dataclass(frozen=True, slots=True)
class TicTacToeGame:
    """Tic-tac-toe. `Game` describes the methods."""

    rules: TicTacToeRules
    id: ClassVar[str] = "tic-tac-toe"

    def start(self) -> TicTacToeState:
        return TicTacToeState((None,) * 9, self.rules.first)

    def actions(self, state: TicTacToeState) -> tuple[Place, ...]:
        if state.line:
            return ()
        return tuple(place for place in _PLACES if state.cells[place.cell] is None)

    def chances(self, state: TicTacToeState) -> tuple[tuple[Place, Fraction], ...]:
        return ()

    def apply(self, state: TicTacToeState, action: Place | str) -> TicTacToeState:
        cell = _CELL_NAMED.get(str(action))
        if state.over:
            raise _refusal(state, action, "the game is over", Reason("game_over"))
        if cell is None:
            raise _refusal(state, action, "write 'place 0' to 'place 8'", Reason("not_offered"))
        if state.cells[cell] is not None:
            raise _refusal(state, action, "that cell is taken", Reason("occupied", cell))
        cells = (*state.cells[:cell], state.turn, *state.cells[cell + 1 :])
        return TicTacToeState(cells, OTHER[state.turn], _line_of(cells, state.turn))

    def parse(self, text: str) -> TicTacToeState:
        """The position that `text` describes. Whose turn it is follows from `rules.first`."""
        letters = text.strip().upper() if isinstance(text, str) else ""
        if len(letters) != 9 or not set(letters) <= set(_PIECES):
            raise ValueError(
                f"{text!r:.40} is not a position; write nine of R, Y and '.', such as 'R...Y....'."
            )
        cells = tuple(_PIECES[letter] for letter in letters)
        first, second = self.rules.first, OTHER[self.rules.first]
        lead = cells.count(first) - cells.count(second)
        if lead not in (0, 1):
            raise ValueError(
                f"{first.title()} moves first, so must have as many pieces as {second.title()} "
                f"or one more, not {cells.count(first)} against {cells.count(second)}."
            )
        turn = second if lead else first
        if _line_of(cells, turn):
            raise ValueError(
                f"{turn.title()} has three in a row, so {OTHER[turn].title()} "
                "cannot have moved since."
            )
        return TicTacToeState(cells, turn, _line_of(cells, OTHER[turn]))

    def notation(self, state: TicTacToeState) -> str:
        return str(state)


def _line_of(cells: Cells, colour: str) -> tuple[int, ...]:
    for a, b, c in LINES:
        if colour == cells[a] == cells[b] == cells[c]:
            return a, b, c
    return ()


def _refusal(state: TicTacToeState, action: object, why: str, reason: Reason) -> IllegalAction:
    return IllegalAction(f"{str(action)!r:.40} cannot be played at {state}; {why}.", reason)

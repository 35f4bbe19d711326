"""A turn of checkers, hop by hop."""

from kit.rules.checkers.board import SQUARES, row_and_column
from kit.rules.checkers.moves import CheckersMove
from kit.rules.checkers.position import CheckersState
from kit.table.activity import Saying, saying
from kit.table.checkers.slips import checkers_skill, checkers_slip
from kit.table.grid.table import GridTable
from kit.table.grid.turn import Turn
from kit.table.targets import BACK, HINT, Target, cell


class Moving(Turn):
    moves: tuple[CheckersMove, ...]

    def __init__(self, table: GridTable) -> None:
        super().__init__(table)
        self.path: tuple[int, ...] = ()  # the piece in hand, and each square that it has hopped to
        self.reminded = False  # that a jump must be made
        self._has_slipped = False

    @property
    def is_lit(self) -> bool:
        """Whether the pieces that can move, and their squares, glow. They do after a slip."""
        chosen, level = self.table.options.help, self.table.help_for(self.player)
        # There is nothing to count here, so a child's own help has two levels: guided or not.
        is_unaided = level == "alone" or (level == "count" and chosen == "auto")
        # The board does not let a chain stop short, so it cannot be tried unaided in play.
        is_led = self._has_slipped or self.advised or checkers_skill(self.moves) == "chain"
        return not is_unaided or bool(is_led)

    @property
    def open_moves(self) -> tuple[CheckersMove, ...]:
        """The moves that go on from the hops made so far."""
        return tuple(move for move in self.moves if move.path[: len(self.path)] == self.path)

    @property
    def follows_hint(self) -> bool:
        return self.advised in self.open_moves

    def targets(self) -> tuple[Target, ...]:
        return *map(cell, SQUARES), HINT, *([BACK] if self.path else [])

    def choices(self) -> tuple[Target, ...]:
        if not self.is_lit:
            return *self._squares_to_try(), HINT, *([BACK] if self.path else [])
        others = [move.path[0] for move in self.moves if len(self.path) < 2]
        squares = dict.fromkeys([*self._next_squares(self.open_moves), *others])
        in_reach = (cell(square) for square in squares if self.path != (square,))
        return *in_reach, HINT, *([BACK] if self.path else [])

    def cues(self) -> tuple[Target, ...]:
        if not self.is_lit:
            return tuple(map(cell, self.path or self._own_squares()))
        return self._ways_on()

    def pointers(self) -> tuple[Target, ...]:
        return super().pointers() if self.is_lit or not self.path else ()

    def right_tap(self) -> Target:
        return self._ways_on()[0]

    def draggable(self, target: Target) -> bool:
        return target in map(cell, self.path[-1:] if len(self.path) > 1 else self._own_squares())

    def lift(self, target: Target) -> None:
        if len(self.path) < 2:
            self.path = ()
            self.table.pointing = not self._tap(target)

    def drop(self, target: Target) -> None:
        if self.path:
            self.table.pointing = not self._tap(target)

    @property
    def is_half_made(self) -> bool:
        return len(self.path) > 1

    def put_back(self) -> None:
        self.path = ()

    def prompt(self) -> Saying:
        if self.reminded:
            return saying("checkers.jump_on" if len(self.path) > 1 else "checkers.must_jump")
        return super().prompt()

    def _prompt(self) -> Saying:
        return saying(("checkers.pick", "checkers.land", "checkers.hop")[min(len(self.path), 2)])

    def _tap(self, target: Target) -> bool:
        if target == BACK and self.path:
            self.path = self.path[:-1]
            return True
        square = target.number if target.kind == "cell" else None
        if square in self._next_squares(self.open_moves):
            self._go_to(square)
        elif len(self.path) < 2 and any(move.path[0] == square for move in self.moves):
            self.path = ()
            self._go_to(square)
        elif self.path[-1:] != (square,):  # a second tap on the piece in hand changes nothing
            if square and (slip := checkers_slip(self._state, self.moves, self.path, square)):
                self._judge(slip, square)
            self.reminded = bool(self.moves[0].captured)
            if len(self.path) == 1 and square in self._own_squares():
                self.path = ()
            return False
        return True

    def _go_to(self, square: int | None) -> None:
        assert square is not None
        self.path += (square,)
        self.reminded = self.reminded and len(self.path) == 1
        if self.open_moves[0].path == self.path:
            self._judge(None, square)
            self.table.play(self.open_moves[0])

    def _judge(self, slip: str | None, square: int) -> None:
        help = "guided" if self.is_lit else "alone"
        self._add_attempt(checkers_skill(self.moves), help, slip, square)
        self._has_slipped |= slip is not None

    def _ways_on(self) -> tuple[Target, ...]:
        moves = (self.advised,) if self.follows_hint else self.open_moves
        return tuple(map(cell, self._next_squares(moves)))

    def _squares_to_try(self) -> tuple[Target, ...]:
        """Return wrong squares too, or the keyboard would give the move away."""
        near = (n for n in SQUARES if self.path and self._is_near(*row_and_column(n)))
        empty = (square for square in near if square not in self._state.pieces())
        return tuple(map(cell, (*self._own_squares(), *empty)))

    def _is_near(self, row: int, column: int) -> bool:
        here_row, here_column = row_and_column(self.path[-1])
        return max(abs(row - here_row), abs(column - here_column)) <= 2

    def _take_hint(self, move: CheckersMove) -> None:
        self.advised = move
        if not self.follows_hint:
            self.path = ()

    def _next_squares(self, moves: tuple[CheckersMove, ...]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(move.path[len(self.path)] for move in moves))

    def _own_squares(self) -> list[int]:
        pieces = self._state.pieces()
        return [square for square, piece in pieces.items() if piece.colour == self.player]

    @property
    def _state(self) -> CheckersState:
        state: CheckersState = self.table.state
        return state

"""A turn of checkers, hop by hop, and a turn of tic-tac-toe."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from kit.rules.checkers.board import SQUARES
from kit.rules.checkers.game import CheckersMove, CheckersState
from kit.rules.tictactoe.game import TicTacToeState
from kit.table.activity import Activity, Saying, saying
from kit.table.duel.slips import checkers_skill, checkers_slip, line_to_see
from kit.table.targets import BACK, HINT, Target, cell

if TYPE_CHECKING:
    from kit.table.duel.table import DuelTable


class Turn(Activity):
    def __init__(self, table: "DuelTable") -> None:
        self.table = table
        self.player = table.state.turn
        self.moves: tuple[Any, ...] = table.game.actions(table.state)
        self.advised: Any = None  # the hint, or the move that the computer means to make
        self._wants_hint = False

    def needs_thought(self) -> bool:
        return self.advised is None and (self._wants_hint or self.table.computer.has_the_turn)

    async def think(self) -> None:
        if self.table.computer.has_the_turn:
            self.advised = await self.table.computer.choose(self.table.state)
        else:
            self._take_hint(await self.table.best_move())

    def commentary(self) -> str:
        return "computer.moving"

    def prompt(self) -> Saying:
        if self._wants_hint:
            return saying("hint.thinking" if self.advised is None else "hint.given")
        return self.table.task() or self._prompt()

    def pointers(self) -> tuple[Target, ...]:
        # Where there is a choice to think about, a child would take the hand for the answer.
        return self.cues() if len(self.cues()) == 1 else ()

    def shortcuts(self) -> dict[str, Target]:
        return {"hint": HINT}

    def tap(self, target: Target) -> bool:
        if target == HINT:
            already, self._wants_hint = self._wants_hint, True
            return not already
        return self._tap(target)

    def _take_hint(self, move: Any) -> None:
        self.advised = move

    def _note(self, skill: str, help: str, slip: str | None) -> None:
        shown = self._wants_hint or self.table.was_shown
        self.table.note(self.player, skill, "shown" if shown else help, slip)

    @abstractmethod
    def _prompt(self) -> Saying: ...

    @abstractmethod
    def _tap(self, target: Target) -> bool: ...


class Placing(Turn):
    def targets(self) -> tuple[Target, ...]:
        # Taken cells are targets too, or a tap on the edge of one would count for its neighbour.
        return *map(cell, range(9)), HINT

    def choices(self) -> tuple[Target, ...]:
        return *(cell(move.cell) for move in self.moves), HINT

    def cues(self) -> tuple[Target, ...]:
        return (cell(self.advised.cell),) if self.advised else self.choices()[:-1]

    def _prompt(self) -> Saying:
        return saying("tic-tac-toe.place")

    def _tap(self, target: Target) -> bool:
        for move in self.moves:
            if target == cell(move.cell):
                self._judge(move.cell)
                self.table.play(move)
                return True
        return False

    def _judge(self, chosen: int) -> None:
        assert isinstance(self.table.state, TicTacToeState)
        if line := line_to_see(self.table.state):
            self._note(line.skill, "alone", None if chosen in line.cells else line.slip)


class Moving(Turn):
    moves: tuple[CheckersMove, ...]

    def __init__(self, table: "DuelTable") -> None:
        super().__init__(table)
        self.path: tuple[int, ...] = ()  # the piece in hand, and each square that it has hopped to
        self.reminded = False  # that a jump must be made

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
        others = [move.path[0] for move in self.moves if len(self.path) < 2]
        squares = dict.fromkeys([*self._next_squares(self.open_moves), *others])
        in_reach = (cell(square) for square in squares if self.path != (square,))
        return *in_reach, HINT, *([BACK] if self.path else [])

    def cues(self) -> tuple[Target, ...]:
        moves = (self.advised,) if self.follows_hint else self.open_moves
        return tuple(map(cell, self._next_squares(moves)))

    def draggable(self, target: Target) -> bool:
        return target in map(cell, self.path[-1:] if len(self.path) > 1 else self._own_squares())

    def lift(self, target: Target) -> None:
        if len(self.path) < 2:
            self.path = ()
            self.table.pointing = not self._tap(target)

    def drop(self, target: Target) -> None:
        if self.path:
            self.table.pointing = not self._tap(target)

    def put_back(self) -> bool:
        had_hopped, self.path = len(self.path) > 1, ()
        return had_hopped

    def prompt(self) -> Saying:
        if self.reminded:
            return saying("checkers.jump_on" if len(self.path) > 1 else "checkers.must_jump")
        return super().prompt()

    def _prompt(self) -> Saying:
        return saying(f"checkers.{('pick', 'land', 'hop')[min(len(self.path), 2)]}")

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
                self._judge(slip)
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
            self._judge(None)
            self.table.play(self.open_moves[0])

    def _judge(self, slip: str | None) -> None:
        # The pieces that can move, and their squares, glow: in play every move is guided.
        self._note(checkers_skill(self.moves), "guided", slip)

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
        assert isinstance(self.table.state, CheckersState)
        return self.table.state

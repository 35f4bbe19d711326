"""A turn of a grid game: its hint and the computer's move, and the turn of a single tap."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any

from kit.table.activity import Activity, Saying, saying
from kit.table.grid.table import GridTable
from kit.table.targets import HINT, Target, cell


class Turn(Activity):
    def __init__(self, table: GridTable) -> None:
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

    def _add_attempt(self, skill: str, help: str, slip: str | None, cell: int | None) -> None:
        shown = self._wants_hint or self.table.was_shown
        self.table.add_attempt(self.player, skill, "shown" if shown else help, slip, given=cell)

    @abstractmethod
    def _prompt(self) -> Saying: ...

    @abstractmethod
    def _tap(self, target: Target) -> bool: ...


class Placing(Turn):
    """One tap on one of `cells` puts a piece there. Each move has a `cell`."""

    def __init__(self, table: GridTable, cells: Iterable[int]) -> None:
        super().__init__(table)
        self._cells = tuple(cells)

    def targets(self) -> tuple[Target, ...]:
        # Taken cells are targets too, or a tap on the edge of one would count for its neighbour.
        return *map(cell, self._cells), HINT

    def choices(self) -> tuple[Target, ...]:
        return *(cell(move.cell) for move in self.moves), HINT

    def cues(self) -> tuple[Target, ...]:
        return (cell(self.advised.cell),) if self.advised else self.choices()[:-1]

    def _prompt(self) -> Saying:
        return saying(f"{self.table.game_id}.place")

    def _tap(self, target: Target) -> bool:
        for move in self.moves:
            if target == cell(move.cell):
                self._judge(move.cell)
                self.table.play(move)
                return True
        return False

    def _judge(self, chosen: int) -> None:
        """Add an attempt, if there was a right cell to find."""

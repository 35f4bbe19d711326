"""Checkers or tic-tac-toe on the table."""

from dataclasses import replace
from typing import Any, Self

from kit import players
from kit.rules.checkers.game import CheckersGame
from kit.rules.sides import OTHER, RED, YELLOW
from kit.rules.tictactoe.game import TicTacToeGame
from kit.table.activity import Activity, Saying
from kit.table.duel.lineup import DuelMove, DuelState, Lineup
from kit.table.duel.turns import Moving, Placing
from kit.table.options import Options
from kit.table.sitting import Entry, Sitting
from kit.table.table import Finished, Table
from kit.table.targets import BACK, MENU, Target

DuelGame = CheckersGame | TicTacToeGame


class DuelTable(Table[Lineup]):
    buttons = ("hint", "undo")

    def __init__(
        self,
        game: DuelGame,
        options: Options | None = None,
        *,
        seed: int | None = None,
        position: str | None = None,
    ) -> None:
        self.game_id = game.id
        self.game_as_given = game
        self.position_as_given = position
        self._first = game.rules.first
        super().__init__(options or Options(), seed)
        self.computer.colours = (RED, YELLOW)
        self.computer.sit_opposite(self.state.turn if position else RED)

    @property
    def lineup(self) -> Lineup:
        return self.sitting.now

    @property
    def state(self) -> DuelState:
        return self.lineup.state

    def settings(self) -> tuple[str, ...]:
        has_rows = isinstance(self.game, CheckersGame) and self.position_as_given is None
        return *super().settings(), *(["rows"] if has_rows else [])

    def set_options(self, **changes: Any) -> None:
        super().set_options(**changes)
        # A smaller start waits for the next game, unless this one has not begun.
        if not self.sitting.entries and self._game_to_play() != self.game:
            self._begin(self.sitting.seed)

    def start_again(self) -> None:
        if self.position_as_given is None:
            self._first = OTHER[self._first]
        super().start_again()

    def play(self, move: DuelMove) -> None:
        after = self.lineup.after(move, self.game.apply(self.state, move))
        self.sitting.entries.append(Entry((str(move),), after, by=self.state.turn))
        self.was_shown = False
        self.go_on()

    def rehearsal(self) -> Self:
        self.was_shown = True
        return super().rehearsal()

    async def best_move(self) -> Any:
        return await self.computer.choose(self.state, max(players.LEVELS))

    def task(self) -> Saying | None:
        """What a puzzle asks for, in place of the usual prompt."""
        return None

    def _begin(self, seed: int) -> None:
        self.game = self._game_to_play()
        start = (
            self.game.start()
            if self.position_as_given is None
            else self.game.parse(self.position_as_given)
        )
        self.sitting = Sitting(seed, Lineup.of(start))
        self.go_on()

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        # Until a piece is touched there is no game to lose, so a wrong pick can be left.
        untouched = not self.sitting.entries and not {BACK, MENU} & set(targets)
        may_leave = untouched and not self.computer.has_the_turn
        return super()._for_the_child(targets) + ((MENU,) if may_leave else ())

    def _game_to_play(self) -> Any:
        game = self.game_as_given
        if isinstance(game, CheckersGame):
            rows = self.options.rows or game.rules.rows
            return CheckersGame(replace(game.rules, first=self._first, rows=rows))
        return TicTacToeGame(replace(game.rules, first=self._first))

    def _activity_due(self) -> Activity:
        if self.state.over:
            return Finished(self)
        return Moving(self) if isinstance(self.game, CheckersGame) else Placing(self)

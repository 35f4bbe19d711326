"""A grid game on the table. A game of this kind need only say how a turn is tapped."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from kit import players
from kit.players import minimax
from kit.rules.sides import OTHER, RED, YELLOW
from kit.table.activity import Activity, Saying
from kit.table.options import Options
from kit.table.sitting import Entry, Sitting
from kit.table.table import Finished, Table
from kit.table.targets import BACK, MENU, Target
from kit.words import say


@dataclass(frozen=True)
class Arrangement:
    """A position as it lies on the table, with what the rules have no need to remember."""

    state: Any
    last_move: Any = None

    @classmethod
    def of(cls, state: Any) -> Self:
        return cls(state)

    def after(self, move: Any, state: Any) -> Self:
        return replace(self, state=state, last_move=move)


class GridTable(Table[Arrangement]):
    """The game is a dataclass whose `rules` are a dataclass too, with the field `first`."""

    buttons = ("hint", "undo")
    strategy: players.Strategy = staticmethod(minimax.think)
    arrangement_type: ClassVar = Arrangement
    #: The options that replace the field of the same name in the game's rules, unless None.
    rule_options: ClassVar[tuple[str, ...]] = ()

    game: Any

    def __init__(
        self,
        game: Any,
        options: Options | None = None,
        *,
        seed: int | None = None,
        position: str | None = None,
    ) -> None:
        self._first = game.rules.first
        super().__init__(game, options, seed=seed, position=position)
        self.computer.colours = (RED, YELLOW)
        self.computer.play_against(self.state.turn if position else RED)

    @abstractmethod
    def _new_turn(self) -> Activity:
        """Return the activity in which the mover taps out a move."""

    @abstractmethod
    def _row_and_column(self, cell: int) -> tuple[int, int]:
        """Return where a cell is, counted from 0."""

    @abstractmethod
    def _piece_names(self) -> dict[int, str]:
        """Return a name for the piece in each occupied cell."""

    def _words_for_move(self, player: str | None, move: Any) -> str:
        return say("tell.marked", player=player, place=self._cell_name(move.cell))

    @property
    def arrangement(self) -> Arrangement:
        return self.sitting.now

    @property
    def state(self) -> Any:
        return self.arrangement.state

    def settings(self) -> tuple[str, ...]:
        return *super().settings(), *(self.rule_options if self.position_as_given is None else ())

    def set_options(self, **changes: Any) -> None:
        super().set_options(**changes)
        # New rules wait for the next game, unless this one has not begun.
        if not self.sitting.entries and self._game_to_play() != self.game:
            self._begin(self.sitting.seed)

    def start_again(self) -> None:
        if self.position_as_given is None:
            self._first = OTHER[self._first]
        super().start_again()

    def play(self, move: Any) -> None:
        after = self.arrangement.after(move, self.game.apply(self.state, move))
        self.managed[self.state.turn].add("move")
        self.sitting.entries.append(Entry((str(move),), after, by=self.state.turn))
        self.was_shown, self.sound = False, "step"
        self.go_on()

    def demo(self) -> Self:
        self.was_shown = True
        return super().demo()

    async def best_move(self) -> Any:
        return await self.computer.choose(self.state, max(players.LEVELS))

    def task(self) -> Saying | None:
        """Return what a puzzle asks for, in place of the usual prompt."""
        return None

    def facts(self) -> list[str]:
        if (move := self.arrangement.last_move) is not None:
            return [self._words_for_move(self.sitting.entries[-1].by, move)]
        pieces = "; ".join(map(self._cell_and_piece, self._piece_names()))
        return [say("tell.pieces", pieces=pieces)] if pieces else []

    def name_of(self, target: Target) -> str:
        if target.kind == "cell":
            return self._cell_and_piece(target.number)
        return super().name_of(target)

    def describe(self) -> list[str]:
        return [
            say(f"game.{self.game_id}.title"),
            say("picture.position", position=self.state),
            say("picture.moves", moves=", ".join(map(str, self.game.actions(self.state)))),
        ]

    def save(self) -> dict[str, Any]:
        return super().save() | {
            "rules": {name: getattr(self.game.rules, name) for name in self.rule_options},
            "moves": ";".join(entry.actions[0] for entry in self.sitting.entries),
            "first": self.sitting.start.state.turn,
        }

    def _apply(self, action: Any) -> None:
        self.play(action)

    def _replay(self, moves: list[str], saved: Any) -> None:
        if self.state.turn != saved["first"]:
            self.start_again()  # the sides take turns to start
            self.sitting.seed = saved["seed"]
        for move in moves:
            self.play(self._action_named(self.state, move))

    def _cell_name(self, cell: int) -> str:
        row, column = self._row_and_column(cell)
        return say("name.cell", row=row + 1, column=column + 1)

    def _cell_and_piece(self, cell: int) -> str:
        return ", ".join(filter(None, (self._cell_name(cell), self._piece_names().get(cell))))

    def _begin(self, seed: int) -> None:
        self.game = self._game_to_play()
        start = (
            self.game.start()
            if self.position_as_given is None
            else self.game.parse(self.position_as_given)
        )
        self.sitting = Sitting(seed, self.arrangement_type.of(start))
        self.go_on()

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        # Until a piece is touched there is no game to lose, so a wrong pick can be left.
        untouched = not self.sitting.entries and not {BACK, MENU} & set(targets)
        may_leave = untouched and not self.computer.has_the_turn
        return super()._for_the_child(targets) + ((MENU,) if may_leave else ())

    def _game_to_play(self) -> Any:
        game, chosen = self.game_as_given, {n: getattr(self.options, n) for n in self.rule_options}
        changes = {name: value for name, value in chosen.items() if value is not None}
        return replace(game, rules=replace(game.rules, first=self._first, **changes))

    def _activity_due(self) -> Activity:
        return Finished(self) if self.state.over else self._new_turn()

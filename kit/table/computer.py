"""The computer as an opponent. It plays by the same taps as a child, one at a time."""

from typing import Any, Protocol

from kit import players
from kit.rules.base import Game
from kit.table.activity import Activity, Saying, saying
from kit.table.options import Options
from kit.table.sitting import Sitting
from kit.table.targets import MENU, Target, level


class TableToPlayAt(Protocol):
    """The part of a table that the computer uses."""

    game: Game[Any, Any]
    options: Options
    sitting: Sitting[Any]
    strategy: players.Strategy
    activity: Activity
    pointing: bool

    def go_on(self) -> None: ...


class Computer:
    def __init__(self, table: TableToPlayAt) -> None:
        self._table = table
        self.colours: tuple[str, str] = ("", "")  # the table sets these: the game's two
        self.colour = ""
        self.level_picked: int | None = None  # by the child, where the adult has set none
        self.touched: Target | None = None  # where its hand is
        self.player: players.Player | None = None  # the caller's own, in place of a level

    @property
    def is_playing(self) -> bool:
        return self._table.options.against == "computer"

    @property
    def level(self) -> int | None:
        return 1 if self.player else self._table.options.level or self.level_picked

    @property
    def has_the_turn(self) -> bool:
        return self._table.activity.is_a_turn and self.plays(self._table.activity.player)

    def plays(self, colour: str) -> bool:
        return self.is_playing and colour == self.colour

    def play_against(self, child: str) -> None:
        """Take the colour that is not `child`."""
        self.colour = self.colours[self.colours[0] == child]

    def take_player(self, player: players.Player) -> None:
        """Let `player` choose the moves, so that the child has no level to pick."""
        self.player = player
        if isinstance(self._table.activity, ChoosingLevel):
            self._table.go_on()

    async def choose(self, state: Any, level: int | None = None) -> Any:
        """Return an action. It sees only `state`, and has chance of its own, so it cannot peek."""
        table = self._table
        if self.player and level is None:  # a hint asks for a level, and stays the kit's
            return self.player(table.game, state)
        generator = table.sitting.generator("computer", len(table.sitting.entries))
        level = level or self.level or 1
        return await players.choose(table.strategy, table.game, state, level, generator)

    def tap(self) -> None:
        """Make the next tap of the move that the activity has thought out."""
        self._table.pointing = False
        self.touched = self._table.activity.computers_tap()


class ChoosingLevel(Activity):
    """The child picks the snail, the rabbit or the rocket."""

    is_a_turn = False

    def __init__(self, table: TableToPlayAt, computer: Computer) -> None:
        self.table, self._computer = table, computer

    def prompt(self) -> Saying:
        return saying("computer.level")

    def targets(self) -> tuple[Target, ...]:
        return self.cues() + (() if self.table.sitting.entries else (MENU,))

    def cues(self) -> tuple[Target, ...]:
        return tuple(map(level, players.LEVELS))

    def pointers(self) -> tuple[Target, ...]:
        return self.cues()[:1]

    def tap(self, target: Target) -> bool:
        if target in self.cues():
            self._computer.level_picked = target.number
            self.table.go_on()
        return target in self.cues()

"""The picture menu, from which a child picks a game."""

from kit.rules.base import GameId
from kit.table.activity import Activity, Saying, saying
from kit.table.screen import Screen
from kit.table.targets import WITH_COMPUTER, WITH_FRIEND, Target
from kit.words import say


class Menu(Screen):
    def __init__(
        self,
        games: tuple[GameId, ...],
        last_game: GameId | None = None,
        *,
        with_computer: bool = False,
    ) -> None:
        self.games = games
        self.lit = last_game or games[0]
        self.with_computer = with_computer
        self.activity = ChoosingGame(self)

    def tile(self, game: GameId) -> Target:
        return Target("game", self.games.index(game))

    def name_of(self, target: Target) -> str:
        if target.kind == "game":
            return say(f"game.{self.games[target.number]}.title")
        return say(f"name.opponent.{target.number}")

    def describe(self) -> list[str]:
        return [say(f"game.{game}.title") for game in self.games]


class ChoosingGame(Activity):
    is_a_turn = False

    def __init__(self, menu: Menu) -> None:
        self.menu = menu

    def prompt(self) -> Saying:
        return saying("menu.computer" if self.menu.with_computer else "menu.prompt")

    def targets(self) -> tuple[Target, ...]:
        return *map(self.menu.tile, self.menu.games), WITH_FRIEND, WITH_COMPUTER

    def cues(self) -> tuple[Target, ...]:
        return (self.menu.tile(self.menu.lit),)

    def tap(self, target: Target) -> bool:
        return False  # a tap on a tile leaves the menu, which is the navigator's business

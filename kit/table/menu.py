"""The menu: a map of the road through the games, on which a child picks one."""

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from kit.rules.base import GameId
from kit.table.activity import Activity, Pause, Saying, saying
from kit.table.screen import Screen
from kit.table.targets import WITH_COMPUTER, WITH_FRIEND, Target
from kit.words import say

WHO: Final = Target("who")
WORKSHOP: Final = Target("workshop")


class MapSummary(NamedTuple):
    """What the map shows of one child."""

    picture: int
    ornaments: tuple[str, ...]
    standing: int  # the game at which the car stands
    along: Mapping[GameId, float]  # by game, from 0 to 1, which is passed
    half_played: GameId | None = None
    pinned: GameId | None = None  # by the teacher

    @property
    def game(self) -> GameId:
        """The game to play next."""
        return self.half_played or self.pinned or self.standing


class Menu(Screen):
    def __init__(
        self,
        games: tuple[GameId, ...],
        last_game: GameId | None = None,
        *,
        with_computer: bool = False,
        driver: MapSummary | None = None,
        others: tuple[Target, ...] = (),
    ) -> None:
        """`others` may have `WHO` and `WORKSHOP`."""
        self.games = games
        self.lit = driver.game if driver else last_game or games[0]
        self.with_computer = with_computer
        self.driver = driver
        self.others = others
        self.passed: GameId | None = None  # the game that is being celebrated
        self.activity = ChoosingGame(self)

    def celebrate(self, passed: GameId, then: Callable[[], None] | None) -> None:
        """Open the road past a game. `then` follows by itself, if another child is waiting."""
        self.passed = passed
        self.activity = SettingOff(self, then)

    def offer(self, easier: GameId) -> None:
        self.lit, self.activity = easier, ChoosingGame(self, saying("menu.easier"))

    def tile(self, game: GameId) -> Target:
        return Target("game", self.games.index(game))

    def name_of(self, target: Target) -> str:
        if target.kind == "game":
            return say(f"game.{self.games[target.number]}.title")
        if target in (WHO, WORKSHOP):
            return super().name_of(target)
        return say(f"name.opponent.{target.number}")

    def facts(self) -> list[str]:
        if not self.driver:
            return []
        return [say("tell.standing", title=say(f"game.{self.driver.standing}.title"))]

    def describe(self) -> list[str]:
        return [say(f"game.{game}.title") for game in self.games]


class ChoosingGame(Activity):
    is_a_turn = False

    def __init__(self, menu: Menu, prompt: Saying | None = None) -> None:
        self.menu = menu
        self._prompt = prompt or saying("menu.computer" if menu.with_computer else "menu.prompt")

    def prompt(self) -> Saying:
        return self._prompt

    def targets(self) -> tuple[Target, ...]:
        return *map(self.menu.tile, self.menu.games), WITH_FRIEND, WITH_COMPUTER, *self.menu.others

    def cues(self) -> tuple[Target, ...]:
        return (self.menu.tile(self.menu.lit),)

    def tap(self, target: Target) -> bool:
        return False  # a tap on a stop leaves the menu, which is the navigator's business


class SettingOff(Pause):
    """The car waits at the stop that it has passed, so that the child sees it go."""

    pause = 1.6

    def __init__(self, menu: Menu, then: Callable[[], None] | None) -> None:
        self.menu, self._then = menu, then

    def prompt(self) -> Saying:
        return saying("menu.passed")

    def tap(self, target: Target) -> bool:
        has_moved = isinstance(self.menu.passed, int) and self.menu.lit != self.menu.passed
        words = saying("menu.opened" if has_moved else "menu.prompt")
        self.menu.sound = "cheer"
        self.menu.activity = (
            Arriving(words, self._then) if self._then else ChoosingGame(self.menu, words)
        )
        return True


class Arriving(Pause):
    pause = 4

    def __init__(self, prompt: Saying, then: Callable[[], None]) -> None:
        self._prompt, self._then = prompt, then

    def prompt(self) -> Saying:
        return self._prompt

    def tap(self, target: Target) -> bool:
        self._then()
        return True

"""The menu: a map of the road through the games, on which a child picks one."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS
from kit.table.activity import Activity, Pause, Saying, saying
from kit.table.screen import Screen
from kit.table.targets import WITH_COMPUTER, WITH_FRIEND, Target
from kit.words import say

WHO: Final = Target("who")
WORKSHOP: Final = Target("workshop")
MOST_INVENTIONS: Final = 3  # the latest. The rest are in the workshop.


class Named(NamedTuple):
    """A game that was invented on this device."""

    name: str
    origin: int  # the race that it came from
    place: int = 0  # beside the road, which gives it its colour and shape


class MapSummary(NamedTuple):
    """What the map shows of one child."""

    picture: int
    ornaments: tuple[str, ...]
    standing: GameId  # the game at which the car stands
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
        """`others` may have `WHO`, `WORKSHOP`, and an "invention" for each of `inventions`."""
        self.inventions: tuple[Named, ...] = ()
        self.games, self.with_computer, self.driver, self.others = (
            games,
            with_computer,
            driver,
            others,
        )
        self.passed: GameId | None = None  # the game that is being celebrated
        self.is_done = False  # the celebration is over, and something is to follow it
        self._last_game = last_game
        self._offered: GameId | None = None
        self.activity = ChoosingGame(self)

    @property
    def lit(self) -> GameId:
        own = self.driver.game if self.driver else self._last_game
        return self._offered or own or self.games[0]

    def celebrate(self, passed: GameId, *, goes_on: bool) -> None:
        """Open the road past a game. With `goes_on`, the map then ends by itself."""
        self.passed, self.activity = passed, SettingOff(self, goes_on)

    def offer(self, easier: GameId) -> None:
        self._offered, self.activity = easier, ChoosingGame(self, saying("menu.easier"))

    def tile(self, game: GameId) -> Target:
        return Target("game", self.games.index(game))

    def name_of(self, target: Target) -> str:
        if target.kind == "game":
            return say(f"game.{self.games[target.number]}.title")
        if target.kind == "invention":
            return self.inventions[target.number].name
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
        self.menu, self._prompt = menu, prompt

    def prompt(self) -> Saying:
        return self._prompt or saying("menu.computer" if self.menu.with_computer else "menu.prompt")

    def targets(self) -> tuple[Target, ...]:
        return *map(self.menu.tile, self.menu.games), WITH_FRIEND, WITH_COMPUTER, *self.menu.others

    def cues(self) -> tuple[Target, ...]:
        return (self.menu.tile(self.menu.lit),)

    def tap(self, target: Target) -> bool:
        return False  # a tap on a stop leaves the menu, which is the flow's business


class SettingOff(Pause):
    """The car waits at the stop that it has passed, so that the child sees it go."""

    pause = 1.6

    def __init__(self, menu: Menu, goes_on: bool) -> None:
        self.menu, self._goes_on = menu, goes_on

    def prompt(self) -> Saying:
        return saying("menu.passed")

    def tap(self, target: Target) -> bool:
        has_moved = self.menu.lit != self.menu.passed and (
            isinstance(self.menu.passed, int) or self.menu.passed == FIRST_STEPS
        )
        words = saying("menu.opened" if has_moved else "menu.prompt")
        self.menu.sound = "cheer"
        self.menu.activity = (Arriving if self._goes_on else ChoosingGame)(self.menu, words)
        return True


class Arriving(Pause):
    pause = 4

    def __init__(self, menu: Menu, prompt: Saying) -> None:
        self.menu, self._prompt = menu, prompt

    def prompt(self) -> Saying:
        return self._prompt

    def tap(self, target: Target) -> bool:
        self.menu.is_done = True
        return True

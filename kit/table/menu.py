"""The picture menu, from which a child picks a game."""

from kit.rules.race.fields import NINE_GAMES
from kit.table.activity import Activity, Saying, saying
from kit.table.targets import WITH_COMPUTER, WITH_FRIEND, Target

GAMES: tuple[int | str, ...] = (*NINE_GAMES, "checkers", "tic-tac-toe")


def tile(game: int | str) -> Target:
    return Target("game", GAMES.index(game))


class Choosing(Activity):
    is_a_turn = False

    def __init__(self, last_game: int | str | None) -> None:
        self.last_game = last_game

    def prompt(self) -> Saying:
        return saying("menu.prompt")

    def targets(self) -> tuple[Target, ...]:
        return *map(tile, GAMES), WITH_FRIEND, WITH_COMPUTER

    def cues(self) -> tuple[Target, ...]:
        return (tile(self.last_game or GAMES[0]),)

    def tap(self, target: Target) -> bool:
        return False  # a tap on a tile leaves the menu, which is the board's business


class Lobby:
    """A screen with no game on it, which takes a table's place on the board."""

    def __init__(self, activity: Activity) -> None:
        self.activity = activity
        self.pointing = False

    def prompt(self) -> Saying:
        return self.activity.prompt()

    def targets(self) -> tuple[Target, ...]:
        return self.activity.targets()

    def choices(self) -> tuple[Target, ...]:
        return self.activity.choices()

    def cues(self) -> tuple[Target, ...]:
        return self.activity.cues()

    def tap(self, target: Target) -> None:
        self.pointing = not self.activity.tap(target)


class Menu(Lobby):
    def __init__(self, last_game: int | str | None = None, *, with_computer: bool = False) -> None:
        super().__init__(Choosing(last_game))
        self.with_computer = with_computer

    def prompt(self) -> Saying:
        return saying("menu.computer") if self.with_computer else super().prompt()

"""What a game that is new to a child opens with: its goal, and then its new rule."""

from collections.abc import Callable
from typing import Final

from kit.rules.base import GameId
from kit.table.activity import Activity, Pause, Saying, saying
from kit.table.targets import Target
from kit.words import say

#: Each page is the name of some words, and of a picture.
PAGES: Final[dict[GameId, tuple[str, ...]]] = {
    1: ("invitation", "fill", "take"),
    2: ("fill_side", "rows"),
    3: ("flagman", "drive"),
    4: ("flagman", "one_road"),
    5: ("loop", "double", "flat"),
    6: ("two_cars", "no_jumping"),
    7: ("two_cars", "block"),
    8: ("two_round", "dice"),
    9: ("laps", "flag"),
    "checkers": ("take_all", "jump"),
    "tic-tac-toe": ("line", "any_line"),
}
#: A little slower than the slowest recorded voice, so that a page lasts as long as its words.
LETTERS_A_SECOND = 15
SECONDS_BETWEEN_PAGES = 0.6


class Introduction(Pause):
    """The pages turn by themselves, and any tap skips them all."""

    def __init__(
        self, game: GameId, behind: Activity, when_done: Callable[[], None], *, has_winner: bool
    ) -> None:
        self.behind, self._when_done, self._has_winner = behind, when_done, has_winner
        self._pages = PAGES[game]
        self._time_page()

    @property
    def page(self) -> str:
        return self._pages[0]

    @property
    def beat(self) -> float | None:
        return self.pause if self._pages[1:] else None

    def advance(self) -> None:
        self._pages = self._pages[1:]
        self._time_page()

    def prompt(self) -> Saying:
        prize = "pretzel" if self.page == "fill" else "trophy"
        ending = saying(f"prize.{prize if self._has_winner else 'shared'}")
        return saying(f"introduction.{self.page}", then=say(ending.key))

    def tap(self, target: Target) -> bool:
        self._when_done()
        return True

    def _time_page(self) -> None:
        key, values = self.prompt()
        self.pause = SECONDS_BETWEEN_PAGES + len(say(key, **values)) / LETTERS_A_SECOND

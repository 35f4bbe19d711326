"""What a game that is new to a child opens with: its goal, and then its new rule."""

from collections.abc import Callable
from typing import Final

from kit.rules.base import GameId
from kit.table.activity import Activity, Pause, Saying, saying
from kit.table.targets import Target
from kit.words import say

#: Each page is the name of some words, and of a picture.
PAGES: Final[dict[GameId, tuple[str, ...]]] = {
    1: ("invitation", "fill", "pretzel", "take"),
    2: ("fill_side", "trophy", "rows"),
    3: ("flagman", "trophy", "drive"),
    4: ("flagman", "trophy", "one_road"),
    5: ("loop", "trophy", "double", "flat"),
    6: ("two_cars", "trophy", "no_jumping"),
    7: ("two_cars", "trophy", "block"),
    8: ("two_round", "trophy", "dice"),
    9: ("laps", "trophy", "flag"),
    "checkers": ("take_all", "jump"),
    "tic-tac-toe": ("line", "any_line"),
}
#: A little slower than the slowest recorded voice, so that a page lasts as long as its words.
LETTERS_A_SECOND = 15
SECONDS_BETWEEN_PAGES = 0.6


class Introduction(Pause):
    """The pages turn by themselves, and any tap skips them all."""

    def __init__(
        self,
        pages: tuple[str, ...],
        behind: Activity,
        when_done: Callable[[], None],
        *,
        has_winner: bool,
    ) -> None:
        self.behind, self._when_done = behind, when_done
        prizes = () if has_winner else ("trophy", "pretzel")
        self._pages = ["shared" if page in prizes else page for page in pages]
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
        return saying(f"introduction.{self.page}")

    def tap(self, target: Target) -> bool:
        self._when_done()
        return True

    def _time_page(self) -> None:
        self.pause = SECONDS_BETWEEN_PAGES + len(say(self.prompt().key)) / LETTERS_A_SECOND

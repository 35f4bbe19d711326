"""What the units' Markdown does not hold: each day's game, sheet and positions."""

from typing import Final, Literal, NamedTuple

from kit.rules.base import GameId

#: The weeks in which each child is given the number check.
CHECKED_WEEKS: Final = (1, 6)


class Setting(NamedTuple):
    game: GameId
    live: Literal["deck", "dice", ""] = ""  # what the projector deals for the warm-up
    launch: str = ""  # the position from which the teacher plays a turn
    talk: str = ""  # the position that the class talks about
    on_number_line: bool = False

    @property
    def sheet(self) -> str:
        """The one-sheet game, as its English file has it between `one-sheet-` and `.pdf`."""
        if self.on_number_line:
            return "number-line"
        return self.game if isinstance(self.game, str) else f"game-{self.game}"


S = Setting
#: By age: the weeks, and the days of each.
# fmt: off
SETTINGS: Final[dict[int, tuple[tuple[Setting, ...], ...]]] = {
    4: (
        (S(1, "", "B:0:0:2"), S(1, "deck", "B:3:2:3"), S(1, "deck", "B:4:5:0"),
         S(1, "", "B:9:7:2", "B:8:6:3"), S(1, "deck", "", "B:6:4:")),
    ),
}
# fmt: on

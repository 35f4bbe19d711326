"""What the units' Markdown does not hold: each day's game, sheet and positions."""

from functools import partial
from typing import Final, Literal, NamedTuple

from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS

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
_STEPS, _line = FIRST_STEPS, partial(Setting, 4, on_number_line=True)
#: By age: the weeks, and the days of each.
# fmt: off
SETTINGS: Final[dict[int, tuple[tuple[Setting, ...], ...]]] = {
    3: (
        (S(_STEPS, "", "bring:1"), S(_STEPS, "", "bring:2"), S(_STEPS, "", "touch:2"),
         S(_STEPS, "", "bring:2"), S(_STEPS)),
        (S(_STEPS, "", "touch:3"), S(_STEPS, "", "touch:3"), S(_STEPS, "", "scattered:3"),
         S(_STEPS, "", "bring:3"), S(_STEPS, "", "which:2")),
        (S(1, "", "B:0:0:1"), S(1, "", "B:1:2:2"), S(1, "", "B:2:3:2"),
         S(1, "", "R:2:1:1", "B:3:2:2"), S(1, "", "B:8:0:2")),
        (S(1, "", "B:0:0:3"), S(1, "deck", "B:2:1:3"), S(1, "", "B:2:3:0", "B:4:3:0"),
         S(1, "", "B:3:3:3"), S(1, "deck", "B:8:6:3", "B:9:7:2")),
        (S(_STEPS, "", "more:2,5"), S(_STEPS), S(2, "", "B:0:0:2", "B:5:2:"),
         S(2, "", "R:4:1:2"), S(2, "deck", "B:3:3:1", "B:4:4:")),
        (S(_STEPS, "", "touch:5"), S(_STEPS, "", "bring:3"), S(1, "deck", "B:2:2:2", "B:4:2:"),
         S(2, "", "B:1:2:2"), S(1)),
    ),
    4: (
        (S(1, "", "B:0:0:2"), S(1, "deck", "B:3:2:3"), S(1, "deck", "B:4:5:0"),
         S(1, "", "B:9:7:2", "B:8:6:3"), S(1, "deck", "B:3:4:2", "B:6:4:")),
        (S(2, "", "R:3:0:2"), S(2, "deck", "B:2:3:3", "B:6:4:"), S(2),
         S(2, "", "R:5:2:1", "B:8:5:"), S(2, "deck", "B:7:8:3")),
        (S(3, "deck", "B:0:0:2"), S(3, "", "B:2:1:3", "B:5:3:2"), S(3, "", "B:1:2:3"),
         S(3, "", "B:4:1:3", "B:4:2:3"), S(3, "deck", "R:5:3:2")),
        (S(3, "", "B:3:4:2"), S(3, "", "B:6:4:1"), S(3, "deck", "B:2:3:3", "B:6:5:2"),
         S(3, "", "B:8:5:3", "B:9:7:2"), S(3, "deck", "B:2:4:3")),
        (S(4, "", "R:3:1:2"), S(4, "", "B:2:3:2", "R:5:3:3"), S(4, "deck", "R:4:3:3"),
         S(4, "", "R:5:3:2", "R:7:4:"), S(4, "deck", "B:7:6:3")),
        (_line("", "B:3:1:2"), _line("", "B:6:5:2", "B:4:2:2"), _line("", "B:4:4:1"),
         _line("", "B:5:3:1", "B:6:7:2"), _line()),
    ),
    5: (
        (S(3, "deck", "B:2:0:3"), S(3, "", "B:4:2:2", "B:3:5:3"), S(3, "deck", "B:5:4:2"),
         S(3, "", "B:8:6:3", "B:8:6:"), S(3)),
        (_line("", "B:5:3:2"), _line("", "B:6:4:2"), S(4, "deck", "B:2:3:3", "R:6:4:3"),
         S(4, "", "B:3:4:3", "R:8:5:"), _line()),
        (S(5, "", "B:9:7:3"), S(5, "", "B:2:4:6", "B:7:5:6"), S(5, "", "B:11:6:F", "B:14:10:F"),
         S(5, "deck", "B:p8:p1:2"), S(4, "", "B:4:5:3")),
        (S(6, "deck", "B:1,4:0,2:2"), S(6, "deck", "B:2,6:1,4:3", "B:3,8:1,5:2"),
         S(6, "", "B:3,5:0,4:3", "B:4,9:2,6:3"), S(6, "", "B:2,7:3,5:3"), _line()),
        (S(7, "", "B:2,6:4,4:3"), S(7, "", "B:2,4:1,4:3", "R:1,5:3,5:3"),
         S(7, "deck", "B:2,5:0,1:3", "B:4,6:1,3:2"), S(7, "", "B:3,9:4,4:3"), S(4)),
        (S(8, "dice"), S(8, "", "B:3,7:0,5:2+1", "B:4,11:0,8:3+2"), S(8, "dice", "B:2,9:0,7:1+3"),
         S(8, "", "B:10,12:10,12:2+2", "B:9,16:7,12:3+1"), S(8)),
    ),
}
# fmt: on

"""Chooses which games a child takes home, and with which number."""

from typing import Literal, NamedTuple

from kit.progress.knowledge import Numbers
from kit.rules.base import GameId

Strand = Literal["sets", "moves", "parts"]


class Level(NamedTuple):
    """Six games, one for each week, and how hard they are."""

    strand: Strand
    number: int  # the set to count out, the longest move, or the whole to split

    @property
    def cards(self) -> tuple[int, ...]:
        """The faces of the spinner, which needs two at least."""
        return (1, 2, 3) if self.number >= 3 else (1, 2)


def level_for(game: GameId, take: Numbers, count: Numbers) -> Level:
    """Return the level for a child's next game. Its number is never beyond one that they lack."""
    if not isinstance(game, int) or game <= 2:
        # With little seen, start where the child's game does.
        return Level("sets", min(take.lacks or 10, max(take.has + 1, 3 if game == 2 else 2)))
    if game <= 5 or (count.lacks or 6) <= 3:
        return Level("moves", min(count.lacks or 3, 3))
    return Level("parts", 6 if game <= 7 or count.lacks else 10)

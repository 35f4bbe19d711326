"""Who wins a game and how long it lasts, whether counted or worked out."""

from collections import defaultdict
from dataclasses import dataclass, field


@dataclass
class Outcomes:
    """Winners and lengths, each weighted by the games played or by its chance."""

    wins: dict[str | None, float] = field(default_factory=lambda: defaultdict(float))
    lengths: dict[int, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, winner: str | None, turns: int, weight: float = 1) -> None:
        """Count one outcome. A game with no winner was given up."""
        self.wins[winner] += weight
        self.lengths[turns] += weight

    @property
    def total(self) -> float:
        return sum(self.wins.values())

    def share(self, winner: str | None) -> float:
        return self.wins.get(winner, 0) / self.total

    @property
    def mean_turns(self) -> float:
        """The mean length of a game, in the turns of both players together."""
        return sum(turns * weight for turns, weight in self.lengths.items()) / self.total

    def turns_within(self, share: float) -> int:
        """The number of turns by which this share of the games are over."""
        left = share * self.total
        for turns in sorted(self.lengths):
            left -= self.lengths[turns]
            if left <= 0:
                break
        return turns

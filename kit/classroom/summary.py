"""What one child's sittings add up to: all that the class view and the plan need of them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from kit.progress import ChildRecord, help_level
from kit.progress.evidence import Advice
from kit.progress.knowledge import Numbers
from kit.progress.skills import COUNTS, GAMES
from kit.progress.steps import LEVELS
from kit.rules.base import GameId

LATEST_SITTINGS = 3


class GameSummary(NamedTuple):
    advice: Advice  # before any overrule
    help: str  # for the next game
    latest: list[tuple[int, list[str]]]  # the order and the slips of each of the last sittings


@dataclass(frozen=True)
class Summary:
    games: Mapping[GameId, GameSummary] = field(default_factory=dict)  # those that were played
    numbers: tuple[Numbers, ...] = (Numbers(), Numbers())  # at each of `COUNTS`
    revision: int = field(default=0, compare=False)  # changes whenever a sitting does

    def advice(self, game: GameId) -> Advice:
        return self.games[game].advice if game in self.games else Advice("unseen")

    def help(self, game: GameId) -> str:
        return self.games[game].help if game in self.games else LEVELS[0]

    def latest_slips(self) -> dict[GameId, Counter[str]]:
        """Return the slips of the last three sittings, by game, from the latest back."""
        sittings = [
            (when, g, slips) for g, each in self.games.items() for when, slips in each.latest
        ]
        sittings.sort(key=lambda sitting: (-sitting[0], GAMES.index(sitting[1])))
        found: dict[GameId, Counter[str]] = {}
        for _, game, slips in sittings[:LATEST_SITTINGS]:
            if slips:
                found.setdefault(game, Counter()).update(slips)
        return found


def summarise(record: ChildRecord) -> Summary:
    games = {}
    for game in GAMES:
        if sittings := record.sittings(game):
            latest = [
                (sitting.order, [made.slip for made in sitting.tries if made.slip])
                for sitting in sittings[-LATEST_SITTINGS:]
            ]
            games[game] = GameSummary(record.own_advice[game], help_level(record, game), latest)
    return Summary(games, tuple(map(record.knowledge.numbers, COUNTS)))

"""What one child's sittings add up to: all that the class view and the plan need of them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kit.progress import Progress, help_level
from kit.progress.evidence import Advice, Evidence
from kit.progress.fading import LEVELS
from kit.progress.readiness import advise, sittings_of
from kit.progress.skills import GAMES
from kit.rules.base import GameId

LATEST_SITTINGS = 3


class GameSummary(NamedTuple):
    advice: Advice  # before any overrule
    help: str  # for the next game
    passed: str | None  # the sitting after which the child was first ready
    latest: list[tuple[float, list[str]]]  # the time and the slips of each of the last sittings


@dataclass(frozen=True)
class Summary:
    games: Mapping[GameId, GameSummary] = field(default_factory=dict)  # those that were played
    revision: int = field(default=0, compare=False)  # changes whenever a sitting does

    def advice(self, game: GameId) -> Advice:
        return self.games[game].advice if game in self.games else Advice("unseen")

    def help(self, game: GameId) -> str:
        return self.games[game].help if game in self.games else LEVELS[0]

    def passed(self) -> dict[GameId, str]:
        return {game: each.passed for game, each in self.games.items() if each.passed}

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


def summarise(evidence: Sequence[Evidence]) -> Summary:
    played = {game: sittings_of(game, evidence) for game in GAMES}
    return Summary({game: summarise_game(game, own) for game, own in played.items() if own})


def summarise_game(
    game: GameId, sittings: Sequence[Evidence], before: GameSummary | None = None
) -> GameSummary:
    """Sum up the `sittings` that count. `before` saves work, if only the last differs from its."""
    advice, last = advise(game, sittings), sittings[-1]
    if before is None:
        passed = Progress.of(sittings).passed.get(game)
    elif before.passed not in (None, last.sitting):
        passed = before.passed
    else:
        passed = last.sitting if last.observations and advice.status == "ready" else None
    latest = [
        (sitting.when.timestamp(), [made.slip for made in sitting.observations if made.slip])
        for sitting in [each for each in sittings if each.observations][-LATEST_SITTINGS:]
    ]
    return GameSummary(advice, help_level(Progress(tuple(sittings)), game), passed, latest)

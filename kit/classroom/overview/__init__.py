"""Works out the class overview: each child's advice for each game, and pairs for tomorrow.

`report` writes it as text and `exports` as a spreadsheet, both in the words of `labels`.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kit.classroom.overview.pairs import Pair, Row, next_game, pairs
from kit.classroom.overview.tally import Tally, tally
from kit.progress.evidence import Child, Evidence
from kit.progress.readiness import advise
from kit.progress.skills import GAMES
from kit.rules.base import GameId

__all__ = ["Overview", "Pair", "Row", "overview"]


@dataclass(frozen=True)
class Overview:
    rows: tuple[Row, ...]
    pairs: tuple[Pair, ...]
    tallies: dict[tuple[str, GameId], Tally]  # by child and game, without the discarded


def overview(
    children: Iterable[Child],
    evidence: Iterable[Evidence],
    overrules: Mapping[tuple[str, GameId], bool],
) -> Overview:
    """The advice, the next game and a partner for each of `children`."""
    sittings: defaultdict[str, list[Evidence]] = defaultdict(list)
    kept: defaultdict[tuple[str, GameId], list[Evidence]] = defaultdict(list)
    for sitting in evidence:
        sittings[sitting.child].append(sitting)
        if sitting.observations and not sitting.discarded:
            kept[sitting.child, sitting.game].append(sitting)
    rows = []
    for child in children:
        advice = {
            game: advise(game, sittings[child.id], overrules.get((child.id, game)))
            for game in GAMES
        }
        rows.append(Row(child, advice, next_game(advice)))
    return Overview(tuple(rows), pairs(rows), {key: tally(each) for key, each in kept.items()})

"""Works out the class overview: each child's advice for each game, and pairs for the next lesson.

`report` writes it as text and `exports` as a spreadsheet, both in the words of `labels`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from kit.classroom.alphabet import folded
from kit.classroom.overview.pairs import Pair, Row, next_game, pairs
from kit.classroom.records import Records
from kit.classroom.summary import Summary
from kit.progress.evidence import Child
from kit.progress.readiness import with_verdict
from kit.progress.skills import GAMES
from kit.rules.base import GameId

__all__ = ["Overview", "Pair", "Row", "overview", "read_overview"]


@dataclass(frozen=True)
class Overview:
    rows: tuple[Row, ...]

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return pairs(self.rows)


def overview(
    children: Iterable[Child],
    summaries: Mapping[str, Summary],
    overrules: Mapping[tuple[str, GameId], bool],
    pins: Mapping[str, Mapping[str, Any]],
) -> Overview:
    """The advice and the next game for each of `children`. A pinned game is their next."""
    rows = []
    for child in children:
        own, pinned = summaries[child.id], pins.get(child.id, {}).get("game")
        advice = {g: with_verdict(own.advice(g), overrules.get((child.id, g))) for g in GAMES}
        rows.append(Row(child, advice, pinned or next_game(advice), own, bool(pinned)))
    return Overview(tuple(rows))


def read_overview(records: Records, *, as_listed: bool = False) -> Overview:
    """The overview of a class, in alphabetical order or `as_listed`. It reads no sitting."""
    today = records.today()
    by_name = sorted(today.children, key=lambda child: folded(child.name))
    children = records.children() if as_listed else by_name
    summaries = records.summaries([child.id for child in children])
    return overview(children, summaries, records.overrules(), today.pins)

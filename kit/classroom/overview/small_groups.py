"""Puts children who share a slip or a number into small groups, for the teacher to work with."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from kit.classroom.overview import Row
from kit.progress import Watch
from kit.progress.evidence import Child
from kit.progress.skills import COUNTS, GAMES, Case
from kit.rules.base import GameId

T = TypeVar("T")
LARGEST = 5
#: Once may be chance.
FEWEST_SLIPS = 2


class SmallGroup(NamedTuple):
    slip: str
    game: GameId  # the earliest in which one of them made it
    children: tuple[Child, ...]


def small_groups(rows: Sequence[Row]) -> list[SmallGroup]:
    """Return the groups, with the commonest slip first. A child is in one at most."""
    sharing: defaultdict[str, list[tuple[GameId, Child]]] = defaultdict(list)
    for row in rows:
        if watch := _slip_to_work_on(row):
            sharing[watch.slip].append((watch.game, row.child))
    groups = []
    for slip, members in sorted(sharing.items(), key=lambda item: -len(item[1])):
        members.sort(key=lambda member: GAMES.index(member[0]))
        for part in _in_parts(members):
            games, children = zip(*part, strict=True)
            groups.append(SmallGroup(slip, games[0], children))
    return groups


def number_groups(rows: Sequence[Row]) -> list[tuple[Case, list[Child]]]:
    """Return the children by the smallest number that they lack. A child is in one at most."""
    sharing: defaultdict[Case, list[Child]] = defaultdict(list)
    for row in rows:
        own = zip(COUNTS, row.summary.numbers, strict=True)
        lacked = [
            Case("six" if (skill, n) == ("count", 6) else skill, n) for skill, (_, n) in own if n
        ]
        if lacked:
            sharing[min(lacked, key=lambda case: case.number or 0)].append(row.child)
    in_order = sorted(sharing, key=lambda case: (case.number, case.skill != "take"))
    return [(case, part) for case in in_order for part in _in_parts(sharing[case])]


def _in_parts(members: list[T]) -> list[list[T]]:
    size = math.ceil(len(members) / math.ceil(len(members) / LARGEST))
    return [members[first : first + size] for first in range(0, len(members), size)]


def _slip_to_work_on(row: Row) -> Watch | None:
    """Return the slip that the child is stuck on, or else one that they have lately repeated."""
    for game, advice in row.advice.items():
        if advice.status == "stuck" and advice.slip:
            return Watch(game, advice.slip)
    lately = [
        (times, Watch(game, slip))
        for game, slips in row.summary.latest_slips().items()
        for slip, times in slips.items()
        if times >= FEWEST_SLIPS and row.advice[game].status != "ready"
    ]
    return max(lately, key=lambda found: found[0])[1] if lately else None

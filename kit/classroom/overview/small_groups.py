"""Puts children who share a slip or a number into small groups, for the teacher to work with."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from kit.classroom.overview import Row
from kit.classroom.overview.labels import game_name
from kit.progress import Watch
from kit.progress.away import columns_of
from kit.progress.evidence import Child
from kit.progress.names import case_name, slip_name
from kit.progress.skills import COUNTS, GAMES, Case
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS
from kit.words import say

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


def teaching_groups(rows: Sequence[Row]) -> dict[str, list[Child]]:
    """Return every group by its name: those of a number, of a slip, and then of a next game."""
    groups: defaultdict[str, list[Child]] = defaultdict(list)
    small = [(say("groups.number", skill=case_name(c)), own) for c, own in number_groups(rows)]
    small += [(slip_name(group.slip), list(group.children)) for group in small_groups(rows)]
    names = [name for name, _ in small]
    for n, (name, children) in enumerate(small):
        part = f" ({names[: n + 1].count(name)})" * (names.count(name) > 1)
        groups[name[0].upper() + name[1:] + part] = children
    for row in sorted(rows, key=lambda row: GAMES.index(row.next_game)):
        groups[say("note.at_game", game=game_name(row.next_game))].append(row.child)
    return dict(groups)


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
        # First steps and the check ask until a number is missed, which has its own group.
        if game != FIRST_STEPS or slip not in columns_of(game)[Case("take", 1)]
    ]
    return max(lately, key=lambda found: found[0])[1] if lately else None

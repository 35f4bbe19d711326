"""A lesson's plan: who plays with whom, at which game and with how much help."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kit.progress.skills import GAMES
from kit.rules.base import GameId

LARGEST_GROUP = 3
#: How long a group keeps a board, in minutes. With 0 it has one game.
TURN_MINUTES, USUAL_MINUTES = (0, 5, 8, 10, 15), 5


class Group(NamedTuple):
    children: tuple[str, ...]  # one plays the computer; three take turns, two at a time
    game: GameId
    help: str = "auto"  # each child's own


class Loose(NamedTuple):
    """A child who is to be paired."""

    child: str
    game: GameId
    is_pinned: bool = False  # to that game


@dataclass(frozen=True)
class Plan:
    """Each change names children and not places, so it holds whatever another tab has done."""

    groups: tuple[Group, ...] = ()
    day: str = ""  # on which the lesson was started, if it has been
    number: int = 0  # which tells it from another lesson on that day

    def group_of(self, child: str) -> Group | None:
        return next((group for group in self.groups if child in group.children), None)

    def only(self, children: Collection[str]) -> "Plan":
        """Leave out everyone else."""
        return self._with(
            group._replace(children=tuple(id for id in group.children if id in children))
            for group in self.groups
        )

    def for_present(self, present: Mapping[str, Loose]) -> "Plan":
        """Return the plan with each child who is `present` in it, and nobody else.

        Only a child who is new to the plan, or whose partner is away, is paired afresh.
        """
        kept, left_alone = [], {}
        for group in self.groups:
            left = tuple(id for id in group.children if id in present)
            if len(left) == 1 < len(group.children):
                left_alone[left[0]] = group
            elif left:
                kept.append(group._replace(children=left))
        planned = {id for group in self.groups for id in group.children}
        loose = [each for id, each in present.items() if id not in planned]
        loose += [present[id]._replace(game=group.game) for id, group in left_alone.items()]
        for new in paired(loose):
            ids = new.children
            helps = {left_alone[id].help for id in ids if id in left_alone}
            # A latecomer joins a child who would play the computer, or else makes a three. One
            # whose partner is away plays the computer, so that no other group changes.
            hosts = [g for g in kept if g.game == new.game and len(g.children) < LARGEST_GROUP]
            if len(ids) == 1 and ids[0] not in left_alone and hosts:
                host = min(reversed(hosts), key=lambda each: len(each.children))
                kept[kept.index(host)] = host._replace(children=host.children + ids)
            else:
                kept.append(new._replace(help=helps.pop() if len(helps) == 1 else "auto"))
        return self._with(kept)

    def edited(self, wanted: "Plan", present: Mapping[str, Loose]) -> "Plan":
        """Return what to store so that `wanted` shows. The absent keep their groups if they can."""
        shown = self.for_present(present).groups
        touched = {id for group in set(shown) ^ set(wanted.groups) for id in group.children}
        old = (g for g in self.groups if touched.isdisjoint(g.children))
        new = (group for group in wanted.groups if group not in shown)
        places = {id: n for n, group in enumerate(wanted.groups) for id in group.children}
        whole = wanted._with(
            sorted(
                (*old, *new), key=lambda g: min(places.get(id, len(places)) for id in g.children)
            )
        )
        is_same = set(whole.for_present(present).groups) == set(wanted.for_present(present).groups)
        return whole if is_same and self.groups and wanted.groups else wanted

    def swap(self, one: str, other: str) -> "Plan":
        if not (self.group_of(one) and self.group_of(other)):
            return self
        partner = {one: other, other: one}
        return self._with(
            group._replace(children=tuple(partner.get(id, id) for id in group.children))
            for group in self.groups
        )

    def join(self, child: str, other: str) -> "Plan":
        """Move `child` to the group of `other`, if it has room."""
        old, new = self.group_of(child), self.group_of(other)
        if not (old and new) or old == new or len(new.children) >= LARGEST_GROUP:
            return self
        changed = {old: _less(old, child), new: new._replace(children=(*new.children, child))}
        return self._with(changed.get(group, group) for group in self.groups)

    def with_computer(self, child: str) -> "Plan":
        """Give `child` a group of their own, at the same game."""
        own = self.group_of(child)
        return self._with(
            part
            for group in self.groups
            for part in (
                (_less(group, child), group._replace(children=(child,)))
                if group == own
                else [group]
            )
        )

    def with_work(self, child: str, game: GameId | None = None, help: str = "") -> "Plan":
        """Change the game or the help of the group that `child` is in."""
        return self._with(
            Group(group.children, game or group.game, help or group.help)
            if child in group.children
            else group
            for group in self.groups
        )

    def _with(self, groups: Iterable[Group]) -> "Plan":
        return replace(self, groups=tuple(group for group in groups if group.children))


def paired(children: Sequence[Loose]) -> list[Group]:
    """Pair the children: everyone once, and nobody at a game beyond their own or off their pin.

    The neediest come first in `children`, and are paired with the surest.
    """
    made: list[Group] = []
    spare: Loose | None = None
    for game in GAMES:
        alike = [each for each in children if each.game == game]
        if len(alike) % 2:
            surest = next((each for each in reversed(alike) if not each.is_pinned), alike[-1])
            alike.remove(surest)
            if spare and not surest.is_pinned:
                made.append(Group((spare.child, surest.child), spare.game))
                spare = None
            else:
                _add_spare(made, spare)
                spare = surest
        half = len(alike) // 2
        partners = zip(alike[:half], alike[half:], strict=True)
        made += [Group((one.child, other.child), game) for one, other in partners]
    _add_spare(made, spare)
    return sorted(made, key=lambda group: GAMES.index(group.game))


def _add_spare(made: list[Group], spare: Loose | None) -> None:
    """Make a three with a pair at the child's game, or else leave them on their own."""
    if spare:
        joined = next((pair for pair in reversed(made) if pair.game == spare.game), None)
        if joined:
            made.remove(joined)
        made.append(Group((*(joined.children if joined else ()), spare.child), spare.game))


def _less(group: Group, child: str) -> Group:
    return group._replace(children=tuple(id for id in group.children if id != child))

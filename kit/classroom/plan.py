"""A lesson's plan: who plays with whom, at which game and with how much help."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from kit.rules.base import GameId

LARGEST_GROUP = 3
#: How long a group keeps a board, in minutes. With 0 it has one game.
TURN_MINUTES, USUAL_MINUTES = (0, 5, 8, 10, 15), 5


class Group(NamedTuple):
    children: tuple[str, ...]  # one plays the computer; three take turns, two at a time
    game: GameId
    help: str = "auto"  # each child's own


@dataclass(frozen=True)
class Plan:
    """Each change names children and not places, so it holds whatever another tab has done."""

    groups: tuple[Group, ...] = ()
    day: str = ""  # on which the lesson was started, if it has been

    def group_of(self, child: str) -> Group | None:
        return next((group for group in self.groups if child in group.children), None)

    def only(self, children: Collection[str]) -> "Plan":
        """Leave out everyone else."""
        return self._with(
            group._replace(children=tuple(id for id in group.children if id in children))
            for group in self.groups
        )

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


def _less(group: Group, child: str) -> Group:
    return group._replace(children=tuple(id for id in group.children if id != child))

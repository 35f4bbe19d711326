"""What holds for one class today: who is there, what is pinned, the plan and the queue."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from kit.classroom.plan import USUAL_MINUTES, Plan
from kit.classroom.queue import Queue, QueueRules
from kit.progress.evidence import Child
from kit.progress.skills import GAMES
from kit.table.options import OPTIONS

#: What can be pinned to a child, with its values: their game, what a device would remember,
#: and the two options that a device otherwise decides.
PINS: dict[str, tuple[Any, ...]] = {"game": GAMES} | {
    name: tuple(value for value in option.values if value not in (None, "auto"))
    for name, option in OPTIONS.items()
    if option.remembered or name in ("quiet", "still")
}


@dataclass(frozen=True)
class Today:
    class_id: int = 0
    children: tuple[Child, ...] = ()  # in the board's order, which is alphabetical
    absent: frozenset[str] = frozenset()
    pins: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by child, and by name
    plan: Plan = field(default_factory=Plan)  # with no groups until the teacher has touched it
    queue: Queue = field(default_factory=Queue)
    most_wins: int = 1
    minutes: int = USUAL_MINUTES

    @property
    def has_lesson(self) -> bool:
        return bool(self.plan.day and self.children)

    @cached_property
    def present(self) -> tuple[Child, ...]:
        return tuple(child for child in self.children if child.id not in self.absent)

    @cached_property
    def rules(self) -> QueueRules:
        """How boards call children. One whom the lesson's plan lacks is a group of one."""
        present = dict.fromkeys(child.id for child in self.present)
        if not self.has_lesson:
            return QueueRules(present, most_wins=self.most_wins)
        groups = [group.children for group in self.plan.only(present).groups]
        planned = {id for group in groups for id in group}
        groups += [(id,) for id in present if id not in planned]
        return QueueRules(present, groups, turn_seconds=60 * self.minutes)

    def work(self, child: str) -> dict[str, Any]:
        """Return the child's own game and options, by name: the lesson's, or else their pins."""
        work = dict(self.pins.get(child, {}))
        if self.has_lesson and (group := self.plan.group_of(child)):
            work |= {"game": group.game} | ({} if group.help == "auto" else {"help": group.help})
        return work

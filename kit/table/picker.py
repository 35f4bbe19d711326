"""The screen on which children pick themselves, by name and picture."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from kit.table.activity import Activity, Saying, saying
from kit.table.screen import Screen
from kit.table.targets import MENU, Target

ON_A_PAGE: Final = 32
GUEST: Final = Target("guest")
MORE: Final = Target("more")


class NameTag(NamedTuple):
    name: str
    picture: int


def child(index: int) -> Target:
    return Target("child", index)


class Picking(Activity):
    is_a_turn = False

    def __init__(self, tags: Sequence[NameTag], needed: int, up_next: Sequence[int]) -> None:
        self.tags = tags
        self.needed = needed
        self.up_next = up_next
        self.picked: list[int | None] = []  # None is a guest, of whom nothing is recorded
        self.page = up_next[0] // ON_A_PAGE if up_next else 0

    @property
    def is_done(self) -> bool:
        return len(self.picked) == self.needed

    @property
    def pages(self) -> int:
        return math.ceil(len(self.tags) / ON_A_PAGE)

    @property
    def showing(self) -> range:
        return range(self.page * ON_A_PAGE, min(len(self.tags), (self.page + 1) * ON_A_PAGE))

    def prompt(self) -> Saying:
        return saying("picker.one" if self.needed == 1 else f"picker.{len(self.picked) % 2 + 1}")

    def targets(self) -> tuple[Target, ...]:
        return *map(child, self.showing), GUEST, *([MORE] if self.pages > 1 else []), MENU

    def cues(self) -> tuple[Target, ...]:
        """The children whose turn it is. Any other may pick themselves too."""
        due = [index for index in self.up_next if index not in self.picked]
        return tuple(child(n) for n in due[: self.needed - len(self.picked)] if n in self.showing)

    def pointers(self) -> tuple[Target, ...]:
        return ()  # a child would tap whichever name the hand was on

    def tap(self, target: Target) -> bool:
        if target not in self.targets():
            return False
        if target == MORE:
            self.page = (self.page + 1) % self.pages
        elif target == GUEST:
            self.picked.append(None)
        elif target.number in self.picked:
            self.picked.remove(target.number)
        else:
            self.picked.append(target.number)
        return True


class Picker(Screen):
    activity: Picking

    def __init__(self, tags: Sequence[NameTag], needed: int, up_next: Sequence[int]) -> None:
        """`needed` children pick themselves. `up_next` are the tags of those whose turn it is."""
        self.activity = Picking(tags, needed, up_next)

    def name_of(self, target: Target) -> str:
        if target.kind == "child":
            return self.activity.tags[target.number].name
        return super().name_of(target)

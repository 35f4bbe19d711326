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
EVERYONE: Final = Target("who")


class NameTag(NamedTuple):
    name: str
    picture: int


def child(index: int) -> Target:
    return Target("child", index)


class Picking(Activity):
    is_a_turn = False

    def __init__(self, tags: Sequence[NameTag], needed: int) -> None:
        self.tags = tags
        self.needed = needed
        self.up_next: Sequence[int] = ()  # the tags of those whose turn it is
        #: It stands in for the map during a lesson, and opens on those who are called alone.
        self.is_a_call = False
        self.picked: list[int | None] = []  # None is a guest, of whom nothing is recorded
        self.page = 0
        self._has_turned = False  # a child has asked for another page

    def call(self, up_next: Sequence[int]) -> None:
        self.up_next = up_next
        if up_next and not (self._has_turned or self.picked):
            self.page = up_next[0] // ON_A_PAGE

    @property
    def shows_only_called(self) -> bool:
        return self.is_a_call and bool(self.up_next) and not self._has_turned

    @property
    def is_done(self) -> bool:
        return len(self.picked) == self.needed

    @property
    def pages(self) -> int:
        return math.ceil(len(self.tags) / ON_A_PAGE)

    @property
    def showing(self) -> Sequence[int]:
        if self.shows_only_called:
            return self.up_next
        return range(self.page * ON_A_PAGE, min(len(self.tags), (self.page + 1) * ON_A_PAGE))

    def prompt(self) -> Saying:
        return saying("picker.one" if self.needed == 1 else f"picker.{len(self.picked) % 2 + 1}")

    def targets(self) -> tuple[Target, ...]:
        if self.shows_only_called:
            return *map(child, self.showing), EVERYONE
        more, menu = [MORE] * (self.pages > 1), [MENU] * (not self.is_a_call)
        return *map(child, self.showing), GUEST, *more, *menu

    def cues(self) -> tuple[Target, ...]:
        """The children whose turn it is. Any other may pick themselves too."""
        due = [index for index in self.up_next if index not in self.picked]
        return tuple(child(n) for n in due[: self.needed - len(self.picked)] if n in self.showing)

    def pointers(self) -> tuple[Target, ...]:
        return ()  # a child would tap whichever name the hand was on

    def tap(self, target: Target) -> bool:
        if target not in self.targets():
            return False
        self._has_turned |= target.kind != "child" or not self.shows_only_called
        if target == MORE:
            self.page = (self.page + 1) % self.pages
        elif target == GUEST:
            self.picked.append(None)
        elif target.kind == "child" and target.number in self.picked:
            self.picked.remove(target.number)
        elif target.kind == "child":
            self.picked.append(target.number)
        return True


class Picker(Screen):
    activity: Picking

    def __init__(self, tags: Sequence[NameTag], needed: int) -> None:
        self.activity = Picking(tags, needed)

    def name_of(self, target: Target) -> str:
        if target.kind == "child":
            return self.activity.tags[target.number].name
        return super().name_of(target)

"""The screen of pictures from which children pick: themselves, a new picture, or their age."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from kit.table.activity import Activity, Saying, saying
from kit.table.screen import Screen
from kit.table.targets import MENU, Target
from kit.words import say

ON_A_PAGE: Final = 32
GUEST: Final = Target("guest")
MORE: Final = Target("more")
EVERYONE: Final = Target("who")
NEW_CHILD: Final = Target("new_child")
PLACEMENT: Final = Target("placement")
#: In place of a child's id, for a player of whom nothing is recorded.
A_GUEST: Final = "guest"


class NameTag(NamedTuple):
    name: str
    picture: int
    id: str = ""


def child(index: int) -> Target:
    return Target("child", index)


@dataclass(eq=False)
class Picking(Activity):
    is_a_turn = False

    tags: Sequence[NameTag] = ()
    needed: int = 1
    pictures: Sequence[Target] = ()  # the tiles that are not children; the flow acts on a tap
    question: Saying | None = None  # if it is not who is playing
    takes_guests: bool = False
    is_a_call: bool = False  # of a lesson, which opens on those who are called alone
    picked: list[str] = field(default_factory=list)
    called: tuple[str, ...] = ()  # whose turn it is
    host: str = ""  # who is asking for a partner at home, and so is not on offer
    _page: int | None = None  # once a child has looked beyond those who are called

    @property
    def shows_only_called(self) -> bool:
        return self.is_a_call and bool(self.called) and self._page is None

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.tags) / ON_A_PAGE))

    @property
    def page(self) -> int:
        first = next(iter(self.places(self.called)), 0) // ON_A_PAGE
        return first if self._page is None else self._page % self.pages

    @property
    def showing(self) -> Sequence[int]:
        if self.shows_only_called:
            return self.places(self.called)
        page = range(len(self.tags))[self.page * ON_A_PAGE :][:ON_A_PAGE]
        return [n for n in page if not self.host or self.tags[n].id != self.host]

    def places(self, children: Sequence[str]) -> list[int]:
        """Return where each of these children is among the tags."""
        return [n for id in children for n, tag in enumerate(self.tags) if tag.id == id]

    def prompt(self) -> Saying:
        whose = "one" if self.needed == 1 else len(self.picked) % 2 + 1
        return self.question or saying(f"picker.{whose}")

    def targets(self) -> tuple[Target, ...]:
        if self.shows_only_called:
            return *map(child, self.showing), EVERYONE
        buttons = {GUEST: self.takes_guests, MORE: self.pages > 1, MENU: not self.is_a_call}
        return *map(child, self.showing), *self.pictures, *filter(buttons.get, buttons)

    def cues(self) -> tuple[Target, ...]:
        """The children whose turn it is. Any other may pick themselves too."""
        due = [id for id in self.called if id not in self.picked][: self.needed - len(self.picked)]
        return tuple(child(n) for n in self.places(due) if n in self.showing)

    def pointers(self) -> tuple[Target, ...]:
        return ()  # a child would tap whichever tile the hand was on

    def tap(self, target: Target) -> bool:
        if target not in self.targets():
            return False
        if target.kind != "child" or not self.shows_only_called:
            self._page = self.page + (target == MORE)
        if target == GUEST:
            self.picked.append(A_GUEST)
        elif target.kind == "child" and self.tags[target.number].id in self.picked:
            self.picked.remove(self.tags[target.number].id)
        elif target.kind == "child":
            self.picked.append(self.tags[target.number].id)
        return True


class Picker(Screen):
    activity: Picking

    def __init__(self, *fields: Any, **named: Any) -> None:
        """Take the fields of a `Picking`."""
        self.activity = Picking(*fields, **named)

    def name_of(self, target: Target) -> str:
        if target.kind == "child" and (name := self.activity.tags[target.number].name):
            return name
        return say(f"name.{target.kind}", n=target.number + (target.kind != "age"))

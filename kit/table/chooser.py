"""A screen of pictures from which a child at home picks one: who they are, a picture or an age."""

from collections.abc import Callable, Mapping
from typing import Final

from kit.table.activity import Activity, Saying
from kit.table.picker import NameTag
from kit.table.screen import Screen
from kit.table.targets import MENU, Target
from kit.words import say

NEW_CHILD: Final = Target("new_child")
PLACEMENT: Final = Target("placement")


class Chooser(Screen):
    def __init__(
        self,
        prompt: Saying,
        acts: Mapping[Target, Callable[[], None]],
        tags: Mapping[Target, NameTag] | None = None,
    ) -> None:
        """`acts` has what a tap on each target does, and `tags` those targets that are children."""
        self.tags = tags or {}
        self.activity = Choosing(prompt, acts)

    def name_of(self, target: Target) -> str:
        if target in self.tags and self.tags[target].name:
            return self.tags[target].name
        return say(f"name.{target.kind}", n=target.number + (target.kind != "age"))


class Choosing(Activity):
    is_a_turn = False

    def __init__(self, prompt: Saying, acts: Mapping[Target, Callable[[], None]]) -> None:
        self._prompt, self._acts = prompt, acts

    def prompt(self) -> Saying:
        return self._prompt

    def targets(self) -> tuple[Target, ...]:
        return *self._acts, MENU

    def cues(self) -> tuple[Target, ...]:
        return ()  # a child would tap whichever was lit

    def tap(self, target: Target) -> bool:
        if target in self._acts:
            self._acts[target]()
        return target in self._acts

"""The demo behind "show me": a ghost hand plays one turn on a copy of the table."""

import copy
from typing import Any

from kit.table.activity import Pause, Saying, saying
from kit.table.table import Table
from kit.table.targets import DONE, Target


class Demo:
    def __init__(self, table: Table[Any]) -> None:
        self.table = table
        self.target = table.activity.right_tap()
        self.pressed = False
        self._is_over = False

    @property
    def seconds(self) -> float:
        """The time until the next `advance`."""
        return 1.2 if self._is_over else 0.55

    def advance(self) -> bool:
        """Press, or else reach for the next target. False when the turn has been shown."""
        if self._is_over:
            return False
        if self.pressed:
            self.target = self.table.activity.right_tap()
        else:
            self._press()
        self.pressed = not self.pressed
        return True

    def _press(self) -> None:
        after = copy.deepcopy(self.table)
        after.tap(self.target)
        self._is_over = after.sitting.moves > self.table.sitting.moves
        if not self._is_over:
            self.table = after
        elif self.target != DONE and not after.state.over:
            # A child must not take a demo for the real thing: no turn passes, and nobody wins.
            after.activity = _Shown(self.table.activity.player)
            self.table = after


class _Shown(Pause):
    def __init__(self, player: str) -> None:
        self.player = player

    def prompt(self) -> Saying:
        return saying("show_me")

    def tap(self, target: Target) -> bool:
        return False

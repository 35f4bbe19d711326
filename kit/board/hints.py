"""Shows a child what to touch: the glow, the pointing hand, and the demo."""

import copy
from collections.abc import Callable
from typing import Any

from kit.board.clock import Clock
from kit.scene import guides
from kit.scene.scene import Scene
from kit.table.activity import Activity, Pause, Saying, saying
from kit.table.screen import Screen
from kit.table.table import Table
from kit.table.targets import DONE, Target


class Demo:
    def __init__(self, table: Table[Any]) -> None:
        self.table = table
        self.target = table.activity.right_tap()
        self.pressed = False
        self._has_begun = self._is_over = False

    @property
    def seconds(self) -> float:
        """The time until the next `advance`."""
        # The first number would cut off "Watch the hand".
        return 0.55 if self._has_begun and not self._is_over else 1.2

    def advance(self) -> bool:
        """Press, or else reach for the next target. False when the turn has been shown."""
        if self._is_over:
            return False
        if self.pressed:
            self.target = self.table.activity.right_tap()
        else:
            self._press()
        self.pressed, self._has_begun = not self.pressed, True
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


IDLE_SECONDS = 9
POINT_SECONDS = 1.3
#: Then the hand rests, so that a page which was left open sends nothing.
MOST_PRESSES = 6


class Hints:
    def __init__(self, clock: Clock, refresh: Callable[[], None]) -> None:
        self.demo: Demo | None = None
        self._clock = clock
        self._refresh = refresh
        self._presses = 0  # by the pointing hand, since the child last acted

    def reset(self) -> None:
        self.demo, self._presses = None, 0

    def add_glow(self, scene: Scene, screen: Screen) -> None:
        """Light the cues. They throb if the hand should point and has nowhere to."""
        throbs = screen.pointing and not screen.activity.pointers() and self._presses % 2 == 0
        guides.glow(scene, () if self.demo else screen.cues(), bold=throbs)

    def add_hand(self, scene: Scene, screen: Screen) -> None:
        if self.demo:
            guides.mark_as_demo(scene)
            if self.demo.target in scene.areas:
                guides.point(scene, self.demo.target, ghost=True, press=self.demo.pressed)
        elif screen.pointing and (pointers := screen.activity.pointers()):
            guides.point(scene, pointers[self._presses % len(pointers)], press=self._presses)

    def set_timer(self, screen: Screen) -> None:
        """Set the timer for the demo's or the activity's next step, or the hand's next press."""
        if self.demo:
            self._clock.set("next", self.demo.seconds, self._advance_demo)
        elif beat := screen.activity.beat:
            self._clock.set("next", beat, lambda: self._advance(screen.activity))
        elif self._presses < MOST_PRESSES:
            seconds = POINT_SECONDS if screen.pointing else IDLE_SECONDS
            self._clock.set("next", seconds, lambda: self._point(screen))

    def _advance_demo(self) -> None:
        if self.demo and not self.demo.advance():
            self.demo = None
        self._refresh()

    def _advance(self, activity: Activity) -> None:
        activity.advance()
        self._refresh()

    def _point(self, screen: Screen) -> None:
        self._presses += screen.pointing
        screen.pointing = True
        self._refresh()

"""Shows a child what to touch: the glow, the pointing hand, and the demo."""

from collections.abc import Callable

from kit.board.clock import Clock
from kit.board.demo import Demo
from kit.scene import guides
from kit.scene.scene import Scene
from kit.table.screen import Screen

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
        """Set the timer for the demo's next step, or for the hand's next press."""
        if self.demo:
            self._clock.set("next", self.demo.seconds, self._advance_demo)
        elif self._presses < MOST_PRESSES:
            seconds = POINT_SECONDS if screen.pointing else IDLE_SECONDS
            self._clock.set("next", seconds, lambda: self._point(screen))

    def _advance_demo(self) -> None:
        if self.demo and not self.demo.advance():
            self.demo = None
        self._refresh()

    def _point(self, screen: Screen) -> None:
        self._presses += screen.pointing
        screen.pointing = True
        self._refresh()

"""Paints frames until the picture has caught up with the scene."""

from kit.board.clock import Clock
from kit.board.drawing.painter import Painter
from kit.scene.motion import Motion
from kit.scene.scene import Scene

FRAME_SECONDS = 1 / 25


class Animation:
    def __init__(self, painter: Painter, clock: Clock) -> None:
        self.is_reduced = False  # the visitor prefers reduced motion
        self._painter = painter
        self._clock = clock
        self._motion = Motion()

    def show(self, scene: Scene, *, still: bool = False) -> None:
        """Paint the first frame now, and the rest by the clock. With `still` there is only one."""
        self._motion.aim(scene.stamps, self._clock.now(), still=still or self.is_reduced)
        self._backdrop = scene.backdrop
        self._paint()

    def _paint(self) -> None:
        now = self._clock.now()
        is_complete = self._painter.paint(self._backdrop, self._motion.frame(now))
        if self._motion.moving(now) or not is_complete:
            self._clock.set("frame", FRAME_SECONDS, self._paint)

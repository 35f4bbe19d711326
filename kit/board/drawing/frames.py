"""Paints frames on a host's canvases until the picture has caught up with the scene."""

from kit.board.clock import Clock
from kit.board.drawing.canvas import Canvases
from kit.board.drawing.painter import Painter
from kit.scene.motion import Motion
from kit.scene.scene import Scene, Size

FRAME_SECONDS = 1 / 25


class FrameDrawing:
    """`Drawing` describes the methods."""

    def __init__(self, canvases: Canvases, clock: Clock) -> None:
        self._painter = Painter(canvases)
        self._clock = clock
        self._motion = Motion()

    def resize(self, size: Size, width: int, height: int, pixel_ratio: float) -> None:
        self._painter.resize(size, width, height, pixel_ratio)

    def show(self, scene: Scene, *, still: bool) -> None:
        self._motion.aim(scene.stamps, self._clock.now(), still=still)
        self._backdrop = scene.backdrop
        self._paint()

    def _paint(self) -> None:
        now = self._clock.now()
        is_complete = self._painter.paint(self._backdrop, self._motion.frame(now))
        if self._motion.moving(now) or not is_complete:
            self._clock.set("frame", FRAME_SECONDS, self._paint)

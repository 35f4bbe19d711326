"""One canvas of the live view, or the whiteboard's."""

from contextlib import nullcontext
from typing import Any

from kit.board.clock import Clock
from kit.board.drawing.replay import ReplayDrawing
from kit.scene.scene import Scene


class Picture:
    """Turns the scenes of one canvas into the messages that draw them."""

    def __init__(self, pixels: int) -> None:
        self._pixels = pixels
        self._messages: list[dict[str, Any]] = []
        self._drawing = ReplayDrawing(self._messages.append, Clock(nullcontext))
        self._scene: Scene | None = None

    def update(self, scene: Scene, *, still: bool) -> dict[str, Any] | None:
        if scene is not self._scene:
            if not self._scene or scene.size != self._scene.size:
                scale = self._pixels / max(scene.size)
                width, height = (round(side * scale) for side in scene.size)
                self._drawing.resize(scene.size, width, height, 1)
            self._drawing.show(scene, still=still)
            self._scene = scene
        return self._messages.pop() if self._messages else None

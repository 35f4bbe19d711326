"""Paints frames, and sends the browser only what has changed.

The backdrop and the pieces each have a canvas out of sight. To repaint a patch, the painter
copies the backdrop, draws the floor, copies the pieces, and draws what is in the air. So a light
under ten cars, or a hand over them, costs the browser no cars.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from kit.board.drawing.canvas import Canvas, Canvases
from kit.board.drawing.patches import Placed, next_frame
from kit.board.drawing.pen import Pen
from kit.scene.scene import Layer, Size, Stamp
from kit.scene.shapes import Art, Box, Matrix


class Painter:
    def __init__(self, canvases: Canvases) -> None:
        self._canvases = canvases
        self._whole: Box | None = None  # in pixels, once a page has said how large it is
        self._backdrop: Art | None = None
        self._painted: dict[str, Placed] = {}
        self._to_pixels = Matrix()

    def resize(self, size: Size, width: int, height: int, pixel_ratio: float) -> None:
        self._canvases.resize(width, height, pixel_ratio)
        self._whole = Box(0, 0, width, height)
        self._to_pixels = Matrix(a=width / size.width, d=height / size.height)
        self._backdrop = None

    def paint(self, backdrop: Art, stamps: Sequence[Stamp]) -> bool:
        """Paint one frame. Return False if there was too much for it, and another is needed."""
        canvases, whole = self._canvases, self._whole
        if whole is None:
            return True
        everything = backdrop is not self._backdrop
        frame = next_frame({} if everything else self._painted, stamps, self._to_pixels)
        self._painted = frame.placed
        changes = [(stamp.layer, box) for stamp, box in frame.changes]
        if everything:
            changes = [(layer, whole) for layer in Layer]
        if not changes:
            return True
        self._backdrop = None  # so that a frame which fails is followed by a whole one
        with canvases.frame():
            if everything:
                with self._patch(canvases.backdrop, [whole]) as pen:
                    pen.draw(backdrop, self._to_pixels)
            if moved := [box for layer, box in changes if layer == Layer.PIECES]:
                with self._patch(canvases.pieces, moved) as pen:
                    canvases.pieces.clear_rect(*whole[:4])
                    self._draw_layer(pen, Layer.PIECES, moved)
            patches = [box for _, box in changes]
            with self._patch(canvases.visible, patches) as pen:
                pen.copy(canvases.backdrop)
                self._draw_layer(pen, Layer.FLOOR, patches)
                pen.copy(canvases.pieces)
                self._draw_layer(pen, Layer.AIR, patches)
        self._backdrop = backdrop
        return frame.is_complete

    def _draw_layer(self, pen: Pen, layer: Layer, patches: Sequence[Box]) -> None:
        for stamp, box in self._painted.values():
            if stamp.layer == layer and any(box.overlaps(patch) for patch in patches):
                pen.draw(stamp.art, self._to_pixels @ stamp.matrix, stamp.alpha)
                if stamp.label:
                    pen.write(stamp.label, self._to_pixels @ stamp.matrix)

    @contextmanager
    def _patch(self, canvas: Canvas, boxes: Iterable[Box]) -> Iterator[Pen]:
        canvas.save()
        try:
            canvas.begin_path()
            for box in dict.fromkeys(boxes):
                canvas.rect(*box[:4])
            canvas.clip()
            canvas.line_cap = canvas.line_join = "round"
            yield Pen(canvas, self._canvases.path)
        finally:
            canvas.restore()

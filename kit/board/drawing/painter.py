"""Paints frames, and sends the browser only what has changed.

The backdrop and the pieces each have a canvas out of sight. To repaint a patch, the painter
copies the backdrop, draws the floor, copies the pieces, and draws what is in the air. So a light
under ten cars, or a hand over them, costs the browser no cars.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from kit.board.drawing.canvas import Canvas, Canvases
from kit.board.drawing.pen import Pen
from kit.scene.scene import Layer, Size, Stamp
from kit.scene.shapes import Art, Box, Matrix, Polygon, Shape

#: With Jupyter's envelopes and the caption, a frame then stays under 10 kB.
DRAWING_BYTES = 7000


class Placed(NamedTuple):
    stamp: Stamp
    pixels: Box

    def is_disturbed_by(self, changes: Iterable["Placed"]) -> bool:
        """The pieces have a canvas of their own, which only another piece disturbs."""
        is_piece = self.stamp.layer == Layer.PIECES
        return any(
            self.pixels.overlaps(change.pixels)
            for change in changes
            if not is_piece or change.stamp.layer == Layer.PIECES
        )


class Frame(NamedTuple):
    placed: dict[str, Placed]  # all that is on the canvas afterwards, from the bottom up
    changes: list[Placed]  # the old and the new state of all that differs
    is_complete: bool = True


def next_frame(before: dict[str, Placed], stamps: Sequence[Stamp], to_pixels: Matrix) -> Frame:
    """As much of the way from `before` to `stamps` as a frame can carry; from nothing, all."""
    wanted = {stamp.key: _placed(stamp, before.get(stamp.key), to_pixels) for stamp in stamps}
    gone = [placed for key, placed in before.items() if key not in wanted]
    differing = [key for key, placed in wanted.items() if placed is not before.get(key)]

    def with_only(keys: Sequence[str]) -> Frame:
        states = ((key, wanted[key] if key in keys else before.get(key)) for key in wanted)
        changed = (state.get(key) for key in keys for state in (wanted, before))
        placed = {key: state for key, state in states if state}
        return Frame(placed, [*filter(None, changed), *gone], len(keys) == len(differing))

    count = len(differing)
    frame = with_only(differing)
    # Every frame makes some headway, so the picture is always finished.
    while before and count > (0 if gone else 1) and _bytes_of(frame) > DRAWING_BYTES:
        count -= 1
        frame = with_only(differing[:count])
    return frame


def _placed(stamp: Stamp, old: Placed | None, to_pixels: Matrix) -> Placed:
    if old and (old.stamp is stamp or _looks(old.stamp) == _looks(stamp)):
        return old
    box = to_pixels.holding(stamp.bounds).grown(2)
    return Placed(stamp, Box(int(box.x), int(box.y), math.ceil(box.width), math.ceil(box.height)))


def _looks(stamp: Stamp) -> tuple[object, ...]:
    return stamp.pose, stamp.layer, stamp.alpha, stamp.squeeze, stamp.label, stamp.art


def _bytes_of(frame: Frame) -> int:
    """An estimate, from the sizes of ipycanvas's commands."""
    drawn = (each.stamp for each in frame.placed.values() if each.is_disturbed_by(frame.changes))
    clipping = 40 * len(frame.changes)
    return clipping + sum(_shape_bytes(shape) for stamp in drawn for shape in stamp.art.shapes)


def _shape_bytes(shape: Shape) -> int:
    outline, painting = shape.outline, 20 + 45 * (bool(shape.fill) + bool(shape.stroke))
    if isinstance(outline, Polygon):
        return painting + 20 * len(outline.points)
    return painting + (140 if isinstance(outline, Box) and outline.radius else 10)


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

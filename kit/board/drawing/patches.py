"""Which parts of the canvas a frame repaints, and how much one frame may repaint."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kit.scene.scene import Layer, Stamp
from kit.scene.shapes import Box, Matrix, Polygon, Shape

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

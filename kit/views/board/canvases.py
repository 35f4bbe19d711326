"""The painter's three canvases, on ipycanvas."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from ipycanvas import Canvas, Path2D, hold_canvas
from ipycanvas.canvas import COMMANDS
from ipywidgets import Widget

from kit.scene.shapes import CURVES


class WidgetCanvases:
    """`kit.board.drawing.canvas.Canvases` describes the methods."""

    def __init__(self) -> None:
        for curve in CURVES:  # now, so that a new page gets them all in one message
            self.path(curve.data)
        self._all = [_Canvas(width=1, height=1) for _ in range(3)]
        self.visible, self.backdrop, self.pieces = self._all

    def resize(self, width: int, height: int, pixel_ratio: float) -> None:
        for canvas in self._all:
            with canvas.hold_sync():
                canvas.width, canvas.height = width, height
        with self.visible.layout.hold_sync():
            self.visible.layout.width = f"{width / pixel_ratio}px"
            self.visible.layout.height = f"{height / pixel_ratio}px"

    @contextmanager
    def frame(self) -> Iterator[None]:
        with hold_canvas():
            # ipycanvas names its target only when it changes, which a new page would never hear.
            self.visible._canvas_manager._current_canvas = None
            yield

    def path(self, data: str) -> Path2D:
        return _shared_path(data)

    def close(self) -> None:
        for canvas in self._all:
            canvas.layout.close()
            canvas.close()


class _Canvas(Canvas):
    def __setattr__(self, name: str, value: object) -> None:
        if name in Canvas.ATTRS:
            # Setting the trait as well would cost more than all the rest of a shape.
            self._canvas_manager.send_command(self, [COMMANDS["set"], [Canvas.ATTRS[name], value]])
        else:
            super().__setattr__(name, value)


class _Path(Path2D):
    """Every use of a path sends its name, so this one has 8 characters where a widget has 32."""

    def __init__(self, data: str) -> None:
        self.set_trait("value", data)
        Widget.__init__(self, model_id=secrets.token_urlsafe(6))


@cache
def _shared_path(data: str) -> Path2D:
    """Return the widget for a path, which all boards share and which outlives a reload."""
    return _Path(data)

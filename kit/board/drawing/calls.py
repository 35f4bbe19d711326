"""Canvases that give their drawing calls as plain data, for a host with no ipycanvas."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from kit.board.drawing.canvas import Canvas

Call = list[Any]


class CallCanvases:
    """Sends `{"type": "resize", ...}`, and for each frame `{"type": "draw", "calls": [...]}`.

    A call is a name and its arguments. Three are not a canvas's own: `["use", canvas]` says which
    canvas the next calls are for, `["set", name, value]` sets a style, and `["path", number, data]`
    numbers a path before its first use. `draw_image` takes the name of a canvas.
    """

    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self._send = send
        self._calls: list[Call] = []
        self._in_use = ""
        self._paths: dict[str, int] = {}
        self.visible: Canvas = _CallCanvas("visible", self._add)
        self.backdrop: Canvas = _CallCanvas("backdrop", self._add)
        self.pieces: Canvas = _CallCanvas("pieces", self._add)

    def resize(self, width: int, height: int, pixel_ratio: float) -> None:
        self._paths = {}
        self._send({"type": "resize", "width": width, "height": height, "ratio": pixel_ratio})

    @contextmanager
    def frame(self) -> Iterator[None]:
        try:
            yield
        finally:
            calls, self._calls, self._in_use = self._calls, [], ""
            self._send({"type": "draw", "calls": calls})

    def path(self, data: str) -> int:
        if data not in self._paths:
            self._paths[data] = len(self._paths)
            self._calls.append(["path", self._paths[data], data])
        return self._paths[data]

    def _add(self, canvas: str, call: Call) -> None:
        if canvas != self._in_use:
            self._in_use = canvas
            self._calls.append(["use", canvas])
        self._calls.append(call)


class _CallCanvas:
    def __init__(self, name: str, add: Callable[[str, Call], None]) -> None:
        vars(self).update(name=name, add=add)

    def draw_image(self, image: "_CallCanvas") -> None:
        self.add(self.name, ["draw_image", image.name])

    def __setattr__(self, style: str, value: object) -> None:
        self.add(self.name, ["set", style, value])

    def __getattr__(self, method: str) -> Any:
        def call(*arguments: object) -> None:
            self.add(self.name, [method, *arguments])

        vars(self)[method] = call  # so that it is made only once
        return call

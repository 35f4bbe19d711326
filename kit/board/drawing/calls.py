"""A picture as a list of a browser canvas's calls, by their names in JavaScript."""

import re
from functools import lru_cache
from typing import Any

from kit.board.drawing.pen import Pen
from kit.scene.scene import Label
from kit.scene.shapes import Art, Matrix

#: A method and its arguments, or "set", a style and its value. A path is given as SVG path data.
Call = list[Any]


def calls_for(picture: Art, label: Label | None = None) -> list[Call]:
    """Return the calls that draw `picture` at the origin, with its label."""
    calls = _shared_calls(picture)
    if label is None:
        return calls
    canvas = _Recorder()
    Pen(canvas, str).write(label, Matrix())
    return [*calls, ["setTransform", *Matrix()], *canvas.calls]


@lru_cache(maxsize=1024)
def _shared_calls(picture: Art) -> list[Call]:
    canvas = _Recorder()
    Pen(canvas, str, places=2).draw(picture, Matrix())  # a page will enlarge it
    calls: list[Call] = canvas.calls
    return calls


class _Recorder:
    """A canvas that only lists what it is asked to do."""

    def __init__(self) -> None:
        vars(self)["calls"] = []

    def __setattr__(self, style: str, value: object) -> None:
        self.calls.append(["set", _in_javascript(style), value])

    def __getattr__(self, method: str) -> Any:
        return lambda *arguments: self.calls.append([_in_javascript(method), *arguments])


@lru_cache
def _in_javascript(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)

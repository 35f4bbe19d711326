"""Sends a page each picture's drawing calls once, and after that only where the picture goes.

The page replays the calls (`kit/web/replay.js`), and works out the frames of a slide by itself. So
a tap costs one small message, and motion is as smooth as the device allows, whatever the network.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from kit.board.clock import Clock
from kit.board.drawing.pen import Pen
from kit.scene.motion import Motion
from kit.scene.scene import Label, Scene, Size, Stamp
from kit.scene.shapes import Art, Matrix

#: With more than this, the page is told to forget them all, and is sent those that it still needs.
MOST_PICTURES = 300


class ReplayDrawing:
    """`Drawing` describes the methods, and `kit.board.board` the messages."""

    def __init__(self, send: Callable[[dict[str, Any]], None], clock: Clock) -> None:
        self._send = send
        self._clock = clock
        self._motion = Motion()
        self._fit: dict[str, Any] | None = None
        self._backdrop: Art | None = None  # None until the page has one
        self._numbers: dict[tuple[Art, Label | None], int] = {}  # of the page's pictures
        self._stamps: dict[str, tuple[int, Stamp]] = {}  # the page's, each with its index

    def resize(self, size: Size, width: int, height: int, pixel_ratio: float) -> None:
        self._fit = {"size": list(size), "pixels": [width, height], "ratio": pixel_ratio}
        self._backdrop = None

    def show(self, scene: Scene, *, still: bool) -> None:
        now = self._clock.now()
        self._motion.aim(scene.stamps, now, still=still)
        if self._fit is None:
            return
        message: dict[str, Any] = {"type": "draw"}
        if scene.backdrop is not self._backdrop or len(self._numbers) > MOST_PICTURES:
            message["start"] = self._fit | {"backdrop": calls_for(scene.backdrop)}
            self._numbers, self._stamps = {}, {}
        self._backdrop = None  # so that a message which fails is followed by a whole one
        before = self._stamps
        pictures: list[Any] = []
        stamps: list[Any] = []
        wanted = sorted({s.key: s for s in scene.stamps}.values(), key=lambda s: s.layer)
        for stamp in wanted:
            index, old = before.get(stamp.key, (0, None))
            stamps.append(index if stamp == old else self._data(stamp, now, pictures))
        self._stamps = {stamp.key: (index, stamp) for index, stamp in enumerate(wanted)}
        if "start" in message or still or stamps != list(range(len(before))):
            self._send(message | {"pictures": pictures, "stamps": stamps, "still": still})
        self._backdrop = scene.backdrop

    def _data(self, stamp: Stamp, now: float, pictures: list[Any]) -> dict[str, Any]:
        data: dict[str, Any] = {
            "picture": self._number(stamp.art, stamp.label, pictures),
            "pose": _rounded(stamp.pose),
            "alpha": stamp.alpha,
        }
        if flight := self._motion.flight(stamp.key, now):
            entrance = flight.entrance
            data["flight"] = {
                "poses": [*map(_rounded, (entrance.start, *entrance.via))],
                "wait": round(flight.began + entrance.delay - now, 3),
                "seconds": entrance.seconds,
            }
            if entrance.back:
                data["back"] = self._number(entrance.back, None, pictures)
        return data

    def _number(self, picture: Art, label: Label | None, pictures: list[Any]) -> int:
        """Return the page's number for a picture. One that it lacks is added to `pictures`."""
        known = len(self._numbers)
        number = self._numbers.setdefault((picture, label), known)
        if number == known:
            pictures.append([_rounded(picture.bounds[:4]), calls_for(picture, label)])
        return number


def _rounded(numbers: tuple[float, ...]) -> list[float]:
    return [round(number, 4) for number in numbers]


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

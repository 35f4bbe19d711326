"""What the parts share: a canvas that shows a scene, its taps, a caption, and a still picture."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random, getrandbits
from typing import Any, ClassVar

import anywidget
import ipywidgets as widgets
import traitlets

from kit import web
from kit.board import errors
from kit.board.clock import Clock
from kit.board.drawing.frames import FrameDrawing
from kit.board.input import messages
from kit.board.input.pointer import Debouncer
from kit.scene.scene import Scene, Size
from kit.scene.svg import svg
from kit.table.table import check_seed
from kit.table.targets import Target
from kit.views.board.canvases import WidgetCanvases
from kit.views.sources import source
from kit.views.still import only_a_picture
from kit.words import closest_language, current_language, use_language

#: A loop of a thousand draws sends a picture no more often than this.
REDRAW_SECONDS = 0.1
MOST_PIXELS_ACROSS = 3000


class _Caption(anywidget.AnyWidget):
    """The words under the canvas. It also listens on the canvas."""

    _esm = (
        web.read("storage.js")
        + web.read("input.js")
        + source("board/canvas.js", "materials/material.js")
    )
    _css = web.read("board.css") + source("materials/material.css")

    takes_taps = traitlets.Bool().tag(sync=True)


class Material(widgets.VBox):
    """A subclass sets up its own values, and then calls `_set_out`."""

    #: What each key taps. With none, the part is only to be looked at.
    _KEYS: ClassVar[dict[str, Target]] = {}
    #: CSS pixels to a unit of the scene, where there is room.
    _SCALE: ClassVar[float] = 1

    def __init__(self, seed: int | None, language: str | None) -> None:
        check_seed(seed)
        with use_language(language):
            self._language = current_language()
        self._follows_browser = language is None
        self._chance = Random(getrandbits(64) if seed is None else seed)

    def _scene(self) -> Scene:
        raise NotImplementedError

    def _caption(self) -> str:
        """Return what an adult would say now."""
        raise NotImplementedError

    def _describe(self) -> list[str]:
        """Return the picture in words: what the part is, and last, how it stands."""
        raise NotImplementedError

    def _tap(self, target: Target) -> None:
        """Act on a tap."""

    def _set_out(self, *below: widgets.Widget) -> None:
        """Make the widgets. It comes last, so that bad input leaves none behind."""
        with use_language(self._language):
            size = self._scene().size
        self._canvases, self._clock = WidgetCanvases(), Clock(self._guard)
        self._drawing, self._debouncer = FrameDrawing(self._canvases, self._clock), Debouncer()
        self._page: dict[str, Any] | None = None  # its latest word on its size
        self._fitted: Size | None = None
        self._drawn_at, self._is_tapped, self._problem = -REDRAW_SECONDS, False, ""
        self._words = _Caption(takes_taps=bool(self._KEYS))
        self._words.on_msg(lambda _, message, buffers: self._receive(message))
        children = [self._canvases.visible, *below, self._words]
        layout = {"width": f"{size.width * self._SCALE:.0f}px"}
        widgets.VBox.__init__(self, children, layout=layout, _dom_classes=["kit-material"])

    def close(self) -> None:
        if canvases := self.__dict__.pop("_canvases", None):
            self._page = None
            self._clock.cancel()
            canvases.close()
            for widget in (self._words.layout, self._words, self.layout):
                widget.close()
        super().close()

    def __repr__(self) -> str:
        with use_language(self._language):
            return "\n".join(self._describe())

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """Return the live widget, and beside it a picture and a text that need no kernel."""
        with use_language(self._language):
            picture = only_a_picture(self._picture())
        live = super()._repr_mimebundle_(**kwargs)
        return {**live, "text/plain": repr(self), "image/svg+xml": picture}

    def _picture(self) -> str:
        with use_language(self._language):
            scene = self._scene()
        return svg(scene, repr(self), width=round(scene.size.width * self._SCALE))

    def _changed(self, *_: Any) -> None:
        """Show a change that code has made: at once, unless the last was a moment ago."""
        if self._page and not self._is_tapped:
            wait = self._drawn_at + REDRAW_SECONDS - self._clock.now()
            if wait > 0:
                self._clock.set("redraw", wait, partial(self._draw, still=True))
            else:
                # Still, because frames need the kernel's loop, which a running cell holds up.
                with self._guard():
                    self._draw(still=True)

    @contextmanager
    def _guard(self) -> Iterator[None]:
        with use_language(self._language), errors.guard(self._warn, "problem.callback"):
            yield

    def _warn(self, sentence: str, details: str) -> None:
        self._problem = sentence
        self._tell([sentence], "")

    def _receive(self, message: dict[str, Any]) -> None:
        with self._guard():
            if message["type"] == "size":
                self._resize(message)
            elif target := self._target_of(message):
                self._problem, self._is_tapped = "", True
                try:
                    self._tap(target)
                finally:  # an observer may have raised
                    self._is_tapped = False
                    self._draw()

    def _resize(self, message: dict[str, Any]) -> None:
        self._page, self._fitted = message, None
        if self._follows_browser:
            self._language = closest_language(message.get("languages")) or self._language
        self._draw(still=True)

    def _target_of(self, message: dict[str, Any]) -> Target | None:
        if message["type"] == "key":
            return self._KEYS.get(str(message["key"]))
        if message["type"] not in ("tap", "drop"):
            return None
        # Nothing here is dragged, so a drop is a smudged tap, or a swipe off the pile.
        scene, seconds = self._scene(), messages.number(message["seconds"])
        point = messages.point(message.get("start", message["at"]), scene.size)
        target = scene.target_at(point, tuple(scene.areas))
        return target if self._debouncer.accepts(target, point, seconds) else None

    def _draw(self, *, still: bool = False) -> None:
        if not self._page:
            return
        self._clock.cancel("redraw")
        with use_language(self._language):
            scene = self._scene()
            if scene.size != self._fitted:
                self._fit(scene.size, self._page)
            self._drawing.show(scene, still=still or bool(self._page.get("still")))
            self._tell(self._describe(), self._caption())
        self._drawn_at = self._clock.now()

    def _fit(self, size: Size, page: dict[str, Any]) -> None:
        self._fitted = size
        self.layout.width = f"{size.width * self._SCALE:.0f}px"
        ratio = messages.number(page["ratio"], 0.25, 4)
        across = min(round(messages.number(page["width"], 20) * ratio), MOST_PIXELS_ACROSS)
        self._drawing.resize(size, across, max(1, round(across * size.height / size.width)), ratio)

    def _tell(self, lines: list[str], caption: str) -> None:
        told = {"description": " ".join(lines), "news": lines[-1], "caption": caption}
        told |= {"language": self._language, "problem": self._problem}
        self._words.layout.send(told)  # canvas.js says why not the widget itself

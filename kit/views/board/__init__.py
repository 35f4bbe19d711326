"""The widget that `kit.play` and `kit.menu` return. It carries a board's messages over a comm."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from kit import web
from kit.board.board import Board, Message
from kit.board.picture import still_picture
from kit.classroom.at_board import ClassAtBoard
from kit.rules.base import State
from kit.table.table import Table
from kit.views.board.canvases import WidgetCanvases
from kit.views.page_links import page_links
from kit.words import use_language


class _Controls(anywidget.AnyWidget):
    """The bar and the panel. It also listens on the canvas that shares its board."""

    # As text, because anywidget would watch a file from a thread.
    _esm = web.board_script() + Path(__file__).with_name("widget.js").read_text(encoding="utf-8")
    _css = web.read("board.css")

    #: What a page shows until the board answers it, which a busy kernel may not do for a while.
    first = traitlets.Dict().tag(sync=True)


class BoardWidget(widgets.VBox):
    """A game to play by taps. `state` is its position; nothing else here is public."""

    def __init__(self, table: Table[Any] | None, options: dict[str, Any]) -> None:
        canvases = WidgetCanvases()
        board = Board(
            self._send_to_page,
            table,
            options,
            canvases=canvases,
            classroom=ClassAtBoard(),
            links=page_links(),
        )
        controls = _Controls(first=board.shown(), _dom_classes=["kit-controls"])
        controls.on_msg(lambda _, message, buffers: board.receive(message))
        super().__init__([controls, canvases.visible], _dom_classes=["kit-board"])
        self._board, self._canvases, self._controls = board, canvases, controls

    @property
    def state(self) -> State | None:
        """The position, as `kit.rules` has it. None for a menu on which no game has been picked."""
        return table.state if (table := self._board.navigator.table) else None

    def close(self) -> None:
        if board := self.__dict__.pop("_board", None):
            board.close()
            self._canvases.close()
            for widget in (self._controls.layout, self._controls, self.layout):
                widget.close()
        super().close()

    def __repr__(self) -> str:
        return f"<board {self.state or 'menu'}>" if "_board" in self.__dict__ else "<closed board>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """Return the live widget, and beside it a picture and a text that need no kernel."""
        navigator = self._board.navigator
        screen = navigator.table.as_shown_in_cell() if navigator.table else navigator.screen
        with use_language(self._board.language):
            return {**super()._repr_mimebundle_(**kwargs), **still_picture(screen)}

    def _send_to_page(self, message: Message) -> None:
        if message["type"] == "show":
            _let_the_frame_go()
        self._controls.send(message)


def _let_the_frame_go() -> None:
    """Pause, since a kernel sends from another thread, which cannot run until this one does."""
    with suppress(RuntimeError):  # a plain script has no loop, and no page
        asyncio.get_running_loop()
        time.sleep(0.002)

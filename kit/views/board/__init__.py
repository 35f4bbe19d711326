"""The widget that `kit.play` and `kit.menu` return. It carries a board's messages over a comm."""

import asyncio
import time
import uuid
from contextlib import suppress
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from kit import web
from kit.board.board import Board, Message
from kit.board.picture import still_picture
from kit.classroom.file_store import FileStore
from kit.flow.stores import Stores
from kit.players.own import offered
from kit.table.history import Record, Result, records, results
from kit.table.quiz.table import QuizTable
from kit.table.table import Table
from kit.views.board.canvases import WidgetCanvases
from kit.views.page_links import page_links
from kit.views.read_only import ReadOnly
from kit.views.sources import source
from kit.views.still import only_a_picture
from kit.web import clips
from kit.words import LANGUAGES, use_language

#: One notebook is one screen, so its boards share a seat in the queue and never vie for a child.
_NOTEBOOK = f"notebook {uuid.uuid4().hex[:8]}"


class _Controls(anywidget.AnyWidget):
    """The bar and the panel. It also listens on the canvas that shares its board."""

    # As text, because anywidget would watch a file from a thread.
    _esm = web.board_script() + source("board/canvas.js", "board/widget.js")
    _css = web.read("board.css")

    #: What a page shows until the board answers it, which a busy kernel may not do for a while.
    first = traitlets.Dict().tag(sync=True)


class BoardWidget(widgets.VBox):
    """A game to play by taps. `state`, `history`, `results` and `apply` are public."""

    #: The position, as `kit.rules` has it. None for a menu on which no game has been picked.
    state = ReadOnly("play a move with apply()")

    def __init__(self, table: Table[Any] | None, options: dict[str, Any]) -> None:
        canvases = WidgetCanvases()
        board = Board(
            self._send_to_page,
            table,
            options,
            canvases=canvases,
            stores=Stores(FileStore(), name=_NOTEBOOK),
            links=page_links("teacher", "workshop"),
            on_change=self._update_state,
        )
        controls = _Controls(first=board.shown(), _dom_classes=["kit-controls"])
        controls.on_msg(lambda _, message, buffers: self._receive(board, message))
        super().__init__([controls, canvases.visible], _dom_classes=["kit-board"])
        self._board, self._canvases, self._controls = board, canvases, controls
        self._update_state()

    @property
    def history(self) -> tuple[Record, ...]:
        """A record of each action of the present game, from the first."""
        return records(table) if (table := table_of(self)) else ()

    @property
    def results(self) -> tuple[Result, ...]:
        """The first try at each task of a quiz, so far. Any other board has none."""
        table = table_of(self)
        return results(table) if isinstance(table, QuizTable) else ()

    def apply(self, action: Any) -> None:
        """Play an action of `game.actions` or `game.chances`, or its text. It is no child's."""
        table = table_of(self)
        if table is None or not self._board.has_table or isinstance(table, QuizTable):
            raise ValueError("apply needs a board with a game on it, as from kit.play(3).")
        try:
            allowed = offered(table.game, table.state, action)
        except ValueError as mistake:
            raise mistake.with_traceback(None) from None
        self._board.change(lambda: table.apply(allowed))
        self._update_state()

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
        table = self._board.table
        screen = table.as_shown_in_cell() if table else self._board.screen
        with use_language(self._board.language):
            still = still_picture(screen)
            still["image/svg+xml"] = only_a_picture(still["image/svg+xml"])
        return {**super()._repr_mimebundle_(**kwargs), **still}

    def _receive(self, board: Board, message: Message) -> None:
        if message["type"] != "clips":
            board.receive(message)
        elif message.get("language") in LANGUAGES:
            self._controls.layout.send({"type": "clips"}, [clips.pack(message["language"])])

    def _update_state(self) -> None:
        if "_board" in self.__dict__:
            self.set_trait("state", table.state if (table := table_of(self)) else None)

    def _send_to_page(self, message: Message) -> None:
        if message["type"] == "show":
            _let_the_frame_go()
        self._controls.layout.send(message)  # canvas.js says why not the controls themselves


def table_of(widget: object) -> Table[Any] | None:
    """Return the table on a board. A menu, a closed board and anything else have none."""
    board: Board | None = vars(widget).get("_board") if isinstance(widget, BoardWidget) else None
    return board.table if board else None


def _let_the_frame_go() -> None:
    """Pause, since a kernel sends from another thread, which cannot run until this one does."""
    with suppress(RuntimeError):  # a plain script has no loop, and no page
        asyncio.get_running_loop()
        time.sleep(0.002)

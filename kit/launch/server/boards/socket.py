"""One board behind one websocket. Each frame to the page is a JSON list of the board's messages."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

import orjson
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kit.board.board import Board, Message
from kit.board.home.children import Home
from kit.launch.server import pictures
from kit.launch.server.boards import messages, page
from kit.launch.server.boards.limit import ConnectionLimit
from kit.launch.server.boards.records import SharedClass
from kit.launch.server.boards.room import Room
from kit.launch.server.boards.thinking import TurnTakingClock
from kit.launch.server.boards.watched import Watched
from kit.launch.server.languages import page_language
from kit.progress.evidence import RecordsError
from kit.words import say, use_language

#: Why a socket was closed. page.js knows the last two.
GOING_AWAY, REFUSED, FULL, OUT_OF_DATE = 1001, 1008, 4000, 4001
#: A tablet that answers no ping for this long has gone to sleep, or left the network.
PING_SECONDS = 15
#: A tablet that is this far behind is dropped. It comes back, and is sent only the last picture.
MOST_UNSENT_BYTES = 1024 * 1024


@dataclass(frozen=True)
class BoardSettings:
    """What the boards of one server share."""

    room: Room
    places: ConnectionLimit = field(default_factory=ConnectionLimit)
    options: dict[str, Any] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    #: Makes the children of a device that has no class. A school's shared tablets have none.
    home: Callable[[], Home] | None = None


class BoardSocket(WebSocketHandler):
    """A host adds its own check of who is asking. Tornado checks the origin."""

    ping_interval = ping_timeout = PING_SECONDS
    max_message_size = messages.MOST_BYTES

    def initialize(self, boards: BoardSettings) -> None:
        self._boards = boards
        self._board: Board | None = None
        self._tab = ""
        self._reader = messages.MessageReader()
        self._watched: Watched | None = None  # once its page has said how large it is
        self._class: SharedClass
        self._outgoing: list[bytes] = []
        self._unsent_bytes = 0

    def tablet(self) -> int | None:
        """Return the number of the tablet that is asking, if the host knows tablets apart."""
        return None

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)  # or a tap that follows another message waits some 40 ms
        boards = self._boards
        self._tab = self.get_query_argument("tab", "")[:40] or secrets.token_hex()
        if self.get_query_argument("version", page.version()) != page.version():
            self.close(OUT_OF_DATE)
        elif not boards.places.take(self._tab, self):
            self.close(FULL)
        else:
            self._class = SharedClass(boards.room.records, self._report)
            with use_language(page_language(self)):
                self._board = Board(
                    self._send,
                    None,
                    boards.options,
                    classroom=self._class,
                    home=boards.home() if boards.home else None,
                    links=boards.links,
                    clock=TurnTakingClock,
                    on_change=self._note_change,
                )

    async def on_message(self, text: str | bytes) -> None:
        if not (board := self._board):
            return
        try:
            message = self._reader.read(text)
        except messages.BadMessage as error:
            self.end(REFUSED, str(error))
            return
        if not self._watched and message["type"] == "size":
            await self._join_room(board)
        is_childs = message["type"] not in ("size", "ping", "children")
        if is_childs and self._watched:
            self._watched.touched_at = monotonic()
        if self._board and not (is_childs and self._boards.room.is_paused):
            board.receive(message)
            self._flush()

    def on_close(self) -> None:
        if board := self._board:
            self._board = None
            board.close()
            self._boards.places.leave(self._tab, self)
            if self._watched:
                self._boards.room.remove(self._watched)

    def end(self, code: int = GOING_AWAY, reason: str | None = None) -> None:
        """End the board now. The socket's closing may take a while, if the tablet has gone."""
        self.on_close()
        self.close(code, reason)

    async def _join_room(self, board: Board) -> None:
        room, tablet = self._boards.room, self.tablet()
        with use_language(board.language):
            await room.records.refresh()
            if not self._board:
                return
            self._class.name = room.free_name(tablet, self._tab)
            self._watched = Watched(board, self._class, tablet)
            name = say("serve.tablet", number=tablet) if tablet else None
            picture = pictures.tablet(tablet) if tablet else None
            self._send({"type": "joined", "name": name, "picture": picture})
            room.add(self._watched, self._pause)

    def _pause(self, is_paused: bool) -> None:
        if board := self._board:
            board.pause(is_paused)
            with use_language(board.language):
                words = say("serve.eyes_on_me")
            cover = {"words": words, "picture": pictures.eyes("")} if is_paused else None
            self._send({"type": "pause", "cover": cover})

    def _note_change(self) -> None:
        if self._watched:
            self._boards.room.note_change(self._watched)

    def _report(self, error: RecordsError) -> None:
        if self._board:
            with use_language(self._board.language):
                self._board.navigator.recorder.report(error)

    def _send(self, message: Message) -> None:
        if not self._outgoing:  # for the messages of a timer, which no `on_message` flushes
            asyncio.get_running_loop().call_soon(self._flush)
        self._outgoing.append(orjson.dumps(message, default=list))
        if message["type"] == "draw":  # the page paints while the board works out its words
            self._flush()

    def _flush(self) -> None:
        outgoing, self._outgoing = self._outgoing, []
        if not (outgoing and self._board):
            return
        frame = b"[%b]" % b",".join(outgoing)
        size = len(frame)

        def written(writing: asyncio.Future[None]) -> None:
            self._unsent_bytes -= size
            if not writing.cancelled():
                writing.exception()  # a closed socket, which `on_close` hears of

        if self._unsent_bytes > MOST_UNSENT_BYTES:
            self.end(REFUSED, "too far behind")
            return
        try:
            self.write_message(frame).add_done_callback(written)
            self._unsent_bytes += size
        except WebSocketClosedError:
            self.end()

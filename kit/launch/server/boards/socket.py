"""One board behind one websocket. Each frame to the page is a JSON list of the board's messages."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

import orjson
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kit.board.board import Message
from kit.classroom.device import Device
from kit.flow.stores import Stores
from kit.launch.server.boards import messages, page
from kit.launch.server.boards.limit import ConnectionLimit
from kit.launch.server.boards.thinking import TurnTakingClock
from kit.launch.server.languages import page_language
from kit.room.open_board import OpenBoard
from kit.room.open_boards import OpenBoards
from kit.scene import pictures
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

    room: OpenBoards
    places: ConnectionLimit = field(default_factory=ConnectionLimit)
    options: dict[str, Any] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    #: Makes the children of a device that has no class. A school's shared tablets have none.
    home: Callable[[], Device] | None = None
    #: What all these boards are on, if it is one device.
    device: str = ""


class BoardSocket(WebSocketHandler):
    """A host adds its own check of who is asking. Tornado checks the origin."""

    ping_interval = ping_timeout = PING_SECONDS
    max_message_size = messages.MOST_BYTES

    def initialize(self, boards: BoardSettings) -> None:
        self._boards = boards
        self._board: OpenBoard | None = None
        self._tab = ""
        self._reader = messages.MessageReader()
        self._has_joined = False  # which it does once its page has said how large it is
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
            stores = Stores(boards.room.records, boards.home() if boards.home else None)
            settings = {"options": boards.options, "links": boards.links, "clock": TurnTakingClock}
            with use_language(page_language(self)):
                self._board = OpenBoard(self._send, stores, **settings)

    async def on_message(self, text: str | bytes) -> None:
        if not (board := self._board):
            return
        try:
            message = self._reader.read(text)
        except messages.BadMessage as error:
            self.end(REFUSED, str(error))
            return
        if not self._has_joined and message["type"] == "size":
            await self._join_room(board)
        is_childs = message["type"] not in ("size", "ping", "children")
        if is_childs:
            board.touched_at = monotonic()
        is_held = is_childs and (self._boards.room.is_paused or not self._has_joined)
        if self._board and not is_held:
            board.board.receive(message)
            self._flush()

    def on_close(self) -> None:
        if board := self._board:
            self._board = None
            board.board.close()
            self._boards.places.leave(self._tab, self)
            if self._has_joined:
                self._boards.room.remove(board)

    def end(self, code: int = GOING_AWAY, reason: str | None = None) -> None:
        """End the board now. The socket's closing may take a while, if the tablet has gone."""
        self.on_close()
        self.close(code, reason)

    async def _join_room(self, board: OpenBoard) -> None:
        room, tablet = self._boards.room, self.tablet()
        with use_language(board.board.language):
            await room.records.refresh()
            if not self._board:
                return
            board.tablet, self._has_joined = tablet, True
            name = say("serve.tablet", number=tablet) if tablet else None
            picture = pictures.tablet(tablet) if tablet else None
            self._send({"type": "joined", "name": name, "picture": picture})
            room.add(board, self._tab, f"tablet {tablet}" if tablet else self._boards.device)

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

"""One page behind one websocket."""

import asyncio
import secrets
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

import orjson
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kit.board.board import Message
from kit.classroom.folder import is_public_host
from kit.launch.server.boards.limit import ConnectionLimit
from kit.launch.server.boards.messages import MOST_BYTES
from kit.launch.server.boards.socket import FULL, GOING_AWAY, OUT_OF_DATE, PING_SECONDS, REFUSED
from kit.launch.server.languages import asked_language
from kit.launch.server.pages import shell
from kit.pages.host import Host
from kit.pages.live.page import Joined, LivePage
from kit.pages.live.whiteboard import WhiteboardPage
from kit.pages.page import Page
from kit.pages.process import run_in_a_process
from kit.pages.teacher.page import TeacherPage
from kit.pages.templates import TEMPLATES
from kit.pages.workshop.page import WorkshopPage
from kit.room.open_boards import OpenBoards

#: A browser that is this far behind is dropped, and starts afresh when it comes back.
MOST_UNSENT_MESSAGES = 1000
MOST_OPEN = 40  # of one kind


class PageSettings(NamedTuple):
    make: Callable[..., Page]
    host: Host
    places: ConnectionLimit
    #: It reads files and draws a great deal, so it is kept off the boards' event loop.
    has_own_loop: bool


def pages_of(
    room: OpenBoards, base: str, games: str, tablets: Joined | None = None
) -> dict[str, PageSettings]:
    """Return each page by its name, which is also its path from `base`."""
    names = ("live", "whiteboard", *["join"] * (tablets is not None))
    links = {name: base + name for name in names} | {"games": games}
    host = Host(run_in_a_process, links, is_public_host())
    if tablets is not None:
        host = replace(host, for_tablets=lambda: tablets.addresses())
    kinds: dict[str, Callable[..., Page]] = {
        "teacher": TeacherPage,
        "workshop": WorkshopPage,
        "live": partial(LivePage, room=room, tablets=tablets),
        "whiteboard": partial(WhiteboardPage, room=room),
    }
    return {
        name: PageSettings(make, host, ConnectionLimit(MOST_OPEN), name in ("teacher", "workshop"))
        for name, make in kinds.items()
    }


def prepare(*templates: str) -> None:
    """Compile, in the background, what the first visitor would otherwise wait for."""
    for name in templates:
        _pages_loop().call_soon_threadsafe(TEMPLATES.get_template, f"{name}.html.j2")


class PageSocket(WebSocketHandler):
    """A host adds its own check of who is asking. Tornado checks the origin."""

    ping_interval = ping_timeout = PING_SECONDS
    max_message_size = MOST_BYTES

    def initialize(self, page: PageSettings) -> None:
        self._settings, self._name = page, secrets.token_hex()
        self._page: Page | None = None
        self._unsent = 0

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        make, host, places, has_own_loop = self._settings
        self._own_loop = asyncio.get_running_loop()
        self._pages_loop = _pages_loop() if has_own_loop else self._own_loop
        if self.get_query_argument("version", shell.version()) != shell.version():
            self.close(OUT_OF_DATE)
        elif places.take(self._name, self):
            self._page = make(self._send, host, asked_language(self))
        else:
            self.close(FULL)

    async def on_message(self, text: str | bytes) -> None:
        """Take one message at a time, so that no visitor can pile up work for the rest."""
        message = None
        with suppress(ValueError):
            message = orjson.loads(text)
        if not isinstance(message, dict):
            self.end(REFUSED)
        elif self._page:
            work = asyncio.run_coroutine_threadsafe(_answer(self._page, message), self._pages_loop)
            with suppress(asyncio.CancelledError):  # the server is stopping
                await asyncio.wrap_future(work)

    def on_close(self) -> None:
        if page := self._page:
            self._page = None
            del self._settings.places.taken[self._name]
            self._pages_loop.call_soon_threadsafe(page.close)

    def end(self, code: int = GOING_AWAY) -> None:
        self.on_close()
        self.close(code)

    def _send(self, message: Message) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._own_loop.call_soon_threadsafe(self._write, orjson.dumps(message, default=list))

    def _write(self, frame: bytes) -> None:
        def written(writing: asyncio.Future[Any]) -> None:
            self._unsent -= 1
            if not writing.cancelled():
                writing.exception()  # a closed socket, which `on_close` hears of

        if self._unsent > MOST_UNSENT_MESSAGES:
            self.end(REFUSED)
        with suppress(WebSocketClosedError):
            self.write_message(frame).add_done_callback(written)
            self._unsent += 1


async def _answer(page: Page, message: Message) -> None:
    page.receive(message)


@cache
def _pages_loop() -> asyncio.AbstractEventLoop:
    sys.setswitchinterval(0.0005)  # for which a child's tap may wait on this thread
    loop = asyncio.SelectorEventLoop()
    threading.Thread(target=loop.run_forever, name="pages", daemon=True).start()
    return loop

"""The pages and sockets of the live view and the whiteboard. A host checks who is asking."""

import asyncio
from contextlib import suppress
from typing import Any

import orjson
from tornado.ioloop import PeriodicCallback
from tornado.web import RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kit import web
from kit.families import game_ids
from kit.launch.server.boards.open_boards import OpenBoards
from kit.launch.server.boards.socket import PING_SECONDS, REFUSED
from kit.launch.server.boards.whiteboard import FIGURES
from kit.launch.server.languages import page_language
from kit.launch.server.live import view
from kit.launch.server.live.picture import Picture
from kit.words import use_language

UPDATE_MS = 500
WHITEBOARD_PIXELS = 1920


def write_page(handler: RequestHandler, name: str) -> None:
    """Answer with the page "live" or "whiteboard"."""
    with use_language(language := page_language(handler)):
        template = view.TEMPLATES.get_template(f"{name}.html.j2")
        handler.write(template.render(lang=language, replay=web.read("replay.js")))


class _Socket(WebSocketHandler):
    ping_interval = ping_timeout = PING_SECONDS
    max_message_size = 1000

    def initialize(self, room: OpenBoards, tablets: view.Joined | None = None) -> None:
        self._room, self._tablets = room, tablets
        self._writing: asyncio.Future[None] | None = None

    def _write(self, message: dict[str, Any]) -> None:
        with suppress(WebSocketClosedError):
            self._writing = self.write_message(orjson.dumps(message, default=list))
            self._writing.add_done_callback(lambda done: done.cancelled() or done.exception())


class LiveSocket(_Socket):
    """Sends what has changed of the live view twice a second, and takes its buttons' presses."""

    _updates: PeriodicCallback | None = None

    async def open(self, *args: str, **kwargs: str) -> None:
        self._view = view.LiveView(self._room, self._tablets)
        self._updates = PeriodicCallback(self._update, UPDATE_MS)
        self._updates.start()
        self._room.count_watcher(1)
        with use_language(page_language(self)):
            await self._room.records.refresh()
        self._update()

    def on_close(self) -> None:
        if updates := self._updates:
            self._updates = None
            updates.stop()
            self._room.count_watcher(-1)

    def on_message(self, text: str | bytes) -> None:
        room, games = self._room, {str(game): game for game in game_ids()}
        press = None
        with suppress(ValueError):
            press = orjson.loads(text)
        match press:
            case ["pause", bool(is_paused)]:
                room.pause(is_paused)
            case ["game", str(board), str(game)] if game in games:
                room.send_game(board, games[game])
            case ["next", str(board), str(child)]:
                room.end_turn(board, child)
            case ["seen", str(child)]:
                room.recent.mark_seen(child)
            case ["show", str(board)]:
                room.show_board(board)
            case ["replay", str(child)]:
                room.show_replay(child)
            case ["figure", str(figure)] if (n := figure.split(" "))[0] in games and n[
                -1
            ] in FIGURES:
                room.whiteboard.show_figure(games[n[0]], n[-1])
            case ["clear"]:
                room.whiteboard.clear()
            case ["drop", int() | None as number] if self._tablets:
                self._tablets.drop(number)
            case _:
                self.close(REFUSED)
                return
        self._update()

    def _update(self) -> None:
        if self._writing and not self._writing.done():  # a page that is behind misses a turn
            return
        with use_language(page_language(self)):
            if changes := self._view.changes():
                self._write(changes)


class WhiteboardSocket(_Socket):
    """Sends the whiteboard's drawing, and nothing else."""

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._picture = Picture(WHITEBOARD_PIXELS)
        self._is_due = False
        self._room.whiteboard.viewers.add(self._update_soon)
        self._update()

    def on_close(self) -> None:
        self._room.whiteboard.viewers.discard(self._update_soon)

    def on_message(self, text: str | bytes) -> None:
        self.close(REFUSED)

    def _update_soon(self) -> None:
        """Wait until the child whose tap it was has had their answer."""
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_later(0.02, self._update)

    def _update(self) -> None:
        self._is_due = False
        if message := self._picture.update(self._room.whiteboard.scene(), still=False):
            self._write(message)
